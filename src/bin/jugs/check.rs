//! `jugs check`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use three_jugs::ThreeJugs;
use three_jugs::internals::check::{Diagnosis, Mistake, Sample, diagnose, telling_input};
use three_jugs::internals::check_searchable;

use crate::explain::{reason, route_to};
use crate::failure::Failure;
use crate::input::{Input, decode};
use crate::output::{counted, joined, tell};

/// A longer route is only counted; `jugs why` prints it.
const LISTED_POURS: usize = 24;

pub fn run(jugs: ThreeJugs, out: &mut impl Write) -> Result<ExitCode, Failure> {
    if io::stdin().is_terminal() {
        tell(format_args!("Paste your program's output for {jugs}, then press Ctrl-D.\n"));
    }
    let diagnosis = diagnose(jugs, &decode(&Input::open()?.all()?))?;
    if diagnosis.is_right {
        writeln!(out, "Right.")?;
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(out, "Wrong.")?;
    write_faults(jugs, &diagnosis, out)?;
    match &diagnosis.mistakes {
        Some(mistakes) => write_mistakes(mistakes, out)?,
        None => writeln!(out, "This puzzle is too large to try the typical mistakes on.")?,
    }
    Ok(ExitCode::from(1))
}

pub fn write_faults(
    jugs: ThreeJugs,
    diagnosis: &Diagnosis,
    out: &mut impl Write,
) -> io::Result<()> {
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
    if let Some(input) = telling_input(mistakes).filter(|_| mistakes.len() > 1) {
        writeln!(out, "The input {input} tells them apart:")?;
        for mistake in mistakes {
            writeln!(out, "  {mistake}: {}", joined(mistake.output(input), " "))?;
        }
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
