//! The clock of a search whose tree is also its queue: states are poured from in the tree's order.
//! Tick 0 has the start queued. Each state then takes a tick to leave the queue, and one a move.

use std::ops::Range;

use super::{Moment, Search, Turn, Waiting, count_while};
use crate::tree::Tree;

/// The tick at which this many states have been poured from.
pub(super) fn tick_after(tree: &Tree, taken: usize) -> usize {
    taken * (tree.moves().len() + 1)
}

/// How many pours have been tried when a state is first met.
pub(super) fn pours_to_meet(tree: &Tree, index: usize) -> usize {
    let pour = tree.parent(index).zip(tree.move_to(index));
    pour.map_or(0, |(parent, step)| parent * tree.moves().len() + step + 1)
}

pub(super) fn moment(tree: &Tree, tick: usize) -> Moment {
    let Some(elapsed) = tick.checked_sub(1) else {
        return Moment { marked: 1, turns: 0, turn: None };
    };
    let moves = tree.moves().len();
    let (index, tried) = (elapsed / (moves + 1), elapsed % (moves + 1));
    Moment {
        marked: count_while(tree.size(), |at| pours_to_meet(tree, at) <= index * moves + tried),
        turns: index + 1,
        turn: Some(Turn { number: index + 1, state: tree.state(index), index: Some(index), tried }),
    }
}

pub(super) fn waiting(
    search: &dyn Search,
    moment: Moment,
    places: Range<usize>,
) -> (usize, Vec<Waiting>) {
    let queue = moment.turns..moment.marked;
    let entry = |index| Waiting {
        state: search.tree().state(index),
        is_repeat: search.different(index + 1) == search.different(index),
    };
    (queue.len(), queue.skip(places.start).take(places.len()).map(entry).collect())
}

/// When a state is queued, everything after its parent is waiting.
pub(super) fn length_with(tree: &Tree, index: usize) -> usize {
    tree.parent(index).map_or(1, |parent| index - parent)
}
