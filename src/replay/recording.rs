//! One search of one question, run in slices.

use super::SearchKind;
use super::depth_first::{Call, DepthFirst};
use super::finds::{Find, Finds};
use crate::question::Question;
use crate::search::{Search, Trace};
use crate::shortcut::check_searchable;

/// How far a search has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// There is more to do.
    Running,
    /// No state is left to try.
    Exhausted,
    /// The level that holds the goal is complete.
    GoalMet,
    /// It met more states than it may hold, or was sure to.
    Limit,
}

#[derive(Debug, Clone)]
enum Order {
    Breadth(Search),
    Depth(DepthFirst),
}

/// A search, with what it has found. Both breadth-first kinds replay the same recording.
#[derive(Debug, Clone)]
pub struct Recording {
    question: Question,
    order: Order,
    finds: Finds,
    goal: Option<usize>,
    /// How many states have been looked at for finds and the goal.
    noted: usize,
    is_over_limit: bool,
}

impl Recording {
    /// A recording of only the start.
    #[must_use]
    pub fn new(question: &Question, kind: SearchKind) -> Self {
        let puzzle = question.puzzle();
        let order = match kind {
            SearchKind::Bfs | SearchKind::BfsLate => Order::Breadth(Search::new(&puzzle)),
            SearchKind::Dfs => Order::Depth(DepthFirst::new(&puzzle)),
        };
        let mut recording = Self {
            question: question.clone(),
            order,
            finds: Finds::new(puzzle.start().total()),
            goal: None,
            noted: 0,
            is_over_limit: matches!(*question, Question::Amounts(jugs) if check_searchable(jugs).is_err()),
        };
        recording.note_new_states();
        recording
    }

    /// Searches on from up to `budget` more states, even past the goal.
    pub fn advance(&mut self, budget: usize) {
        if self.is_over_limit {
            return;
        }
        self.is_over_limit = match &mut self.order {
            Order::Breadth(search) => search.advance(budget).is_err(),
            Order::Depth(search) => search.advance(budget).is_err(),
        };
        self.note_new_states();
    }

    fn note_new_states(&mut self) {
        let trace = self.order.trace();
        let mut fresh =
            std::mem::replace(&mut self.noted, trace.state_count())..trace.state_count();
        match &self.question {
            Question::Amounts(_) => {
                trace.states.each_answer(fresh, |index, amount| {
                    self.finds.record(Find { amount, index });
                });
            }
            Question::Goal(_, goal) => {
                self.goal =
                    self.goal.or_else(|| fresh.find(|&index| goal.is_met(&trace.state(index))));
            }
        }
    }

    /// What was asked.
    #[must_use]
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Everything recorded, which may go past the levels shown.
    #[must_use]
    pub fn trace(&self) -> &Trace {
        self.order.trace()
    }

    /// How far the search has come.
    #[must_use]
    pub fn status(&self) -> Status {
        if self.goal_level().is_some() {
            Status::GoalMet
        } else if self.is_over_limit {
            Status::Limit
        } else if self.has_every_state() {
            Status::Exhausted
        } else {
            Status::Running
        }
    }

    pub(crate) fn has_every_state(&self) -> bool {
        match &self.order {
            Order::Breadth(search) => search.is_finished(),
            Order::Depth(search) => search.is_finished(),
        }
    }

    /// Whether the results of the pours from the goal's level are still to be recorded. Marking
    /// late tries those pours before it has marked the whole level.
    pub(super) fn lacks_level_after_goal(&self) -> bool {
        let is_last = self.goal_level() == Some(self.trace().level_count() - 1);
        is_last && !self.has_every_state() && !self.is_over_limit
    }

    /// The first state that meets the goal.
    #[must_use]
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    fn goal_level(&self) -> Option<usize> {
        let trace = self.trace();
        self.goal.map(|index| trace.level_of(index)).filter(|&level| level < trace.level_count())
    }

    /// The deepest level to show: the goal's, or else the last complete one.
    #[must_use]
    pub fn last_level(&self) -> usize {
        self.goal_level().unwrap_or(self.trace().level_count() - 1)
    }

    /// How many states the levels shown hold.
    #[must_use]
    pub fn state_count(&self) -> usize {
        self.trace().level(self.last_level()).end
    }

    /// How many pours the search's own route to a state takes.
    #[must_use]
    pub fn depth(&self, index: usize) -> usize {
        match &self.order {
            Order::Breadth(search) => search.trace().level_of(index),
            Order::Depth(search) => search.calls[index].depth as usize,
        }
    }

    pub(super) fn calls(&self) -> &[Call] {
        match &self.order {
            Order::Breadth(_) => &[],
            Order::Depth(search) => &search.calls,
        }
    }

    /// How many C values the first `marked` states show.
    #[must_use]
    pub fn found_count(&self, marked: usize) -> usize {
        self.finds.count(marked)
    }

    /// The smallest 1,000 of those values, ascending.
    #[must_use]
    pub fn smallest_found(&self, marked: usize) -> Vec<u64> {
        self.finds.smallest(marked)
    }

    /// The first value found in each 256th of the range from 0 to C. While C is below 256 it is all of them.
    pub fn found_spread(&self) -> impl Iterator<Item = Find> {
        self.finds.spread()
    }
}

impl Order {
    fn trace(&self) -> &Trace {
        match self {
            Self::Breadth(search) => search.trace(),
            Self::Depth(search) => &search.trace,
        }
    }
}
