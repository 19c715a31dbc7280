//! A program's search: the report on it, and the link that shows it.

use std::io::{self, Write};

use three_jugs::ThreeJugs;
use three_jugs::internals::check::{
    Claimed, Diagnosis, Fault, Flaw, MOST_FOLLOWED, PrintedState, Review, claimed, review,
};

use crate::output::{counted, joined};

/// The page takes a fragment of 8 KiB, and the other keys need little of it.
const LINKED_BYTES: usize = 7500;

pub fn tuple(state: Claimed) -> String {
    format!("({})", joined(state, ","))
}

pub fn flaw_text(flaw: Flaw) -> String {
    match flaw {
        Flaw::BelowZero { jug } => format!("{jug} is below 0."),
        Flaw::Overfull { jug, capacity } => format!("{jug} is overfull: it holds only {capacity}."),
        Flaw::WaterMade { amount } => format!("Water is made: {amount} more than there was."),
        Flaw::WaterLost { amount } => format!("Water is lost: {amount} less than there was."),
        Flaw::StoppedEarly { from, to } => {
            format!("The pour stopped early, with water in {from} and room in {to}.")
        }
    }
}

fn fault_text(fault: &Fault) -> String {
    match fault {
        Fault::Impossible { state, from, pour, flaws, .. } => {
            let source = from.map_or("any earlier state".to_owned(), tuple);
            let finding = format!("no pour gives {} from {source}.", tuple(*state));
            let right =
                pour.map(|pour| format!("{}→{} should give {}.", pour.from, pour.to, pour.state));
            let flaws = flaws.iter().copied().map(flaw_text);
            joined([finding].into_iter().chain(right).chain(flaws), " ")
        }
        Fault::Missing { pour } => format!(
            "{} is never reached. Pouring {}→{} from {} gives it.",
            pour.state,
            pour.from,
            pour.to,
            pour.before()
        ),
        Fault::Endless { state, times } => format!(
            "{} comes up again and again ({times} times so far). Either states are not being marked \
             as visited, or this one never leaves the queue.",
            tuple(*state)
        ),
    }
}

/// What a state that no pour gives can be compared with, and the task that tells which pour gave it.
fn write_results(fault: &Fault, out: &mut impl Write) -> io::Result<()> {
    let Fault::Impossible { from, right, own, .. } = fault else { return Ok(()) };
    if let Some(from) = from.map(tuple) {
        writeln!(out, "From {from}, the six pours give:")?;
        for pour in right {
            writeln!(out, "  {}→{} {}", pour.from, pour.to, pour.state)?;
        }
        writeln!(
            out,
            "Your program lists from it: {}",
            joined(own.iter().copied().map(tuple), " ")
        )?;
    }
    writeln!(out, "The task pours tests each pour alone: jugs test --task pours")
}

/// `amounts` is what was found of the amounts that the program printed, if that was its task.
pub fn write_review(
    review: &Review,
    amounts: Option<&Diagnosis>,
    out: &mut impl Write,
) -> io::Result<()> {
    let states = counted(review.different, "state");
    if review.is_cut {
        writeln!(out, "Only the first {MOST_FOLLOWED} lines of states were followed.")?;
    }
    if let Some(fault) = &review.fault {
        writeln!(out, "First fault: {}", fault_text(fault))?;
        return write_results(fault, out);
    } else if !review.is_whole {
        writeln!(out, "The search has no fault as far as it was followed ({states}).")?;
    } else if amounts.is_some_and(|found| found.repeated.count > 0) {
        // The review allows repeats in a queue, so it cannot clear the search of this.
        writeln!(
            out,
            "The search reaches all {states}, and no other. An amount is repeated if its state is \
             taken twice, or is recorded or printed twice."
        )?;
    } else if amounts.is_none_or(|found| found.is_right) {
        writeln!(out, "The search is sound: it reaches all {states}, and no other.")?;
    } else {
        writeln!(
            out,
            "First fault: in recording or printing the amounts. The search is sound: it reaches \
             all {states}, and no other."
        )?;
    }
    match review.detour {
        None => writeln!(out, "Its order is breadth-first."),
        Some((early, pour)) => writeln!(
            out,
            "Its order is not breadth-first: {} comes before {}, which takes fewer pours.",
            tuple(early),
            tuple(claimed(pour.state))
        ),
    }
}

/// The value of the link key `states` that gives the page this same review, unless it is too long.
pub fn linked_states(jugs: ThreeJugs, found: &Review, listed: &[PrintedState]) -> Option<String> {
    let last = found.steps.last()?.place.unwrap_or(0);
    let bare = |state| PrintedState { state, from: None };
    match found.fault {
        // This report also rests on lines after the fault, so the link goes on until it has them.
        Some(Fault::Impossible { from: Some(_), .. }) => (last..listed.len())
            .map(|end| &listed[..=end])
            .map_while(|lines| Some((lines, link_value(lines.iter().copied())?)))
            .find(|(lines, _)| review(jugs, lines, true).fault == found.fault)
            .map(|(_, value)| value),
        Some(Fault::Endless { .. }) => {
            link_value(listed[..=last].iter().map(|one| bare(one.state)))
        }
        None if !found.is_whole => None,
        _ => link_value(found.steps.iter().map(|step| bare(step.state))),
    }
}

fn link_value(lines: impl Iterator<Item = PrintedState>) -> Option<String> {
    let word = |line: PrintedState| match line.from {
        Some(from) => format!("{}from{}", joined(line.state, ","), joined(from, ",")),
        None => joined(line.state, ","),
    };
    // The last word shows that the link was not cut short.
    let text = joined(lines.map(word), "_") + "_end";
    (text.len() <= LINKED_BYTES).then_some(text)
}
