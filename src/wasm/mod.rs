//! The JavaScript boundary: conversions, and no logic. What crosses it keeps its name.
//!
//! Users' numbers come in as text and go through the parser, because an integer parameter would
//! silently truncate 1.5 and wrap −1.

mod check;
mod exercise;
mod graph;
mod graph_text;
mod library;
mod problem;
mod question;
mod study;
mod sweep;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::moves::Place;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[wasm_bindgen(typescript_custom_section)]
const PLAIN_TYPES: &str = "
/** One amount for each jug. */
export type State = readonly number[];
/** A jug's letter, `tap` or `drain`. */
export type Place = string;
/** The capacities of A, B and C. */
export type ThreeJugs = readonly number[];
";

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for ThreeJugs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.capacities())
    }
}

type Thrown<T> = Result<T, JsValue>;

fn from_js<T: Tsify + DeserializeOwned>(argument: Ts<T>) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(argument.into())?)
}

fn to_js(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// Amounts as a typed array.
#[expect(clippy::cast_precision_loss, reason = "each is at most 10^15, and so exact")]
fn to_array(amounts: impl Iterator<Item = u64>) -> js_sys::Float64Array {
    amounts.map(|amount| amount as f64).collect::<Vec<_>>().as_slice().into()
}
