//! Check: a pasted output, and the mistakes that would explain it.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::card::Flow;
use super::problem::throw;
use super::{Thrown, to_js};
use crate::check::{self, Mistake, inputs_by_hand, telling_input};
use crate::parse;
use crate::three_jugs::ThreeJugs;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MistakeName {
    LeavesOutZero,
    ThreePoursDeep,
    SkipsStart,
    VisitedByC,
    OnlyWhenAllFits,
    IgnoresEmptyA,
    LosesOverflow,
}

impl From<Mistake> for MistakeName {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::LeavesOutZero => Self::LeavesOutZero,
            Mistake::ThreePoursDeep => Self::ThreePoursDeep,
            Mistake::SkipsStart => Self::SkipsStart,
            Mistake::VisitedByC => Self::VisitedByC,
            Mistake::OnlyWhenAllFits => Self::OnlyWhenAllFits,
            Mistake::IgnoresEmptyA => Self::IgnoresEmptyA,
            Mistake::LosesOverflow => Self::LosesOverflow,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Sample {
    smallest: Vec<u64>,
    count: u64,
}

impl From<check::Sample> for Sample {
    fn from(check::Sample { smallest, count }: check::Sample) -> Self {
        Self { smallest, count }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    is_right: bool,
    missing: Sample,
    extra: Sample,
    repeated: Sample,
    out_of_order: Option<(u64, u64)>,
    stray_text: Option<String>,
    has_many_lines: bool,
    /// Absent if the puzzle is too large to try them on.
    mistakes: Option<Vec<MistakeName>>,
    /// An input that tells those mistakes apart, and what each prints for it.
    telling: Option<(Vec<u64>, Vec<Vec<u64>>)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramStep {
    /// Absent for the start.
    flow: Option<Flow>,
    amounts: Vec<u64>,
    is_queued: bool,
    recorded: Option<u64>,
}

impl From<check::ProgramStep> for ProgramStep {
    fn from(step: check::ProgramStep) -> Self {
        Self {
            flow: step.pour.map(|(before, pour)| Flow::new(&before, pour)),
            amounts: step.state.to_vec(),
            is_queued: step.is_queued,
            recorded: step.recorded,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MistakeRun {
    name: MistakeName,
    /// The right search's step and the faulty one's, up to where they part.
    steps: Vec<(ProgramStep, ProgramStep)>,
    does_part: bool,
    /// A small puzzle that this mistake gets wrong.
    exposed_by: Option<Vec<u64>>,
}

fn read(jugs: &str) -> Thrown<ThreeJugs> {
    parse::three_jugs(jugs).map_err(throw)
}

#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose(jugs: &str, output: &str) -> Thrown<JsValue> {
    let found = check::diagnose(read(jugs)?, output).map_err(throw)?;
    let telling = found.mistakes.as_ref().filter(|all| all.len() > 1).and_then(|mistakes| {
        let input = telling_input(mistakes)?;
        Some((
            input.capacities().to_vec(),
            mistakes.iter().map(|mistake| mistake.output(input)).collect(),
        ))
    });
    to_js(&Diagnosis {
        is_right: found.is_right(),
        missing: found.missing.into(),
        extra: found.extra.into(),
        repeated: found.repeated.into(),
        out_of_order: found.out_of_order,
        stray_text: found.stray_text,
        has_many_lines: found.has_many_lines,
        mistakes: found.mistakes.map(|mistakes| mistakes.into_iter().map(Into::into).collect()),
        telling,
    })
}

/// The mistake at this place in the list of seven, beside the right search.
#[wasm_bindgen(js_name = runMistake, unchecked_return_type = "MistakeRun | undefined")]
pub fn run_mistake(jugs: &str, place: usize) -> Thrown<JsValue> {
    let jugs = read(jugs)?;
    let mistake = Mistake::ALL.get(place).filter(|_| check::can_try_mistakes(jugs));
    to_js(&mistake.map(|&mistake| {
        let steps = mistake.beside_right(jugs);
        MistakeRun {
            name: mistake.into(),
            does_part: steps.last().is_some_and(|step| step.right != step.wrong),
            steps: steps.into_iter().map(|step| (step.right.into(), step.wrong.into())).collect(),
            exposed_by: telling_input(&[mistake]).map(|input| input.capacities().to_vec()),
        }
    }))
}

#[wasm_bindgen(js_name = mistakeNames, unchecked_return_type = "MistakeName[]")]
pub fn mistake_names() -> Thrown<JsValue> {
    to_js(&Mistake::ALL.map(MistakeName::from).as_slice())
}

#[wasm_bindgen(js_name = tellingInputs, unchecked_return_type = "number[][]")]
pub fn telling_inputs() -> Thrown<JsValue> {
    to_js(&inputs_by_hand().iter().map(|jugs| jugs.capacities().to_vec()).collect::<Vec<_>>())
}
