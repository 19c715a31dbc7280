//! Check: a pasted output, and the mistakes that would explain it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::{Thrown, from_js, to_js};
use crate::check::{self, Mistake, inputs_by_hand};
use crate::parse;

#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose(jugs: &str, output: &str) -> Thrown<JsValue> {
    to_js(&check::diagnose(parse::three_jugs(jugs).map_err(throw)?, output).map_err(throw)?)
}

#[wasm_bindgen(js_name = runMistake, unchecked_return_type = "MistakeRun | undefined")]
pub fn run_mistake(jugs: &str, mistake: Ts<Mistake>) -> Thrown<JsValue> {
    let (jugs, mistake) = (parse::three_jugs(jugs).map_err(throw)?, from_js::<Mistake>(mistake)?);
    to_js(&check::can_try_mistakes(jugs).then(|| mistake.run(jugs)))
}

#[wasm_bindgen(unchecked_return_type = "Mistake[]")]
pub fn mistakes() -> Thrown<JsValue> {
    to_js(&Mistake::ALL.as_slice())
}

#[wasm_bindgen(js_name = inputsByHand, unchecked_return_type = "ThreeJugs[]")]
pub fn telling_inputs() -> Thrown<JsValue> {
    to_js(&inputs_by_hand())
}
