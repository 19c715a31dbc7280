//! `jugs`: the solver in a terminal.

mod answer;
mod arguments;
mod check;
mod explain;
mod failure;
mod input;
mod output;
mod progress;
mod solve;
mod test;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use three_jugs::internals::parse;

use crate::arguments::{Arguments, Capacities, Command};
use crate::failure::Failure;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::with_capacity(output::BLOCK, io::stdout().lock());
    let result = run(arguments, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    match result.and_then(|status| flushed.map(|()| status)) {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            output::tell(format_args!("jugs: {failure}\n"));
            ExitCode::from(if matches!(failure, Failure::Interrupted) { 130 } else { 2 })
        }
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
        Some(Command::Check { capacities }) => return check::run(jugs(capacities)?, out),
        Some(Command::Test { timeout, command }) => {
            return test::run(&command, Duration::from_secs(timeout.into()), out);
        }
    }
    Ok(ExitCode::SUCCESS)
}
