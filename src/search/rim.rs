//! The fast path of the three-jug question.
//!
//! After any pour some jug is empty or full, so every state lies on the rim of a polygon in the
//! (a, b) plane. One bit for each point of that rim is a visited set linear in the capacities.

use super::bits::Bits;
use super::state_list::{StateList, Visited, make_room, narrow};
use super::{Trace, close_level};
use crate::limits::MAX_STATES;
use crate::moves::poured;
use crate::puzzle::Puzzle;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

#[derive(Debug, Clone, Copy)]
pub(super) struct Rim {
    /// The most that A can get, which is less than its capacity where C is the smaller jug.
    most_a: u64,
    most_b: u64,
    water: u64,
}

impl Rim {
    /// The rim of a three-jug question, if it is short enough for a bit set.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let [a, b, water] = ThreeJugs::of(puzzle)?.capacities();
        let rim = Self { most_a: a.min(water), most_b: b.min(water), water };
        (rim.len() <= Bits::MAX_LEN).then_some(rim)
    }

    pub fn len(self) -> u64 {
        2 * (self.most_a + self.most_b) + 1
    }

    pub fn holds(self, state: &State) -> bool {
        let (a, b) = (state[0], state[1]);
        let is_on_edge = state.contains(&0) || a == self.most_a || b == self.most_b;
        a <= self.most_a && b <= self.most_b && is_on_edge
    }

    /// Numbers the rim's points. The rim is two paths between the same two corners, and along
    /// each of them b − a only grows.
    #[inline]
    pub fn position(self, a: u64, b: u64) -> u64 {
        let is_near_side = a == 0 || b == 0;
        let along = self.most_a + b - a;
        if is_near_side { along } else { self.most_a + self.most_b + along }
    }

    /// Visits the results of the six pours, in the order of [`Puzzle::moves`].
    ///
    /// Spelled out on scalars, this is many times as fast as a loop over jugs.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the six visits must be unrolled")]
    fn each_pour(self, a: u64, b: u64, mut visit: impl FnMut(u64, u64)) {
        let c = self.water - a - b;
        let (a_to_b, b_to_a) = (poured(a, self.most_b - b), poured(b, self.most_a - a));
        visit(a - a_to_b, b + a_to_b);
        visit(0, b);
        visit(a + b_to_a, b - b_to_a);
        visit(a, 0);
        visit(a + poured(c, self.most_a - a), b);
        visit(a, b + poured(c, self.most_b - b));
    }
}

/// Expands states until `stop`. Gives false, having done nothing, if the trace has no rim.
pub(super) fn advance(trace: &mut Trace, expanded: &mut usize, stop: usize) -> bool {
    let Trace { states, parents, level_ends, .. } = trace;
    let StateList { packing, words, visited: Visited::Rim(rim, bits) } = states else {
        return false;
    };
    let (rim, mask_a, shift_b) = (*rim, packing.fields[0].mask, packing.fields[1].shift);
    let mut next = *expanded;
    while next < stop.min(words.len()) && words.len() <= MAX_STATES {
        let key = words[next];
        make_room(words, 1);
        make_room(parents, 1);
        rim.each_pour(
            key & mask_a,
            key >> shift_b,
            #[inline(always)]
            |a, b| {
                if bits.insert(rim.position(a, b)) {
                    words.push(a | b << shift_b);
                    parents.push(narrow(next));
                }
            },
        );
        next += 1;
        close_level(level_ends, next, words.len());
    }
    *expanded = next;
    true
}

/// Reads the answer, already in order, off the edge where A is empty.
pub(super) fn answer(trace: &Trace) -> Option<Vec<u64>> {
    let Visited::Rim(rim, bits) = &trace.states.visited else { return None };
    let (first, last) = (rim.position(0, 0), rim.position(0, rim.most_b));
    let mut amounts = Vec::with_capacity(trace.state_count() / 2 + 1);
    bits.each_descending(first, last, |position| amounts.push(rim.water - (position - first)));
    Some(amounts)
}
