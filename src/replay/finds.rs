//! The C values that a search has found, indexed so that any moment is as quick to show as any other.

use crate::search::{Trace, make_room, narrow};

/// How many of the smallest values a moment lists.
const LISTED: usize = 1000;
/// The smallest values so far are noted after every this many finds.
const STRIDE: usize = 1024;
/// The values from 0 to C are drawn in at most this many slots.
const SLOTS: u64 = 256;

/// A C value, and the index of the state that showed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "see above")]
pub struct Find {
    pub amount: u64,
    pub index: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Finds {
    values: u64,
    /// In the order found.
    indices: Vec<u32>,
    /// The smallest values after 0, 1, 2, … strides.
    checkpoints: Vec<Vec<u64>>,
    /// The first find in each slot.
    slots: Vec<Option<Find>>,
}

impl Finds {
    pub fn new(capacity: u64) -> Self {
        let slots = (0..SLOTS).map(|_| None).collect();
        Self { values: capacity + 1, indices: Vec::new(), checkpoints: vec![Vec::new()], slots }
    }

    pub fn record(&mut self, trace: &Trace, find: Find) {
        make_room(&mut self.indices, 1);
        self.indices.push(narrow(find.index));
        let slot = usize::try_from(find.amount * SLOTS / self.values).unwrap_or(0);
        self.slots[slot].get_or_insert(find);
        if self.indices.len().is_multiple_of(STRIDE) {
            let smallest =
                self.smallest_from(trace, self.checkpoints.len() - 1, self.indices.len());
            self.checkpoints.push(smallest);
        }
    }

    pub fn count(&self, marked: usize) -> usize {
        self.indices.partition_point(|&index| (index as usize) < marked)
    }

    pub fn smallest(&self, trace: &Trace, marked: usize) -> Vec<u64> {
        let count = self.count(marked);
        self.smallest_from(trace, count / STRIDE, count)
    }

    pub fn spread(&self) -> impl Iterator<Item = Find> {
        self.slots.iter().flatten().copied()
    }

    fn smallest_from(&self, trace: &Trace, checkpoint: usize, count: usize) -> Vec<u64> {
        let mut amounts = self.checkpoints[checkpoint].clone();
        let bound = amounts.get(LISTED - 1).copied().unwrap_or(u64::MAX);
        let later = self.indices[checkpoint * STRIDE..count].iter();
        amounts.extend(
            later.map(|&index| trace.state(index as usize)[2]).filter(|&amount| amount < bound),
        );
        amounts.sort_unstable();
        amounts.truncate(LISTED);
        amounts.shrink_to_fit();
        amounts
    }
}
