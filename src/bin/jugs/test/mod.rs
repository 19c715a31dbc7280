//! `jugs test`.

mod process;
mod sweep;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use three_jugs::ThreeJugs;
use three_jugs::internals::check::{
    Mistake, diagnose, inputs_by_hand, printed_amounts, telling_input, test_inputs,
};
use three_jugs::internals::parse::quote;

use self::process::{Ending, Run, Solution};
use crate::check::{write_faults, write_mistakes};
use crate::failure::Failure;
use crate::output::joined;
use crate::progress::Progress;

const SHOWN_OUTPUT_CHARS: usize = 1000;
const SHOWN_ERROR_LINES: usize = 8;

pub fn run(
    command: &[OsString],
    timeout: Duration,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    if sweep::has_inherited_children() {
        return Ok(ExitCode::from(process::run_afresh()?));
    }
    let solution = Solution::new(command, timeout)?;
    let inputs = test_inputs();
    let mut progress = Progress::new("inputs", Some(inputs.len() as u64));
    for (passed, &jugs) in inputs.iter().enumerate() {
        progress.update(passed);
        let run = solution.run(&format!("{jugs}\n"))?;
        let diagnosis = diagnose(jugs, &run.output).ok();
        let abnormal = abnormal_ending(&run, timeout);
        if abnormal.is_none() && diagnosis.as_ref().is_some_and(|found| found.is_right) {
            continue;
        }
        drop(progress);
        let headline = abnormal.as_deref().unwrap_or("Wrong answer");
        writeln!(out, "{headline} on input {} of {}.", passed + 1, inputs.len())?;
        write_run(jugs, &run, out)?;
        let mut why = None;
        if let Some(diagnosis) = diagnosis.filter(|_| abnormal.is_none()) {
            why = diagnosis.missing.smallest.first().or(diagnosis.extra.smallest.first()).copied();
            write_faults(jugs, &diagnosis, out)?;
            write_mistakes(&confirm(&solution, diagnosis.mistakes.unwrap_or_default())?, out)?;
        }
        let why = why.map(|amount| format!("&why={amount}")).unwrap_or_default();
        writeln!(
            out,
            "See it on the page: #jugs={}&level=end{why}",
            joined(jugs.capacities(), ",")
        )?;
        return Ok(ExitCode::from(1));
    }
    drop(progress);
    writeln!(out, "Passed all {} inputs.", inputs.len())?;
    Ok(ExitCode::SUCCESS)
}

fn abnormal_ending(run: &Run, timeout: Duration) -> Option<String> {
    match run.ending {
        Ending::Exited(status) if status.success() => None,
        Ending::Exited(status) => Some(format!("Crashed ({status})")),
        Ending::TimedOut => Some(format!("Timed out after {} s", timeout.as_secs())),
        Ending::Flooded => Some("Printed more than the output limit of 1 MiB".to_owned()),
    }
}

fn write_run(jugs: ThreeJugs, run: &Run, out: &mut impl Write) -> std::io::Result<()> {
    let output = run.output.trim();
    let shown: String = output.chars().take(SHOWN_OUTPUT_CHARS).collect();
    let cut = if shown.len() < output.len() { "…" } else { "" };
    let shown = shown.replace('\n', "\\n").replace(char::is_control, " ");
    writeln!(out, "Input:    {jugs}")?;
    writeln!(out, "Expected: {}", joined(&jugs.answer(), " "))?;
    writeln!(out, "Actual:   {}{cut}", if shown.is_empty() { "(nothing)" } else { &shown })?;
    let errors: Vec<&str> = run.errors.lines().collect();
    for line in &errors[errors.len().saturating_sub(SHOWN_ERROR_LINES)..] {
        writeln!(out, "Stderr:   {}", quote(line))?;
    }
    Ok(())
}

/// One small output fits several mistakes, and many other bugs. This keeps the suspects that also
/// explain what the solution prints for other inputs.
fn confirm(solution: &Solution<'_>, mut suspects: Vec<Mistake>) -> Result<Vec<Mistake>, Failure> {
    for jugs in telling_input(&suspects).into_iter().chain(inputs_by_hand()) {
        if suspects.is_empty() {
            break;
        }
        let printed = printed_amounts(&solution.run(&format!("{jugs}\n"))?.output);
        suspects.retain(|mistake| mistake.output(jugs) == printed);
    }
    Ok(suspects)
}
