//! The fast path of the three-jug question.
//!
//! After any pour some jug is empty or full, so every state lies on the rim of a polygon in the
//! (a, b) plane. One bit for each point of that rim is a visited set linear in the capacities.

use super::bits::Bits;
use crate::moves::poured;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// Every corner of the rim is at most two pours from the start.
pub(super) const LEVELS_WITH_CORNERS: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Rim {
    /// The most that A can get, which is less than its capacity where C is the smaller jug.
    most_a: u64,
    most_b: u64,
    water: u64,
}

impl Rim {
    #[inline]
    pub fn new(jugs: ThreeJugs) -> Self {
        let [a, b, water] = jugs.capacities();
        Self { most_a: a.min(water), most_b: b.min(water), water }
    }

    pub fn len(self) -> u64 {
        2 * (self.most_a + self.most_b) + 1
    }

    pub fn holds(self, state: &State) -> bool {
        let a = state[0];
        let b = state[1];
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

    /// Reads the answer, already in order, off the edge where A is empty.
    pub fn each_answer(self, visited: &Bits, mut visit: impl FnMut(u64)) {
        let first = self.position(0, 0);
        let last = self.position(0, self.most_b);
        visited.each_descending(first, last, |position| visit(self.water - (position - first)));
    }

    /// The results of the six pours, in the order of `Puzzle::moves`. Spelled out on scalars,
    /// they are many times as fast as a loop over jugs. C always has room.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "results that are not used must not be worked out")]
    fn pours(self, a: u64, b: u64) -> [(u64, u64); 6] {
        let c = self.water - a - b;
        let room_a = self.most_a - a;
        let room_b = self.most_b - b;
        let a_to_b = poured(a, room_b);
        let b_to_a = poured(b, room_a);
        [
            (a - a_to_b, b + a_to_b),
            (0, b),
            (a + b_to_a, b - b_to_a),
            (a, 0),
            (a + poured(c, room_a), b),
            (a, b + poured(c, room_b)),
        ]
    }

    /// The two pours that cross the map from a state that is no corner: those into its empty jug,
    /// or out of its full one. The other four change nothing or end in a corner.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "four of the six results must not be worked out")]
    fn crossings(self, a: u64, b: u64) -> [(u64, u64); 2] {
        let [a_to_b, a_to_c, b_to_a, b_to_c, c_to_a, c_to_b] = self.pours(a, b);
        match (a, b) {
            (0, _) => [b_to_a, c_to_a],
            (_, 0) => [a_to_b, c_to_b],
            _ if a == self.most_a => [a_to_b, a_to_c],
            _ if b == self.most_b => [b_to_a, b_to_c],
            _ => [a_to_c, b_to_c],
        }
    }

    /// Visits the results that may be new.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the visits must be unrolled")]
    pub fn each_result(
        self,
        (a, b): (u64, u64),
        is_past_corners: bool,
        mut visit: impl FnMut((u64, u64)),
    ) {
        if is_past_corners {
            let [first, second] = self.crossings(a, b);
            visit(first);
            visit(second);
        } else {
            let [a_to_b, a_to_c, b_to_a, b_to_c, c_to_a, c_to_b] = self.pours(a, b);
            visit(a_to_b);
            visit(a_to_c);
            visit(b_to_a);
            visit(b_to_c);
            visit(c_to_a);
            visit(c_to_b);
        }
    }
}
