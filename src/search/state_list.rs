//! States in the order that they were met, each at most once.

use std::hash::Hasher;
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxHasher;

use super::bits::Bits;
use super::packing::{Key, Packing};
use super::rim::Rim;
use crate::limits::MAX_STATES;
use crate::moves::Move;
use crate::puzzle::Puzzle;
use crate::state::State;

/// Many small tables grow one at a time, so no single step of a search is long.
const TABLES: usize = 64;

/// The state being expanded may add its results before the limit is checked.
pub(super) const MOST_HELD: usize = MAX_STATES + 64;

/// How a list knows that it holds a state.
#[derive(Debug, Clone)]
pub(super) enum Visited {
    /// A bit for each point on the rim of the three-jug map.
    Rim(Rim, Bits),
    /// A bit for each key.
    Keys(Bits),
    /// The index of each state, by its hash.
    Hashed(Vec<HashTable<u32>>),
}

#[derive(Debug, Clone)]
pub(crate) struct StateList {
    pub(super) packing: Packing,
    pub(super) words: Vec<u64>,
    pub(super) visited: Visited,
}

impl StateList {
    /// A list that holds the start, and is as quick to add to as this puzzle allows.
    pub fn for_speed(puzzle: &Puzzle) -> Self {
        let packing = Packing::new(puzzle);
        let visited = if let Some(rim) = Rim::of(puzzle) {
            Visited::Rim(rim, Bits::new(rim.len()))
        } else if packing.words == 1 && packing.bits <= Bits::MAX_LEN.ilog2() {
            Visited::Keys(Bits::new(1 << packing.bits))
        } else {
            return Self::for_lookup(puzzle);
        };
        Self::with_start(puzzle, packing, visited)
    }

    /// A list that holds the start, and finds the index of any state at once.
    pub fn for_lookup(puzzle: &Puzzle) -> Self {
        let tables = vec![HashTable::new(); TABLES];
        Self::with_start(puzzle, Packing::new(puzzle), Visited::Hashed(tables))
    }

    fn with_start(puzzle: &Puzzle, packing: Packing, visited: Visited) -> Self {
        let start = packing.pack(&puzzle.start()).unwrap_or_default();
        let mut list = Self { packing, words: Vec::new(), visited };
        list.insert(&start[..list.packing.words]);
        list
    }

    #[inline]
    pub fn state(&self, index: usize) -> State {
        self.packing.unpack(key_at(&self.words, self.packing.words, index))
    }

    #[inline]
    pub fn state_and_key(&self, index: usize) -> (State, Key) {
        let stored = key_at(&self.words, self.packing.words, index);
        let key = std::array::from_fn(|word| stored.get(word).copied().unwrap_or(0));
        (self.packing.unpack(stored), key)
    }

    /// Visits the index and the C value of each of these three-jug states in which A is empty.
    #[inline]
    pub fn each_answer(&self, indices: Range<usize>, mut visit: impl FnMut(usize, u64)) {
        let Packing { fields: [a, b, ..], words: width, water, .. } = self.packing;
        for index in indices {
            if self.words[index * width] & a.mask == 0 {
                visit(index, water.unwrap_or(0) - (self.words[index * width + b.word] >> b.shift));
            }
        }
    }

    /// Adds the state that a move leads to, and tells whether it was new.
    #[inline]
    pub fn insert_moved(&mut self, key: &Key, step: Move, amount: u64) -> bool {
        // Keys of one word are the usual case, and worth a copy of the code to themselves.
        if self.packing.words == 1 {
            let mut moved = [key[0]];
            self.packing.carry(&mut moved, step, amount);
            return self.insert(&moved);
        }
        let mut moved = *key;
        self.packing.carry(&mut moved, step, amount);
        self.insert(&moved[..self.packing.words])
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "specialises on the key's length")]
    fn insert(&mut self, key: &[u64]) -> bool {
        let Self { packing, words, visited } = self;
        let is_new = match visited {
            Visited::Rim(rim, bits) => {
                let state = packing.unpack(key);
                bits.insert(rim.position(state[0], state[1]))
            }
            Visited::Keys(bits) => bits.insert(key[0]),
            Visited::Hashed(tables) => {
                let (stored, hashed) =
                    (|&at: &u32| key_at(words, key.len(), at as usize), hash(key));
                let table = &mut tables[table_of(hashed)];
                match table.entry(hashed, |at| same(stored(at), key), |at| hash(stored(at))) {
                    Entry::Vacant(slot) => {
                        slot.insert(narrow(words.len() / key.len()));
                        true
                    }
                    Entry::Occupied(_) => false,
                }
            }
        };
        if is_new {
            make_room(words, key.len());
            words.extend_from_slice(key);
        }
        is_new
    }

    /// Where a state is. A bit set knows only that it is somewhere, so the list is scanned,
    /// `likely` first.
    pub fn index_of(&self, state: &State, likely: Range<usize>) -> Option<usize> {
        let (key, width) = (self.packing.pack(state)?, self.packing.words);
        let is_held = match &self.visited {
            Visited::Rim(rim, bits) => {
                rim.holds(state) && bits.contains(rim.position(state[0], state[1]))
            }
            Visited::Keys(bits) => bits.contains(key[0]),
            Visited::Hashed(tables) => {
                let (key, hashed) = (&key[..width], hash(&key[..width]));
                let is_key = |&at: &u32| same(key_at(&self.words, width, at as usize), key);
                return tables[table_of(hashed)].find(hashed, is_key).map(|&at| at as usize);
            }
        };
        let scan = |range: Range<usize>| {
            let offset = self.words[range.clone()].iter().position(|&word| word == key[0])?;
            Some(range.start + offset)
        };
        is_held.then(|| scan(likely).or_else(|| scan(0..self.words.len())))?
    }
}

#[inline]
fn key_at(words: &[u64], width: usize, index: usize) -> &[u64] {
    &words[index * width..][..width]
}

/// Slice equality calls `memcmp`, which costs more than it saves on a word or two.
#[inline]
fn same(one: &[u64], other: &[u64]) -> bool {
    one.iter().zip(other).all(|(one, other)| one == other)
}

#[inline]
fn hash(key: &[u64]) -> u64 {
    let mut hasher = FxHasher::default();
    for &word in key {
        hasher.write_u64(word ^ word >> 29);
    }
    // Spreads a 32-bit hash, which is what wasm gives, over the bits that pick the table.
    hasher.finish().wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Uses bits that the table itself does not look at.
#[inline]
fn table_of(hash: u64) -> usize {
    (hash >> 48) as usize % TABLES
}

/// An index as it is stored. The state limit keeps every index far below `u32::MAX`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "see above")]
pub(crate) fn narrow(index: usize) -> u32 {
    index as u32
}

/// Takes a large list straight to its greatest size, with `per_state` entries for each state.
///
/// Doubling would copy it again and again, and end far past the memory limit. Pages that are
/// never touched cost nothing.
#[inline]
pub(crate) fn make_room<T>(list: &mut Vec<T>, per_state: usize) {
    const LARGE: usize = 1 << 16;
    let most = MOST_HELD * per_state;
    if list.len() >= LARGE && list.capacity() < most {
        list.reserve_exact(most - list.len());
    }
}
