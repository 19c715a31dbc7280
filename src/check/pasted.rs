//! Text that is pasted in place of an output.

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
