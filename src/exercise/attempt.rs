//! Pouring by hand.

use crate::moves::{Move, Place, Pour};
use crate::question::Question;
use crate::search::{Search, StateList, Trace, narrow};
use crate::state::State;

/// A hint looks at no more states than this, so that it comes at once.
const HINT_STATES: usize = 200_000;

/// Why a move was not made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The puzzle has no such move.
    NotAllowed,
    /// Nothing would run.
    SourceEmpty,
    /// Nothing would run.
    TargetFull,
}

/// The way on from where the player is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The first pour of a shortest route to something not yet found, and that route's length.
    Next(Pour, usize),
    /// Nothing more can be found from here.
    DeadEnd,
    /// Whatever is left is too far to search for.
    TooFar,
}

/// The moves that a player has made, and the states that they met.
#[derive(Debug, Clone)]
pub struct Attempt {
    question: Question,
    /// The states in the order met. It has no levels.
    met: Trace,
    /// For each of them, how many moves had been made by then.
    met_after: Vec<usize>,
    current: usize,
    moves: usize,
    poured: u128,
    has_met_goal: bool,
}

impl Attempt {
    /// An attempt at the start.
    #[must_use]
    pub fn new(question: &Question) -> Self {
        let puzzle = question.puzzle();
        let met = Trace::new(&puzzle, StateList::for_lookup(&puzzle));
        Self {
            question: question.clone(),
            met,
            met_after: vec![0],
            current: 0,
            moves: 0,
            poured: 0,
            has_met_goal: question.is_goal(&puzzle.start()),
        }
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If the puzzle does not have it, or it would change nothing.
    pub fn make(&mut self, from: Place, to: Place) -> Result<Pour, Refusal> {
        let (step, (state, key)) = (Move { from, to }, self.met.states.state_and_key(self.current));
        if !self.met.moves.contains(&step) {
            return Err(Refusal::NotAllowed);
        }
        let pour = self.met.puzzle.pour(state, step);
        if pour.amount == 0 {
            return Err(if step.source_is_empty(&state) {
                Refusal::SourceEmpty
            } else {
                Refusal::TargetFull
            });
        }
        self.moves += 1;
        if !self.has_met_goal {
            self.poured += u128::from(pour.amount);
        }
        self.has_met_goal |= self.question.is_goal(&pour.state);
        if self.met.states.insert_moved(&key, step, pour.amount) {
            self.met.parents.push(narrow(self.current));
            self.met_after.push(self.moves);
        }
        self.current = self.met.index_of(&pour.state).unwrap_or(self.current);
        Ok(pour)
    }

    /// Where the player is.
    #[must_use]
    pub fn state(&self) -> State {
        self.met.state(self.current)
    }

    /// The water that the moves have carried, up to the goal if they met it.
    #[must_use]
    pub fn poured(&self) -> u128 {
        self.poured
    }

    /// If the player has been here before, after how many moves that was.
    #[must_use]
    pub fn repeat_of(&self) -> Option<usize> {
        Some(self.met_after[self.current]).filter(|&moves| moves < self.moves)
    }

    /// The states met that answer the question, each with the moves made by then.
    pub fn finds(&self) -> impl Iterator<Item = (State, usize)> {
        let met =
            self.met_after.iter().enumerate().map(|(index, &moves)| (self.met.state(index), moves));
        met.filter(|(state, _)| self.question.is_answered_by(state))
    }

    /// Whether every C value, or the goal, has been met.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        match self.question {
            Question::Amounts(jugs) => self.finds().count() as u64 == jugs.answer().count(),
            Question::Goal(..) => self.has_met_goal,
        }
    }

    /// Searches from where the player is.
    #[must_use]
    pub fn hint(&self) -> Hint {
        let puzzle = self.met.puzzle.starting_at(self.state());
        if matches!(&self.question, Question::Goal(_, goal) if goal.ruled_out(&puzzle).is_some()) {
            return Hint::DeadEnd;
        }
        let is_wanted = |state: &State| {
            self.question.is_answered_by(state) && self.met.index_of(state).is_none()
        };
        let (mut search, mut checked) = (Search::new(&puzzle), 0);
        while checked < HINT_STATES && search.advance(64).is_ok() {
            let trace = search.trace();
            let mut fresh =
                std::mem::replace(&mut checked, trace.state_count())..trace.state_count();
            if let Some(index) = fresh.find(|&index| is_wanted(&trace.state(index))) {
                let route = trace.route_to(index);
                return route
                    .pours()
                    .next()
                    .map_or(Hint::DeadEnd, |pour| Hint::Next(pour, route.len()));
            } else if search.is_finished() {
                return Hint::DeadEnd;
            }
        }
        Hint::TooFar
    }

    /// The player's own graph: the states met, each a level below the one it was first reached from.
    #[must_use]
    pub fn graph(&self) -> Trace {
        let mut children = vec![Vec::new(); self.met.state_count()];
        for (index, &parent) in self.met.parents.iter().enumerate().skip(1) {
            children[parent as usize].push(index);
        }
        let mut graph = Trace::new(&self.met.puzzle, StateList::for_lookup(&self.met.puzzle));
        let (mut order, mut next) = (vec![0], 0);
        while let Some(&parent) = order.get(next) {
            let key = self.met.states.state_and_key(parent).1;
            for (&child, pour) in
                children[parent].iter().filter_map(|child| Some((child, self.met.pour_to(*child)?)))
            {
                graph.states.insert_moved(&key, Move { from: pour.from, to: pour.to }, pour.amount);
                graph.parents.push(narrow(next));
                order.push(child);
            }
            next += 1;
            crate::search::close_level(&mut graph.level_ends, next, order.len());
        }
        graph
    }
}
