//! Which states of a level to draw, when it holds more than fit.

use std::ops::Range;

use crate::search::Trace;

/// The part of a level that is drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RowWindow {
    /// The level.
    pub level: usize,
    /// The indices drawn.
    pub drawn: Range<usize>,
    /// The state of this level on the route to the focus.
    pub on_route: Option<usize>,
}

/// Picks at most `fit` states from each level, so that the route to `focus` is among them. A level
/// that does not fit leaves one place free, for saying how many more it has.
#[must_use]
pub fn row_windows(
    trace: &Trace,
    levels: Range<usize>,
    fit: usize,
    focus: usize,
) -> Vec<RowWindow> {
    if levels.is_empty() {
        return Vec::new();
    }
    let (first, end) = (trace.level(levels.start).start, trace.level(levels.end - 1).end);
    let route = trace.ancestry(focus).skip_while(|&index| index >= end);
    let route: Vec<usize> = route.take_while(|&index| index >= first).collect();
    let window = |level| {
        let states = trace.level(level);
        let on_route = route.iter().copied().find(|index| states.contains(index));
        let width = if states.len() > fit { fit.max(2) - 1 } else { states.len() };
        let end = on_route.map_or(0, |index| index + 1).max(states.start + width);
        RowWindow { level, drawn: end - width..end, on_route }
    };
    levels.map(window).collect()
}
