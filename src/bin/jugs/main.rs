//! `jugs`: the solver in a terminal.

mod amount_writer;
mod answer;
mod arguments;
mod check;
mod explain;
mod failure;
mod input;
mod output;
mod progress;
mod review;
mod solve;
mod task;
mod test;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use three_jugs::internals::parse;

use crate::arguments::{Arguments, Capacities, Command};
use crate::failure::Failure;

fn main() -> ExitCode {
    match run(Arguments::parse(), &mut BufWriter::with_capacity(output::BLOCK, io::stdout().lock()))
    {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            output::print_to_stderr(format_args!("jugs: {failure}\n"));
            ExitCode::from(if matches!(failure, Failure::Interrupted) { 130 } else { 2 })
        }
    }
}

/// Judges first and prints afterwards, so that the verdict stands even if nobody reads the report.
fn report(
    out: &mut impl Write,
    judge: impl FnOnce(&mut Vec<u8>) -> Result<ExitCode, Failure>,
) -> Result<ExitCode, Failure> {
    let mut text = Vec::new();
    let verdict = judge(&mut text);
    match out.write_all(&text).and_then(|()| out.flush()).map_err(Failure::from) {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => verdict,
    }
}

fn run(arguments: Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let jugs = |capacities: Capacities| parse::three_jugs(&capacities.text());
    match arguments.command {
        None => answer::run(&arguments.answer, out)?,
        Some(Command::Levels { capacities, json }) => {
            explain::levels(jugs(capacities)?, json, out)?;
        }
        Some(Command::Why { capacities, amount }) => explain::why(jugs(capacities)?, &amount, out)?,
        Some(Command::Solve(arguments)) => solve::run(&arguments, out)?,
        Some(Command::Check { capacities, states }) => {
            return report(out, |text| check::run(jugs(capacities)?, states.as_deref(), text));
        }
        Some(Command::Test(arguments)) => return report(out, |text| test::run(&arguments, text)),
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
