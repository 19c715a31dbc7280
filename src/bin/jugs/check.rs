//! `jugs check`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use three_jugs::ThreeJugs;
use three_jugs::internals::check::{
    Diagnosis, MOST_FOLLOWED, Mistake, Pasted, PrintedState, Sample, diagnose, read_states, review,
};
use three_jugs::internals::check_searchable;
use three_jugs::internals::parse::Cause;

use crate::explain::{reason, route_to};
use crate::failure::Failure;
use crate::input::{END_OF_INPUT, Input};
use crate::output::{counted, joined, print_to_stderr};
use crate::review::write_review;

/// A longer route is only counted; `jugs why` prints it.
const LISTED_POURS: usize = 24;

pub fn run(
    jugs: ThreeJugs,
    states: Option<&Path>,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    if io::stdin().is_terminal() {
        print_to_stderr(format_args!(
            "Paste your program's output for {jugs}, then press {END_OF_INPUT}.\n"
        ));
    }
    // The output is read first: in a pipeline, the states are written only by its end.
    let diagnosis = diagnose(jugs, &Input::stdin().all()?)?;
    let in_file = |path: &Path| {
        states_in(jugs, path).map_err(|why| Failure::InFile(path.display().to_string(), why.into()))
    };
    let states = states.map(in_file).transpose()?;
    if diagnosis.is_right {
        writeln!(out, "Right.")?;
        warn_of_strict_judges(diagnosis.has_loose_spacing);
    } else {
        writeln!(out, "Wrong.")?;
        write_faults(jugs, &diagnosis, out)?;
        write_suspects(&diagnosis, out)?;
    }
    if let Some(states) = states {
        write_review(&review(jugs, &states, true), Some(&diagnosis), out)?;
    }
    Ok(ExitCode::from(u8::from(!diagnosis.is_right)))
}

fn states_in(jugs: ThreeJugs, path: &Path) -> Result<Vec<PrintedState>, Failure> {
    let mut input = Input::of_file(File::open(path)?);
    let mut states = Vec::new();
    for number in 1.. {
        if states.len() > MOST_FOLLOWED {
            break;
        }
        let Some(line) = input.line()? else { break };
        let read = read_states(jugs, &line);
        states.extend(read.map_err(|error| Failure::AtLine(number, Box::new(error.into())))?);
    }
    if states.is_empty() { Err(Cause::NotAState.at("").into()) } else { Ok(states) }
}

pub fn warn_of_strict_judges(has_loose_spacing: bool) {
    if has_loose_spacing {
        print_to_stderr(format_args!(
            "Note: a strict judge, such as USACO's, may refuse the extra spaces or blank lines.\n"
        ));
    }
}

/// One output cannot tell a typical mistake from another bug that happens to print the same.
fn write_suspects(diagnosis: &Diagnosis, out: &mut impl Write) -> io::Result<()> {
    if !diagnosis.has_wrong_amounts() {
        return Ok(());
    }
    let Some(mistakes) = &diagnosis.mistakes else {
        return writeln!(out, "This puzzle is too large to try the typical mistakes on.");
    };
    let Some(input) = diagnosis.confirming else { return write_mistakes(&[], out) };
    let does = if mistakes.len() > 1 { "tells them apart" } else { "would confirm it" };
    writeln!(out, "A typical mistake fits, but one output is no proof. The input {input} {does}:")?;
    for mistake in mistakes {
        let prints = joined(mistake.output(input), " ");
        writeln!(out, "  If it prints \"{prints}\": {mistake}. {}", mistake.advice())?;
    }
    Ok(())
}

pub fn write_faults(
    jugs: ThreeJugs,
    diagnosis: &Diagnosis,
    out: &mut impl Write,
) -> io::Result<()> {
    if let Some(pasted) = diagnosis.pasted {
        let what = match pasted {
            Pasted::Source => "a program. To run it on many inputs, use jugs test.",
            Pasted::Crash => "the report of a crash. Mend that first.",
            Pasted::Console => "a whole console. Give only what the program printed.",
        };
        return writeln!(out, "Not an output: this looks like {what}");
    }
    write_sample("Missing", &diagnosis.missing, |amount| how_to_reach(jugs, amount), out)?;
    write_sample(
        "Extra",
        &diagnosis.extra,
        |amount| reason(jugs, amount).unwrap_or_default(),
        out,
    )?;
    write_sample("Repeated", &diagnosis.repeated, |_| "print each amount once.".to_owned(), out)?;
    if let Some((earlier, later)) = diagnosis.out_of_order {
        writeln!(out, "Wrong order: {earlier} comes before {later}, and the amounts must ascend.")?;
    }
    if let Some(number) = &diagnosis.unheld {
        writeln!(out, "Extra {number}: C cannot hold that amount.")?;
    }
    if let Some(text) = &diagnosis.stray_text {
        writeln!(
            out,
            "Stray text: \"{text}\". Print only whole numbers, with spaces between them."
        )?;
    }
    if diagnosis.has_many_lines {
        writeln!(out, "Wrong layout: print all the amounts on one line.")?;
    }
    Ok(())
}

pub fn write_mistakes(mistakes: &[Mistake], out: &mut impl Write) -> io::Result<()> {
    if mistakes.is_empty() {
        return writeln!(out, "None of the typical mistakes fits.");
    }
    for mistake in mistakes {
        writeln!(out, "Likely mistake: {mistake}. {}", mistake.advice())?;
    }
    Ok(())
}

fn write_sample(
    label: &str,
    sample: &Sample,
    explain: impl Fn(u64) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    for &amount in &sample.smallest {
        writeln!(out, "{label} {amount}: {}", explain(amount))?;
    }
    match sample.count - sample.smallest.len() as u64 {
        0 => Ok(()),
        rest => writeln!(out, "{label}: {rest} more."),
    }
}

fn how_to_reach(jugs: ThreeJugs, amount: u64) -> String {
    match check_searchable(jugs).ok().and_then(|()| route_to(jugs, amount).ok()) {
        None => "C can hold it, by the shortcut.".to_owned(),
        Some(route) if route.is_empty() => "it is the start.".to_owned(),
        Some(route) if route.len() > LISTED_POURS => {
            format!(
                "it takes {}; see jugs why {jugs} --amount {amount}",
                counted(route.len(), "pour")
            )
        }
        Some(route) => {
            let pours =
                route.pours().map(|pour| format!("{}→{} {}", pour.from, pour.to, pour.state));
            format!("pour {}.", joined(pours, ", "))
        }
    }
}
