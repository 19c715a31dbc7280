//! Memory for a long search, asked for ahead of need and in a way that may be refused.
//!
//! A search that is refused stops, and what it has stays whole. The page's budget needs nothing
//! more: its module is linked with a maximum, past which every request fails.

use std::collections::TryReserveError;
use std::hint::black_box;

use crate::error::Error;

/// A search asks for memory once in this many states. Until the first time, its lists just double.
pub(crate) const STRIDE: usize = 1 << 14;
/// One state has fewer results than this, and they are all added before the next question.
pub(crate) const RESULTS: usize = 64;
/// Kept free for all that cannot be refused: hash tables, and the answers to the page.
const SPARE_BYTES: usize = 8 << 20;

/// While one is held the spare memory is too, so no list can take it.
pub(crate) struct Room {
    _spare: Vec<u8>,
    /// The most entries that a list will ever have.
    most: usize,
    /// Whether to ask for all of that at once, which saves copying.
    is_eager: bool,
}

pub(crate) fn refused(_: TryReserveError) -> Error {
    Error::MemoryLimit
}

impl Room {
    /// `is_likely` says that the lists will come near their `most`.
    pub fn new(most: usize, is_likely: bool) -> Result<Self, Error> {
        let mut spare = Vec::new();
        spare.try_reserve_exact(SPARE_BYTES).map_err(refused)?;
        // Pages that are never touched cost nothing, except against the page's budget.
        let is_eager = is_likely || cfg!(not(target_family = "wasm"));
        Ok(Self { _spare: black_box(spare), most, is_eager })
    }

    /// How many entries to add to a list's capacity, so that it lasts for another stride. It grows
    /// eightfold, since doubling would copy it again and again and leave holes as large as itself.
    pub fn growth(&self, length: usize, capacity: usize) -> usize {
        let needed = self.most.min(length + STRIDE + RESULTS);
        let size = [self.most / 64, self.most / 8].into_iter().find(|&size| size >= needed);
        if capacity >= needed { 0 } else { size.unwrap_or(self.most) - length }
    }

    /// For a list with `width` items to an entry.
    pub fn for_wide_list<T>(&self, list: &mut Vec<T>, width: usize) -> Result<(), Error> {
        let entries = self.growth(list.len() / width, list.capacity() / width);
        let all = (self.most * width).saturating_sub(list.len());
        if entries > 0 && self.is_eager && list.try_reserve_exact(all).is_ok() {
            return Ok(());
        }
        list.try_reserve_exact(entries * width).map_err(refused)
    }

    pub fn for_list<T>(&self, list: &mut Vec<T>) -> Result<(), Error> {
        self.for_wide_list(list, 1)
    }
}

/// Whether this much could be had now, with the spare memory left over.
pub(crate) fn is_available(bytes: usize) -> bool {
    bytes < SPARE_BYTES / 64
        || black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes + SPARE_BYTES).is_ok()
}
