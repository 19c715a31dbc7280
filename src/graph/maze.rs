//! A maze: its form in a link, its edits and its graph.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::plain::{Edge, Graph};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 64;
const MUD_COST: u64 = 5;

/// A cell's place in reading order: `row * columns + column`.
pub type Cell = usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Open,
    Wall,
    Mud,
    Start,
    Goal,
}

impl Tile {
    pub fn of_letter(letter: char) -> Option<Self> {
        [Self::Open, Self::Wall, Self::Mud, Self::Start, Self::Goal]
            .into_iter()
            .find(|tile| tile.letter() == letter.to_ascii_lowercase())
    }

    pub fn letter(self) -> char {
        match self {
            Self::Open => 'o',
            Self::Wall => 'x',
            Self::Mud => 'm',
            Self::Start => 's',
            Self::Goal => 'g',
        }
    }
}

/// Why a text is not a maze. Rows are counted from 0, as the page counts them.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "code", rename_all = "camelCase"))]
pub enum MazeError {
    #[error("the maze is {rows} by {columns}, and the limit is {MAX_SIDE} by {MAX_SIDE}")]
    TooLarge { rows: usize, columns: usize },
    #[error("row {row} has {letter:?}, which is not one of o, x, m, s and g")]
    UnknownLetter { row: usize, letter: String },
    #[error("row {row} has {given} cells, and row 0 has {wanted}")]
    Ragged { row: usize, given: usize, wanted: usize },
    #[error("a maze needs one start, and this has {given}")]
    StartCount { given: usize },
    #[error("a maze needs one goal, and this has {given}")]
    GoalCount { given: usize },
    #[error("a maze needs two cells that are not walls")]
    NoRoom,
}

/// A rectangle of tiles with one start and one goal. Its text is its rows, joined by `-`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Maze {
    tiles: Vec<Tile>,
    columns: usize,
    start: Cell,
    goal: Cell,
}

impl Maze {
    pub(super) fn of_tiles(tiles: Vec<Tile>, columns: usize) -> Result<Self, MazeError> {
        let start =
            only_cell_with(Tile::Start, &tiles).map_err(|given| MazeError::StartCount { given })?;
        let goal =
            only_cell_with(Tile::Goal, &tiles).map_err(|given| MazeError::GoalCount { given })?;
        Ok(Self { tiles, columns, start, goal })
    }

    /// Where there is no start or no goal, the first or the last open cell becomes it.
    pub(super) fn with_marks(mut tiles: Vec<Tile>, columns: usize) -> Result<Self, MazeError> {
        let is_free = |tile: &Tile| matches!(tile, Tile::Open | Tile::Mud);
        if !tiles.contains(&Tile::Start) {
            let first = tiles.iter().position(is_free).ok_or(MazeError::NoRoom)?;
            tiles[first] = Tile::Start;
        }
        if !tiles.contains(&Tile::Goal) {
            let last = tiles.iter().rposition(is_free).ok_or(MazeError::NoRoom)?;
            tiles[last] = Tile::Goal;
        }
        Self::of_tiles(tiles, columns)
    }

    /// The maze cut off, or filled out with open cells, at its right and its bottom.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self, MazeError> {
        check_size(rows, columns)?;
        let tile_at = |cell: Cell| {
            let (row, column) = (cell / columns, cell % columns);
            let old = self.tiles.get(row * self.columns + column).filter(|_| column < self.columns);
            old.copied().unwrap_or(Tile::Open)
        };
        Self::with_marks((0..rows * columns).map(tile_at).collect(), columns)
    }

    /// The cells one step away: up, right, down, left.
    fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let column = cell % self.columns;
        let up = cell.checked_sub(self.columns);
        let right = (column + 1 < self.columns).then(|| cell + 1);
        let down = Some(cell + self.columns).filter(|&below| below < self.tiles.len());
        let left = (column > 0).then(|| cell - 1);
        [up, right, down, left].into_iter().flatten()
    }

    /// The steps to the goal if there were no walls: the Manhattan distance.
    fn estimate(&self, cell: Cell) -> u64 {
        let down = (cell / self.columns).abs_diff(self.goal / self.columns);
        let across = (cell % self.columns).abs_diff(self.goal % self.columns);
        (down + across) as u64
    }

    /// Its vertices are the cells that are not walls, in reading order. An edge costs what it enters.
    pub fn graph(&self) -> Graph {
        let cells: Vec<Cell> =
            (0..self.tiles.len()).filter(|&cell| self.tiles[cell] != Tile::Wall).collect();
        let mut vertex_of = vec![None; self.tiles.len()];
        for (vertex, &cell) in cells.iter().enumerate() {
            vertex_of[cell] = Some(vertex);
        }
        let mut edges = Vec::new();
        for (from, &cell) in cells.iter().enumerate() {
            for next in self.beside(cell) {
                let cost = if self.tiles[next] == Tile::Mud { MUD_COST } else { 1 };
                let number = edges.len();
                edges.extend(vertex_of[next].map(|to| Edge { from, to, cost, number }));
            }
        }
        let mut graph = Graph::new(cells.len(), edges);
        graph.start = vertex_of[self.start].unwrap_or(0);
        graph.goals.extend(vertex_of[self.goal]);
        graph.estimates = cells.iter().map(|&cell| self.estimate(cell)).collect();
        graph
    }

    /// Puts a tile on a cell. The start or the goal moves there, and leaves open ground behind.
    /// Nothing happens outside the maze, on the start or the goal, or if either would enter a wall.
    pub fn put(&mut self, tile: Tile, cell: Cell) {
        let Some(&old) = self.tiles.get(cell) else { return };
        let moved = match (tile, old) {
            (_, Tile::Start | Tile::Goal) | (Tile::Start | Tile::Goal, Tile::Wall) => return,
            (Tile::Start, _) => Some(&mut self.start),
            (Tile::Goal, _) => Some(&mut self.goal),
            (Tile::Open | Tile::Wall | Tile::Mud, _) => None,
        };
        if let Some(place) = moved {
            self.tiles[*place] = Tile::Open;
            *place = cell;
        }
        self.tiles[cell] = tile;
    }
}

pub(super) fn check_size(rows: usize, columns: usize) -> Result<(), MazeError> {
    if rows > MAX_SIDE || columns > MAX_SIDE {
        return Err(MazeError::TooLarge { rows, columns });
    }
    Ok(())
}

/// Where the only such tile is, or else how many there are.
fn only_cell_with(wanted: Tile, tiles: &[Tile]) -> Result<Cell, usize> {
    let count = tiles.iter().filter(|&&tile| tile == wanted).count();
    tiles.iter().position(|&tile| tile == wanted).filter(|_| count == 1).ok_or(count)
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let lines: Vec<&str> = text.split('-').collect();
        let widths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
        let columns = widths.iter().copied().max().unwrap_or(0);
        check_size(lines.len(), columns)?;
        let mut tiles = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            for letter in line.chars() {
                let unknown = || MazeError::UnknownLetter { row, letter: letter.into() };
                tiles.push(Tile::of_letter(letter).ok_or_else(unknown)?);
            }
            if widths[row] != widths[0] {
                return Err(MazeError::Ragged { row, given: widths[row], wanted: widths[0] });
            }
        }
        Self::of_tiles(tiles, columns)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            if cell > 0 && cell % self.columns == 0 {
                out.write_char('-')?;
            }
            out.write_char(tile.letter())?;
        }
        Ok(())
    }
}
