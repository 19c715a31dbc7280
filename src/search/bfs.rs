//! Breadth-first search that marks a state when it is queued.
//!
//! This is `plain_search.rs` made fast and able to pause. Read that first.

use super::levels::close_level;
use super::rim::{LEVELS_WITH_CORNERS, Rim};
use super::{Facts, FrontierKind, Levels, Marking, Queuing, Search, Visited, tick_after};
use crate::error::Error;
use crate::limits::MAX_STATES;
use crate::memory::RESERVATION_STATES;
use crate::puzzle::Puzzle;
use crate::shortcut::check_searchable;
use crate::state::State;
use crate::three_jugs::ThreeJugs;
use crate::tree::{Tree, stored_index};

pub(super) const FACTS: Facts = Facts {
    name: "bfs",
    frontier: FrontierKind::Queue,
    marks: Marking::WhenQueued,
    queues: Queuing::New,
    limit: MAX_STATES,
    begin: |puzzle| Box::new(Bfs::new(puzzle)),
};

/// The tree is the queue too: the states from `taken` on are the ones still waiting.
#[derive(Debug, Clone)]
pub struct Bfs {
    tree: Tree,
    visited: Visited,
    level_ends: Vec<u32>,
    taken: usize,
}

impl Bfs {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut tree = Tree::new(puzzle);
        let mut level_ends = vec![1];
        let visited = Visited::for_speed(&tree);
        if let Visited::Rim(rim, _) = visited {
            let most = usize::try_from(rim.len()).unwrap_or(usize::MAX);
            tree.limit_to(most);
            level_ends.reserve_exact(most.min(RESERVATION_STATES));
        }
        Self { tree, visited, level_ends, taken: 0 }
    }

    /// Searches three jugs to the end, and now and then reports how many states it has met.
    pub fn complete(jugs: ThreeJugs, report: impl FnMut(usize)) -> Result<Self, Error> {
        check_searchable(jugs)?;
        let mut search = Self::new(&jugs.puzzle());
        search.finish(report)?;
        Ok(search)
    }

    /// As [`Bfs::complete`], in place of this search. A small puzzle takes less time to search than
    /// to allocate for, so it is given this one's memory.
    pub fn complete_anew(
        &mut self,
        jugs: ThreeJugs,
        report: impl FnMut(usize),
    ) -> Result<(), Error> {
        check_searchable(jugs)?;
        let next_rim = Rim::new(jugs);
        match &mut self.visited {
            Visited::Rim(rim, bits) if next_rim.len() <= RESERVATION_STATES as u64 => {
                *rim = next_rim;
                bits.reset(rim.len());
                bits.insert(rim.position(0, 0));
                self.tree.reset(jugs);
                self.level_ends.truncate(1);
                self.taken = 0;
            }
            _ => *self = Self::new(&jugs.puzzle()),
        }
        self.finish(report)
    }

    fn finish(&mut self, mut report: impl FnMut(usize)) -> Result<(), Error> {
        loop {
            self.advance(1 << 16)?;
            if self.is_finished() {
                return Ok(());
            }
            report(self.tree.size());
        }
    }

    pub fn is_finished(&self) -> bool {
        self.taken == self.tree.size()
    }

    pub fn complete_levels(&self) -> Levels<'_> {
        Levels(&self.level_ends)
    }

    /// What a search of three jugs has found C to hold while A is empty, ascending.
    pub fn amounts(&self) -> Vec<u64> {
        let mut amounts = Vec::with_capacity(self.tree.size() / 2 + 1);
        self.write_amounts(&mut amounts);
        amounts
    }

    /// Replaces a list's items with [`Bfs::amounts`].
    pub fn write_amounts(&self, amounts: &mut Vec<u64>) {
        amounts.clear();
        if let Visited::Rim(rim, bits) = &self.visited {
            rim.each_answer(bits, |amount| amounts.push(amount));
        } else {
            self.tree.each_answer(0..self.tree.size(), |_, amount| amounts.push(amount));
            amounts.sort_unstable();
        }
    }

    /// Advances, and gives the first state so met that is wanted. The first call looks at the start.
    pub(crate) fn look_for(
        &mut self,
        budget: usize,
        is_wanted: impl Fn(&State) -> bool,
    ) -> Result<Option<usize>, Error> {
        let first = if self.taken == 0 { 0 } else { self.tree.size() };
        let within_limit = self.advance(budget);
        match (first..self.tree.size()).find(|&index| is_wanted(&self.tree.state(index))) {
            None => within_limit.map(|()| None),
            found => Ok(found),
        }
    }

    fn advance_any_puzzle(&mut self, stop: usize) -> Result<(), Error> {
        let Self { tree, visited, level_ends, taken } = self;
        let moves = tree.moves().to_vec();
        while *taken < stop.min(tree.size()) {
            tree.reserve_ahead(|reserver| reserver.reserve(level_ends))?;
            visited.expand(tree, *taken, &tree.state(*taken), &moves);
            *taken += 1;
            close_level(level_ends, *taken, tree.size());
        }
        Ok(())
    }

    /// Pours from the states before `stop`. On the rim the loop works on two scalars in one word.
    fn advance_to(&mut self, stop: usize) -> Result<(), Error> {
        let Self { tree, visited: Visited::Rim(rim, bits), level_ends, taken } = self else {
            return self.advance_any_puzzle(stop);
        };
        let [field_a, field_b, ..] = tree.packing().fields;
        let rim = *rim;
        let mask_a = field_a.mask;
        let shift_b = field_b.shift;
        // Copies of these two stay in registers, where the fields would be read for every state.
        let mut next = *taken;
        let mut level_end = level_ends.last().map_or(0, |&end| end as usize);
        while next < stop.min(tree.size()) {
            tree.reserve_ahead(|reserver| reserver.reserve(level_ends))?;
            let word = tree.word(next);
            rim.each_result(
                (word & mask_a, word >> shift_b),
                level_ends.len() > LEVELS_WITH_CORNERS,
                #[inline(always)]
                |(a, b)| {
                    if bits.insert(rim.position(a, b)) {
                        tree.push_word(a | b << shift_b, next);
                    }
                },
            );
            next += 1;
            *taken = next;
            if next == level_end && tree.size() > next {
                level_end = tree.size();
                level_ends.push(stored_index(level_end));
            }
        }
        Ok(())
    }
}

impl Search for Bfs {
    fn advance(&mut self, budget: usize) -> Result<(), Error> {
        self.advance_to(self.taken.saturating_add(budget))?;
        if self.tree.size() > MAX_STATES { Err(Error::StateLimit) } else { Ok(()) }
    }

    fn last_tick(&self) -> Option<usize> {
        self.is_finished().then(|| tick_after(&self.tree, self.taken))
    }

    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn levels(&self) -> Option<Levels<'_>> {
        Some(self.complete_levels())
    }

    /// The result of a pour is seldom more than a level away from the state poured from.
    fn find(&self, state: &State, neighbour: usize) -> Option<usize> {
        let levels = self.complete_levels();
        let above = levels.of(neighbour).saturating_sub(1);
        let end = self.level_ends.get(above + 2).map_or(self.tree.size(), |&end| end as usize);
        self.visited.find(&self.tree, state, levels.indices(above).start..end)
    }
}
