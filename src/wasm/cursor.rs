//! Positions, step sizes and kinds of search, as JavaScript writes them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::replay;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum SearchName {
    Bfs = "bfs",
    BfsLate = "bfs-late",
    Dfs = "dfs",
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum StepName {
    Level = "level",
    State = "state",
    Pour = "pour",
}

/// One of `{ level }`, `{ state, pour }`, or `{}` for the end.
#[derive(Clone, Copy, Default, Serialize, Deserialize, Tsify)]
pub struct Position {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    state: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pour: Option<usize>,
}

impl From<SearchName> for replay::SearchKind {
    fn from(name: SearchName) -> Self {
        match name {
            SearchName::BfsLate => Self::BfsLate,
            SearchName::Dfs => Self::Dfs,
            _ => Self::Bfs,
        }
    }
}

impl From<StepName> for replay::StepSize {
    fn from(name: StepName) -> Self {
        match name {
            StepName::State => Self::State,
            StepName::Pour => Self::Pour,
            _ => Self::Level,
        }
    }
}

impl From<Position> for replay::Position {
    fn from(position: Position) -> Self {
        match position {
            Position { state: Some(number), pour, .. } => Self::State(number, pour.unwrap_or(0)),
            Position { level: Some(level), .. } => Self::Level(level),
            _ => Self::End,
        }
    }
}

impl From<replay::Position> for Position {
    fn from(position: replay::Position) -> Self {
        match position {
            replay::Position::Level(level) => Self { level: Some(level), ..Self::default() },
            replay::Position::State(number, pour) => {
                Self { level: None, state: Some(number), pour: Some(pour) }
            }
            replay::Position::End => Self::default(),
        }
    }
}
