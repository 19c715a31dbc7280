//! Text that is pasted in place of an output, or together with a list of states.

use super::printed_amounts;
use super::states::{claimed, filled_lines, read_state};
use crate::three_jugs::ThreeJugs;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum Pasted {
    Crash,
    Source,
    /// An output with an editor's own lines round it.
    Console,
}

/// A crash comes first, because its report quotes source.
const SIGNS: [(Pasted, &str); 3] = [
    (
        Pasted::Crash,
        "Traceback (most|Error: |Exception in thread|Segmentation fault|panicked at|terminate called",
    ),
    (Pasted::Source, "input(|sys.stdin|print(|import |#include|main(|def "),
    (
        Pasted::Console,
        "exit code|exited with|Process exited|Process returned|종료 코드|Press any key",
    ),
];

impl Pasted {
    pub(super) fn recognise(text: &str) -> Option<Self> {
        let fits = |(_, signs): &(Self, &str)| signs.split('|').any(|sign| text.contains(sign));
        SIGNS.into_iter().find(fits).map(|(pasted, _)| pasted)
    }
}

fn is_input(jugs: ThreeJugs, line: &str) -> bool {
    printed_amounts(line) == jugs.capacities()
}

fn begins_search(jugs: ThreeJugs, line: &str) -> bool {
    let start = claimed(jugs.puzzle().start());
    read_state(jugs, line).is_ok_and(|first| first.from.unwrap_or(first.state) == start)
}

/// Whether a last line is the program's output, right or wrong, and not one more state.
fn is_output(jugs: ThreeJugs, line: &str, state_above: &str) -> bool {
    let amounts = printed_amounts(line);
    let word_count = |text: &str| text.split_whitespace().count();
    let is_plain = amounts.len() == word_count(line);
    let is_unlike_state = word_count(line) != word_count(state_above);
    is_plain && (is_unlike_state || jugs.answer().iter().eq(amounts))
}

/// Whether a line is a shell's prompt, with nothing typed after it.
fn is_prompt(line: &str) -> bool {
    line.trim_end().ends_with(['$', '%', '#', '>'])
}

/// The states in text that was copied from a console, which also shows the command and the typed
/// input above them, and the output, the editor's own lines and a prompt below.
pub fn without_console_text(jugs: ThreeJugs, text: &str) -> String {
    let is_editors = |line: &&str| Pasted::recognise(line) == Some(Pasted::Console);
    let mut lines: Vec<&str> = filled_lines(text).filter(|line| !is_editors(line)).collect();
    // Lines that are no states go only if the search begins below them, so that none of it is lost.
    if let Some(first) = lines.iter().position(|line| read_state(jugs, line).is_ok())
        && (is_input(jugs, lines[first]) || begins_search(jugs, lines[first]))
    {
        lines.drain(..first);
    }
    if let [_, .., last] = lines[..]
        && is_prompt(last)
    {
        lines.pop();
    }
    // A search that starts with every jug full also begins with the input's numbers.
    if let [first, second, ..] = lines[..]
        && is_input(jugs, first)
        && begins_search(jugs, second)
    {
        lines.remove(0);
    }
    if let [.., above, last] = lines[..]
        && is_output(jugs, last, above)
    {
        lines.pop();
    }
    lines.join("\n")
}
