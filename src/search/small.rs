//! Breadth-first search for the answer alone, on puzzles of a judge's size.
//!
//! Such a search meets a few dozen states, so making a tree would cost more than searching. This one
//! keeps no parents, and uses the same queue and visited set for one puzzle after another.

use super::bits::Bits;
use super::rim::{LEVELS_WITH_CORNERS, Rim};
use crate::three_jugs::ThreeJugs;

/// The longest rim that it takes.
const POINTS: usize = 1024;

#[derive(Debug)]
pub struct SmallBfs {
    queue: Box<[(u64, u64); POINTS]>,
    visited: Bits,
    amounts: Vec<u64>,
}

impl Default for SmallBfs {
    fn default() -> Self {
        Self {
            queue: Box::new([(0, 0); POINTS]),
            visited: Bits::new(POINTS as u64),
            amounts: Vec::new(),
        }
    }
}

impl SmallBfs {
    /// What C can hold while A is empty, ascending, unless the puzzle is too large.
    #[inline]
    pub fn amounts(&mut self, jugs: ThreeJugs) -> Option<&[u64]> {
        let rim = Some(Rim::new(jugs)).filter(|rim| rim.len() < POINTS as u64)?;
        let Self { queue, visited, amounts } = self;
        visited.clear(rim.len());
        visited.insert(rim.position(0, 0));
        queue[0] = (0, 0);
        let (mut taken, mut queued) = (0, 1);
        let mut pour_from = |place: usize, queued: &mut usize, is_past_corners| {
            rim.each_result(
                queue[place % POINTS],
                is_past_corners,
                #[inline(always)]
                |(a, b)| {
                    if visited.insert(rim.position(a, b)) {
                        queue[*queued % POINTS] = (a, b);
                        *queued += 1;
                    }
                },
            );
        };
        for _ in 1..LEVELS_WITH_CORNERS {
            for place in std::mem::replace(&mut taken, queued)..taken {
                pour_from(place, &mut queued, false);
            }
        }
        while taken < queued {
            pour_from(taken, &mut queued, true);
            taken += 1;
        }
        amounts.clear();
        rim.each_answer(visited, |amount| amounts.push(amount));
        Some(amounts)
    }
}
