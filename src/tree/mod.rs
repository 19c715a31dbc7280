//! States joined by the pours that led to them.

mod packing;

pub(crate) use packing::{Key, Packing};

use std::ops::Range;

use crate::error::Error;
use crate::limits::MAX_STATES;
use crate::memory::{Growth, MOST_RESULTS, RESERVATION_STATES, Reserver};
use crate::moves::{Move, Pour};
use crate::puzzle::Puzzle;
use crate::route::Route;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// The most states in a tree.
pub(crate) const MOST_HELD: usize = MAX_STATES + MOST_RESULTS;

/// States in the order that they were added, each with its parent. A state may be in it many times.
///
/// A state's index is its place in that order; the start is 0. Methods that take an index expect
/// one that the tree holds.
#[derive(Debug, Clone)]
pub struct Tree {
    puzzle: Puzzle,
    moves: Vec<Move>,
    packing: Packing,
    words: Vec<u64>,
    /// The start is its own parent.
    parents: Vec<u32>,
    /// The most states that the tree can come to hold.
    most: usize,
    /// How many states the tree has the memory for.
    reserved: usize,
}

impl Tree {
    /// A tree of only the start.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let packing = Packing::new(puzzle);
        let words = packing.pack(&puzzle.start()).unwrap_or_default()[..packing.words].to_vec();
        Self {
            puzzle: *puzzle,
            moves: puzzle.moves(),
            packing,
            words,
            parents: vec![0],
            most: MOST_HELD,
            reserved: RESERVATION_STATES,
        }
    }

    /// Makes a tree of three jugs one of only the start of these, and keeps its memory.
    #[inline]
    pub(crate) fn reset(&mut self, jugs: ThreeJugs) {
        self.puzzle = jugs.puzzle();
        self.packing = Packing::new(&self.puzzle);
        // Only A and B are stored, and both start empty.
        self.words.clear();
        self.words.resize(self.packing.words, 0);
        self.parents.truncate(1);
        self.most = MOST_HELD;
        self.reserved = RESERVATION_STATES;
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves tried from each state, in order.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn packing(&self) -> &Packing {
        &self.packing
    }

    /// How many states the tree holds.
    #[inline]
    pub fn size(&self) -> usize {
        self.parents.len()
    }

    #[inline]
    pub fn state(&self, index: usize) -> State {
        self.packing.unpack(self.keys(index..index + 1))
    }

    /// The states at some indices, packed, one after another.
    #[inline]
    pub(crate) fn keys(&self, indices: Range<usize>) -> &[u64] {
        &self.words[indices.start * self.packing.words..indices.end * self.packing.words]
    }

    /// The index of the state that a state was poured from. The start has none.
    pub fn parent(&self, index: usize) -> Option<usize> {
        (index > 0).then(|| self.parents[index] as usize)
    }

    /// Says that the tree will never hold more states than this. For a few, takes the memory now.
    pub(crate) fn limit_to(&mut self, states: usize) {
        self.most = self.most.min(states);
        if states <= RESERVATION_STATES {
            self.words.reserve_exact(states * self.packing.words);
            self.parents.reserve_exact(states);
        }
    }

    /// To be called before each expansion. Now and then it checks the state limit and takes more
    /// memory, and then has `others` do so for the search's own lists.
    #[inline]
    pub(crate) fn reserve_ahead(
        &mut self,
        others: impl FnOnce(&Reserver) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.size() >= self.reserved {
            others(&self.reserve_more()?)?;
            self.reserved = (self.size() + RESERVATION_STATES).min(MAX_STATES + 1);
        }
        Ok(())
    }

    #[cold]
    fn reserve_more(&mut self) -> Result<Reserver, Error> {
        if self.size() > MAX_STATES {
            return Err(Error::StateLimit);
        }
        let growth = if self.most < MOST_HELD { Growth::AtOnce } else { Growth::InSteps };
        let reserver = Reserver::new(self.most, growth)?;
        reserver.reserve_wide(&mut self.words, self.packing.words)?;
        reserver.reserve(&mut self.parents)?;
        Ok(reserver)
    }

    /// Adds a packed state.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "specialises on the key's length")]
    pub(crate) fn push(&mut self, key: &[u64], parent: usize) {
        self.words.extend_from_slice(key);
        self.parents.push(stored_index(parent));
    }

    /// A packed state, where each takes one word.
    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    /// Adds a packed state, where each takes one word.
    #[inline]
    pub(crate) fn push_word(&mut self, word: u64, parent: usize) {
        self.words.push(word);
        self.parents.push(stored_index(parent));
    }

    /// Adds the result of a pour from a state of the tree.
    pub(crate) fn push_state(&mut self, state: &State, parent: usize) {
        self.push(&self.packing.pack(state).unwrap_or_default()[..self.packing.words], parent);
    }

    pub(crate) fn set_parent(&mut self, index: usize, parent: usize) {
        self.parents[index] = stored_index(parent);
    }

    /// Visits the index and the C value of each of these three-jug states in which A is empty.
    #[inline]
    pub(crate) fn each_answer(&self, indices: Range<usize>, mut visit: impl FnMut(usize, u64)) {
        let Packing { fields: [a, b, ..], words: width, water, .. } = self.packing;
        for index in indices {
            if self.words[index * width] & a.mask == 0 {
                visit(index, water.unwrap_or(0) - (self.words[index * width + b.word] >> b.shift));
            }
        }
    }

    /// Which of the moves led to a state. It is worked out, not stored.
    pub(crate) fn move_to(&self, index: usize) -> Option<usize> {
        let before = self.state(self.parent(index)?);
        let after = self.state(index);
        self.moves.iter().position(|&step| self.puzzle.pour(before, step).state == after)
    }

    /// The pour that led to a state. The start has none.
    pub fn pour_to(&self, index: usize) -> Option<Pour> {
        let step = self.moves[self.move_to(index)?];
        Some(self.puzzle.pour(self.state(self.parent(index)?), step))
    }

    /// Each move's pour from a state, those that change nothing too.
    pub(crate) fn pours_from(&self, index: usize) -> impl Iterator<Item = Pour> {
        let state = self.state(index);
        self.moves.iter().map(move |&step| self.puzzle.pour(state, step))
    }

    /// A state, its parent, and so on back to the start.
    pub(crate) fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&child| self.parent(child))
    }

    /// The pours from the start to a state.
    pub fn route_to(&self, index: usize) -> Route {
        Route::from_last(&self.puzzle, self.ancestry(index).filter_map(|at| self.move_to(at)))
    }
}

/// An index as it is stored.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the state limit is far below u32::MAX")]
pub(crate) fn stored_index(index: usize) -> u32 {
    index as u32
}
