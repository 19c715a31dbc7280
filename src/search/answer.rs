//! The three-jug question answered by searching.

use super::{Search, Trace, rim};
use crate::error::Error;
use crate::shortcut::check_searchable;
use crate::three_jugs::ThreeJugs;

/// Searches to the end, and now and then reports how many states it has met.
///
/// # Errors
/// If the puzzle has more states than a search may hold.
pub fn search_all(jugs: ThreeJugs, mut report: impl FnMut(usize)) -> Result<Trace, Error> {
    check_searchable(jugs)?;
    let mut search = Search::new(&jugs.puzzle());
    loop {
        search.advance(1 << 16)?;
        if search.is_finished() {
            return Ok(search.trace);
        }
        report(search.trace.state_count());
    }
}

/// What C can hold while A is empty, ascending.
///
/// # Errors
/// If the puzzle has more states than a search may hold.
pub fn search_answer(jugs: ThreeJugs, report: impl FnMut(usize)) -> Result<Vec<u64>, Error> {
    let trace = search_all(jugs, report)?;
    Ok(rim::answer(&trace).unwrap_or_else(|| {
        let mut amounts = Vec::new();
        trace.states.each_answer(0..trace.state_count(), |_, amount| amounts.push(amount));
        amounts.sort_unstable();
        amounts
    }))
}
