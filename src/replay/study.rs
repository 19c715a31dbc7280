//! All the searches of one question that a page may ask for, each begun when it is first wanted.

use super::{Recording, SearchKind, Status, Tally, Timeline};
use crate::error::Error;
use crate::question::Question;
use crate::solve::{Minimize, Solution, Solver};

const KINDS: [SearchKind; 3] = [SearchKind::Bfs, SearchKind::BfsLate, SearchKind::Dfs];

/// What is wanted beside the breadth-first search, which always runs.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wanted {
    /// The search being watched.
    pub search: SearchKind,
    /// The figures that compare the three searches.
    pub comparison: bool,
    /// The route to the goal that pours the least water.
    pub cheapest: bool,
}

#[derive(Debug, Clone)]
enum Cheapest {
    Searching(Box<Solver>),
    Known(Result<Solution, Error>),
}

/// One question, and the searches made of it so far.
#[derive(Debug, Clone)]
pub struct Study {
    breadth: Recording,
    depth: Recording,
    tallies: [(Tally, bool); 3],
    cheapest: Option<Cheapest>,
}

impl Study {
    /// A study with nothing searched yet.
    #[must_use]
    pub fn new(question: &Question) -> Self {
        let cheapest = match question {
            Question::Amounts(_) => None,
            Question::Goal(puzzle, goal) => Solver::new(puzzle, goal, Minimize::Poured).ok(),
        };
        Self {
            breadth: Recording::new(question, SearchKind::Bfs),
            depth: Recording::new(question, SearchKind::Dfs),
            tallies: Default::default(),
            cheapest: cheapest.map(|solver| Cheapest::Searching(Box::new(solver))),
        }
    }

    /// Does one slice of the first unfinished job. Gives false if there was none.
    pub fn advance(&mut self, wanted: Wanted, budget: usize) -> bool {
        let wants_depth = wanted.comparison || wanted.search == SearchKind::Dfs;
        if wants_depth && self.depth.status() == Status::Running {
            self.depth.advance(budget);
        } else if self.breadth.status() == Status::Running
            || (wanted.search == SearchKind::BfsLate && self.breadth.lacks_level_after_goal())
        {
            self.breadth.advance(budget);
        } else if let (true, Some(Cheapest::Searching(solver))) =
            (wanted.cheapest, &mut self.cheapest)
        {
            if let Some(known) = solver.advance(budget).transpose() {
                self.cheapest = Some(Cheapest::Known(known));
            }
        } else if let (true, Some(kind)) =
            (wanted.comparison, self.tallies.iter().position(|tally| !tally.1))
        {
            let mut tally = self.tallies[kind].0;
            let is_counted = tally.advance(&self.timeline(KINDS[kind]), budget);
            self.tallies[kind] = (tally, is_counted);
        } else {
            return false;
        }
        true
    }

    /// The recording that a kind of search plays.
    #[must_use]
    pub fn recording(&self, kind: SearchKind) -> &Recording {
        if kind == SearchKind::Dfs { &self.depth } else { &self.breadth }
    }

    /// The breadth-first recording, to search further in.
    pub fn breadth_mut(&mut self) -> &mut Recording {
        &mut self.breadth
    }

    /// A kind of search, to step through.
    #[must_use]
    pub fn timeline(&self, kind: SearchKind) -> Timeline<'_> {
        Timeline::new(self.recording(kind), kind)
    }

    /// The longest queue or stack of a search, once it is counted.
    #[must_use]
    pub fn longest_queue(&self, kind: SearchKind) -> Option<usize> {
        let (tally, is_counted) = self.tallies[kind as usize];
        is_counted.then_some(tally.longest)
    }

    /// The route that pours the least water, once its search is over.
    #[must_use]
    pub fn cheapest(&self) -> Option<&Result<Solution, Error>> {
        match &self.cheapest {
            Some(Cheapest::Known(known)) => Some(known),
            _ => None,
        }
    }

    /// How many states all the searches have met.
    #[must_use]
    pub fn states_met(&self) -> usize {
        let by_cheapest = match &self.cheapest {
            Some(Cheapest::Searching(solver)) => solver.state_count(),
            _ => 1,
        };
        // They share the start.
        (self.breadth.trace().state_count() + self.depth.trace().state_count() + by_cheapest)
            .saturating_sub(2)
    }
}
