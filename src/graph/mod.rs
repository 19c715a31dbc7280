//! Graphs that are small enough to draw whole, and the one logged search that runs on them all.
//!
//! A maze, a typed list of edges and a small jug puzzle each build a [`Graph`]. Any moment of a
//! search is then a filter over its log.

mod frontier;
mod jugs;
mod maze;
mod maze_text;
mod moment;
mod plain;
mod search;
mod typed;
mod typed_line;

pub use jugs::{JugGraph, MOST_STATES_BY_HAND};
pub use maze::{Cell, MAX_SIDE, Maze, MazeError, Tile};
pub use maze_text::{MazeReading, Symbol, read_maze};
pub use moment::{GraphProgress, Moment, Status};
pub use plain::{Edge, Graph, MOST_EDGES, MOST_VERTICES, Vertex, written};
pub use search::{Entry, Event, GraphSearch, Strategy, Try, TryOutcome};
pub use typed::{TypedEdge, TypedGraph};
pub use typed_line::{GraphCause, GraphError};

/// Text that is copied from Markdown stands between lines that begin so.
const FENCE: &str = "```";
