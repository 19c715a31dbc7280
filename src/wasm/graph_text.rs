//! Reading and editing mazes and typed graphs. Each crosses the boundary as its text.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Thrown, to_js};
use crate::graph::{self, GraphError, Maze, MazeError, Tile, TypedGraph};

/// For text that `maze_error` has passed. Any other is a fault of the caller's.
pub(super) fn maze_of(text: &str) -> Thrown<Maze> {
    text.parse().map_err(|error: MazeError| JsError::new(&error.to_string()).into())
}

#[wasm_bindgen(js_name = mazeError, unchecked_return_type = "MazeError | undefined")]
pub fn maze_error(text: &str) -> Thrown<JsValue> {
    to_js(&text.parse::<Maze>().err())
}

/// Puts the tile with this letter on each cell in turn.
#[wasm_bindgen(js_name = editMaze)]
pub fn edit_maze(text: &str, letter: char, cells: &[usize]) -> Thrown<String> {
    let mut maze = maze_of(text)?;
    let tile = Tile::of_letter(letter).ok_or_else(|| JsError::new("no tile has that letter"))?;
    for &cell in cells {
        maze.put(tile, cell);
    }
    Ok(maze.to_string())
}

#[derive(Serialize, Tsify)]
pub struct MazeReading {
    /// Each character, and the letter of the tile that it was taken for.
    symbols: Vec<(String, Option<String>)>,
    /// The form for a link. With neither this nor an error, a symbol has no meaning yet.
    plain: Option<String>,
    error: Option<MazeError>,
}

fn maze_reading(graph::MazeReading { symbols, maze }: graph::MazeReading) -> Thrown<JsValue> {
    let pair = |symbol: graph::Symbol| {
        (symbol.character.into(), symbol.tile.map(|tile| tile.letter().into()))
    };
    to_js(&MazeReading {
        symbols: symbols.into_iter().map(pair).collect(),
        plain: maze.iter().flatten().next().map(Maze::to_string),
        error: maze.and_then(Result::err),
    })
}

/// Each of the `characters` is taken for the tile whose letter has the same place in `letters`.
#[wasm_bindgen(js_name = readMaze, unchecked_return_type = "MazeReading")]
pub fn read_maze(text: &str, characters: &str, letters: &str) -> Thrown<JsValue> {
    let chosen: Vec<_> =
        characters.chars().zip(letters.chars().filter_map(Tile::of_letter)).collect();
    maze_reading(graph::read_maze(text, &chosen))
}

#[wasm_bindgen(js_name = resizeMaze, unchecked_return_type = "MazeReading")]
pub fn resize_maze(text: &str, rows: usize, columns: usize) -> Thrown<JsValue> {
    let maze = Some(maze_of(text)?.resized(rows, columns));
    maze_reading(graph::MazeReading { symbols: Vec::new(), maze })
}

#[derive(Serialize, Tsify)]
pub struct GraphReading {
    /// The form for a link.
    plain: Option<String>,
    error: Option<GraphError>,
}

#[wasm_bindgen(js_name = readGraph, unchecked_return_type = "GraphReading")]
pub fn read_graph(text: &str) -> Thrown<JsValue> {
    let read = TypedGraph::read(text);
    to_js(&GraphReading { plain: read.as_ref().ok().map(ToString::to_string), error: read.err() })
}
