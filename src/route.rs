//! A sequence of moves from the start.

use crate::moves::Pour;
use crate::puzzle::Puzzle;

/// The moves of a solution. It keeps a byte for each, and works out the states on request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    puzzle: Box<Puzzle>,
    moves: Vec<u8>,
}

impl Route {
    /// Takes indices into the puzzle's moves, last move first.
    #[expect(clippy::cast_possible_truncation, reason = "a puzzle has at most 42 moves")]
    pub(crate) fn from_last(puzzle: &Puzzle, moves: impl Iterator<Item = usize>) -> Self {
        let mut moves: Vec<u8> = moves.map(|index| index as u8).collect();
        moves.reverse();
        Self { puzzle: Box::new(*puzzle), moves }
    }

    /// How many moves it takes.
    #[must_use]
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether the start was already the goal.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Each move, with the water that it carries and the state that it leaves.
    pub fn pours(&self) -> impl Iterator<Item = Pour> {
        let moves = self.puzzle.moves();
        self.moves.iter().scan(self.puzzle.start(), move |state, &index| {
            let pour = self.puzzle.pour(*state, moves[usize::from(index)]);
            *state = pour.state;
            Some(pour)
        })
    }

    /// The water carried by all the moves, fills and emptyings included.
    #[must_use]
    pub fn poured(&self) -> u128 {
        self.pours().map(|pour| u128::from(pour.amount)).sum()
    }
}
