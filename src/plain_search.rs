//! Breadth-first search, written to be read. Every faster search here is tested against this one.

use std::collections::{HashSet, VecDeque};

use crate::puzzle::Puzzle;
use crate::state::State;

/// Every state that pours can reach, each with the fewest pours that it takes, nearest first.
///
/// ```
/// use three_jugs::Puzzle;
/// use three_jugs::internals::breadth_first;
///
/// let reached = breadth_first(&Puzzle::new(&[8, 9, 10])?);
/// let with_a_empty = reached.iter().filter(|(state, _)| state[0] == 0);
/// let in_c: Vec<(u64, usize)> = with_a_empty.map(|&(state, pours)| (state[2], pours)).collect();
/// assert_eq!(in_c, [(10, 0), (1, 1), (2, 2), (8, 3), (9, 3)]);
/// # Ok::<(), three_jugs::Error>(())
/// ```
pub fn breadth_first(puzzle: &Puzzle) -> Vec<(State, usize)> {
    let (start, moves) = (puzzle.start(), puzzle.moves());
    let mut queue = VecDeque::from([(start, 0)]);
    let mut visited = HashSet::from([start]);
    let mut reached = Vec::new();

    // The queue is first in, first out, so a whole level is taken before any of the next.
    while let Some((state, level)) = queue.pop_front() {
        reached.push((state, level));
        for &step in &moves {
            let next = puzzle.pour(state, step).state;
            // A state seen before is thrown away. That is why the queue runs empty in the end.
            if visited.insert(next) {
                queue.push_back((next, level + 1));
            }
        }
    }
    reached
}
