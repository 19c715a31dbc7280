//! The few objects that the page passes in. Deriving `Deserialize` would read them too, but its
//! error messages bring in the printing of floats, and that is a twentieth of the whole page.

use wasm_bindgen::JsValue;

use super::Thrown;
use crate::parse::QuestionText;
use crate::replay::{Position, StepSize};
use crate::study::Wanted;

pub trait FromJs: Sized {
    fn read(value: &JsValue) -> Option<Self>;
}

pub fn from_js<T: FromJs>(value: impl Into<JsValue>) -> Thrown<T> {
    T::read(&value.into()).ok_or_else(|| js_sys::TypeError::new("an argument is malformed").into())
}

fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
fn index(object: &JsValue, name: &str) -> Option<usize> {
    field(object, name).as_f64().map(|number| number as usize)
}

impl FromJs for QuestionText {
    fn read(value: &JsValue) -> Option<Self> {
        let text = |name| field(value, name).as_string();
        Some(Self {
            jugs: text("jugs")?,
            start: text("start"),
            tap: field(value, "tap").is_truthy(),
            drain: field(value, "drain").is_truthy(),
            any: text("any"),
            goal: text("goal"),
            total: text("total"),
        })
    }
}

impl FromJs for Position {
    fn read(value: &JsValue) -> Option<Self> {
        if value.is_string() {
            return Some(Self::End);
        }
        index(value, "level").map(Self::Level).or_else(|| {
            let pair = field(value, "state");
            Some(Self::State(index(&pair, "0")?, index(&pair, "1")?))
        })
    }
}

impl FromJs for StepSize {
    fn read(value: &JsValue) -> Option<Self> {
        match value.as_string()?.as_str() {
            "level" => Some(Self::Level),
            "state" => Some(Self::State),
            "pour" => Some(Self::Pour),
            _ => None,
        }
    }
}

impl FromJs for Wanted {
    fn read(value: &JsValue) -> Option<Self> {
        Some(Self {
            search: index(value, "search")?,
            comparison: field(value, "comparison").is_truthy(),
            cheapest: field(value, "cheapest").is_truthy(),
        })
    }
}
