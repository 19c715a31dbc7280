//! Packs a state into as few 64-bit words as its puzzle allows. Most need one.

use crate::limits::MAX_JUGS;
use crate::moves::{Move, Place};
use crate::puzzle::Puzzle;
use crate::state::State;

/// A packed state. Only the first [`Packing::words`] words are used.
pub(crate) type Key = [u64; MAX_JUGS];

/// Where one jug's amount lies in a key. An amount that is not stored has a unit of 0.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Field {
    pub word: usize,
    pub shift: u32,
    pub mask: u64,
    unit: u64,
}

#[derive(Debug, Clone)]
pub(crate) struct Packing {
    pub fields: [Field; MAX_JUGS],
    pub words: usize,
    /// How many bits the last word uses.
    pub bits: u32,
    jugs: usize,
    /// With no tap and no drain the last jug holds the rest of this, and is not stored.
    pub water: Option<u64>,
}

impl Packing {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "for three jugs, most of it is constant")]
    pub fn new(puzzle: &Puzzle) -> Self {
        let jugs = puzzle.jugs();
        let total = puzzle.start().total();
        let water = (!puzzle.has_tap() && !puzzle.has_drain()).then_some(total);
        let stored = jugs - usize::from(water.is_some());
        let mut fields = [Field::default(); MAX_JUGS];
        let mut word = 0;
        let mut shift = 0;
        for (field, &capacity) in fields.iter_mut().zip(&puzzle.capacities()[..stored]) {
            let most = if puzzle.has_tap() { capacity } else { capacity.min(total) };
            let width = most.max(1).ilog2() + 1;
            if shift + width > u64::BITS {
                word += 1;
                shift = 0;
            }
            *field = Field { word, shift, mask: (1 << width) - 1, unit: 1 << shift };
            shift += width;
        }
        Self { fields, words: word + 1, bits: shift, jugs, water }
    }

    /// The key of a state, or `None` where no state of the puzzle could look like this.
    pub fn pack(&self, state: &State) -> Option<Key> {
        let mut key = Key::default();
        for (field, amount) in self.fields.iter().zip(state.iter()) {
            key[field.word] |= (amount & field.mask) << field.shift;
        }
        (self.unpack(&key) == *state).then_some(key)
    }

    #[inline]
    pub fn unpack(&self, key: &[u64]) -> State {
        let mut state = State::from_fn(self.jugs, |jug| {
            let field = &self.fields[jug];
            key[field.word] >> field.shift & field.mask
        });
        if let Some(water) = self.water {
            state.set(self.jugs - 1, water.saturating_sub(state.total()));
        }
        state
    }

    /// Carries `amount` along a move, with no unpacking.
    #[inline]
    pub fn carry(&self, key: &mut [u64], Move { from, to }: Move, amount: u64) {
        if let Place::Jug(jug) = from {
            key[self.fields[jug].word] -= amount * self.fields[jug].unit;
        }
        if let Place::Jug(jug) = to {
            key[self.fields[jug].word] += amount * self.fields[jug].unit;
        }
    }
}
