//! Check: a program's output and search, and the mistakes that would explain them.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::problem::throw;
use super::{Thrown, from_js, to_js};
use crate::check::{self, Mistake, Task, TaskInput};
use crate::parse::{self, Cause};
use crate::three_jugs::ThreeJugs;

#[wasm_bindgen(typescript_custom_section)]
const PLAIN_TYPES: &str = "
/** Amounts for A, B and C that need not fit in the jugs. */
export type Claimed = readonly number[];
";

/// One input of a task, with the text that a program reads.
#[derive(Serialize, Tsify)]
pub struct Posed {
    task: Task,
    jugs: ThreeJugs,
    text: String,
}

impl From<TaskInput> for Posed {
    fn from(input: TaskInput) -> Self {
        Self { task: input.task(), jugs: input.jugs(), text: input.to_string() }
    }
}

#[wasm_bindgen(js_name = testInputs, unchecked_return_type = "Posed[]")]
pub fn test_inputs(task: Ts<Task>, is_usaco: bool) -> Thrown<JsValue> {
    let inputs = from_js(task)?.inputs(is_usaco).into_iter().map(Posed::from);
    to_js(&inputs.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = exampleInput, unchecked_return_type = "Posed | undefined")]
pub fn example_input(task: Ts<Task>, jugs: &str) -> Thrown<JsValue> {
    let example = from_js(task)?.example(parse::three_jugs(jugs).map_err(throw)?);
    to_js(&example.map(Posed::from))
}

#[wasm_bindgen(js_name = rightOutput)]
pub fn right_output(task: Ts<Task>, input: &str) -> Thrown<String> {
    from_js(task)?.read(input).map_err(throw)?.answer().map_err(throw)
}

#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose(task: Ts<Task>, input: &str, output: &str) -> Thrown<JsValue> {
    to_js(&from_js(task)?.read(input).map_err(throw)?.judge(output).map_err(throw)?)
}

#[wasm_bindgen(js_name = wayTaken, unchecked_return_type = "RouteEnd | undefined")]
pub fn way_taken(jugs: &str, states: &str, amount: &str, counted: &str) -> Thrown<JsValue> {
    let jugs = parse::three_jugs(jugs).map_err(throw)?;
    let search = check::read_states(jugs, states).map_err(throw)?;
    let amount = parse::amount(amount).map_err(throw)?;
    to_js(&counted.parse().ok().and_then(|pours| check::way_taken(jugs, &search, amount, pours)))
}

/// `sound` lists the pours that were seen to be right, as `A>B,C>A`, if the program was run here.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(jugs: &str, states: &str, has_ended: bool, sound: Option<String>) -> Thrown<JsValue> {
    let jugs = parse::three_jugs(jugs).map_err(throw)?;
    let listed = check::read_states(jugs, states).map_err(throw)?;
    if listed.is_empty() {
        return Err(throw(Cause::NotAState.at("")));
    }
    let mut review = check::review(jugs, &listed, has_ended);
    if let Some(sound) = sound {
        review.clear_pours(jugs, |pour| sound.contains(&format!("{}>{}", pour.from, pour.to)));
    }
    to_js(&review)
}

#[wasm_bindgen(js_name = withoutConsoleText)]
pub fn without_console_text(jugs: &str, text: &str) -> Thrown<String> {
    Ok(check::without_console_text(parse::three_jugs(jugs).map_err(throw)?, text))
}

/// `mistake` is an index in the list that `mistakes` gives.
#[wasm_bindgen(js_name = runMistake, unchecked_return_type = "MistakeRun | undefined")]
pub fn run_mistake(jugs: &str, mistake: usize) -> Thrown<JsValue> {
    let jugs = parse::three_jugs(jugs).map_err(throw)?;
    let mistake = Mistake::ALL.get(mistake).filter(|_| check::can_try_mistakes(jugs));
    to_js(&mistake.map(|mistake| mistake.run(jugs)))
}

#[wasm_bindgen(unchecked_return_type = "Mistake[]")]
pub fn mistakes() -> Thrown<JsValue> {
    to_js(&Mistake::ALL.as_slice())
}

#[wasm_bindgen(js_name = inputsByHand, unchecked_return_type = "ThreeJugs[]")]
pub fn inputs_by_hand() -> Thrown<JsValue> {
    to_js(&check::inputs_by_hand())
}

/// Every pour from every state of a small puzzle, to tell which of a program's numbers are states.
#[wasm_bindgen(js_name = allPours, unchecked_return_type = "Pour[]")]
pub fn all_pours(jugs: &str) -> Thrown<JsValue> {
    to_js(&check::all_pours(parse::three_jugs(jugs).map_err(throw)?))
}
