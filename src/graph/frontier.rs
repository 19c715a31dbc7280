//! The entries that wait to be taken. Which comes out next is what tells the searches apart.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// What a priority queue sorts by, lowest first.
pub type Priority = (u64, u64);

/// Holds entries by their numbers, which rise in the order that they were added.
pub enum Frontier {
    Queue(VecDeque<usize>),
    Stack(Vec<usize>),
    /// Of equal priorities, the lowest number comes first.
    PriorityQueue(BinaryHeap<Reverse<(Priority, usize)>>),
}

impl Frontier {
    pub fn add(&mut self, entry: usize, priority: Priority) {
        match self {
            Self::Queue(queue) => queue.push_back(entry),
            Self::Stack(stack) => stack.push(entry),
            Self::PriorityQueue(heap) => heap.push(Reverse((priority, entry))),
        }
    }

    pub fn take_next(&mut self) -> Option<usize> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::PriorityQueue(heap) => heap.pop().map(|Reverse((_, entry))| entry),
        }
    }
}
