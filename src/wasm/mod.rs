//! The JavaScript boundary: conversions, and no logic.
//!
//! Users' numbers come in as text and go through the parser, because an integer parameter would
//! silently truncate 1.5 and wrap −1.

mod card;
mod check;
mod cursor;
mod exercise;
mod explain;
mod frame;
mod library;
mod problem;
mod question;
mod session;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The global clock, which browsers and Node.js both have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

type Thrown<T> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Amounts as a typed array. Each is at most 10^15, and so exact.
#[expect(clippy::cast_precision_loss, reason = "see above")]
fn to_array(amounts: impl Iterator<Item = u64>) -> js_sys::Float64Array {
    amounts.map(|amount| amount as f64).collect::<Vec<_>>().as_slice().into()
}
