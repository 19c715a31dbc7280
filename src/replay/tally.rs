//! The figures by which searches are compared.

use super::{SearchKind, Timeline};

/// The side of the table that a judge's limit of 200 calls for.
const JUDGE_SIDE: u64 = 201;

/// How much one kind of search holds. It is counted in slices, once the search is over.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    counted: usize,
    /// The most states that waited at once, in the queue or on the stack.
    pub longest: usize,
}

impl Tally {
    /// Counts up to `budget` more states, and tells whether all are counted.
    pub fn advance(&mut self, timeline: &Timeline<'_>, budget: usize) -> bool {
        let states = timeline.recording.state_count();
        let end = states.min(self.counted.saturating_add(budget));
        for index in self.counted..end {
            let waiting = match timeline.kind {
                SearchKind::Bfs => timeline.trace.parent(index).map_or(1, |parent| index - parent),
                // A search that stops at a goal never pours from its last state.
                SearchKind::BfsLate if index + 1 == states && !timeline.is_exhausted() => 1,
                SearchKind::BfsLate => (index + 1) * timeline.moves - timeline.first_result(index),
                SearchKind::Dfs => timeline.recording.depth(index) + 1,
            };
            self.longest = self.longest.max(waiting);
        }
        self.counted = end;
        end == states
    }
}

impl Timeline<'_> {
    /// How many states are queued, or entered, in all.
    #[must_use]
    pub fn queued(&self) -> usize {
        match self.kind {
            SearchKind::BfsLate => 1 + self.pours_tried(),
            SearchKind::Bfs | SearchKind::Dfs => self.recording.state_count(),
        }
    }

    /// The length of each dimension of the visited table that students allocate for this search.
    ///
    /// Where no water comes or goes, the other jugs fix the last, and it needs no index. Those who
    /// mark late usually give it one anyway.
    #[must_use]
    pub fn table_sides(&self) -> Vec<u64> {
        let puzzle = &self.trace.puzzle;
        let is_closed = !puzzle.has_tap() && !puzzle.has_drain();
        let indexed = puzzle.jugs() - usize::from(is_closed && self.kind != SearchKind::BfsLate);
        puzzle.capacities()[..indexed].iter().map(|capacity| JUDGE_SIDE.max(capacity + 1)).collect()
    }
}
