//! `jugs test`.

mod backup;
mod cleanup;
mod java;
mod link;
mod process;
mod source;
mod streams;
mod unread;
mod usaco;

use std::io::Write;
use std::process::ExitCode;

use three_jugs::internals::check::{
    Diagnosis, Mistake, OutputFault, Task, TaskInput, distinguishing_input, inputs_by_hand,
    printed_amounts, review,
};
use three_jugs::internals::parse::quote;

use self::process::{Ending, Execution, Program};
use crate::arguments::TestArguments;
use crate::check::{warn_of_strict_judges, write_faults, write_mistakes};
use crate::failure::Failure;
use crate::output::joined;
use crate::progress::Progress;
use crate::review::{linked_states, write_review};
use crate::task::write_fault;

const SHOWN_OUTPUT_CHARS: usize = 1000;
const SHOWN_ERROR_LINES: usize = 8;

/// The first input that a solution failed.
struct Failed {
    input: TaskInput,
    /// How many inputs came before it.
    passed: usize,
    execution: Execution,
    /// There is none if the solution did not end normally.
    diagnosis: Option<Diagnosis>,
}

pub fn run(arguments: &TestArguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    if cleanup::has_inherited_children() {
        return Ok(ExitCode::from(process::run_afresh()?));
    }
    let program = Program::new(arguments)?;
    let inputs = arguments.task.inputs(arguments.usaco);
    let mut progress = Progress::new("inputs", Some(inputs.len() as u64));
    let mut has_loose_spacing = false;
    for (passed, &input) in inputs.iter().enumerate() {
        progress.update(passed);
        let execution = program.run(input)?;
        let abnormality = execution.ending.abnormality();
        let diagnosis = input.judge(&execution.output).ok().filter(|_| abnormality.is_none());
        if let Some(right) = diagnosis.as_ref().filter(|diagnosis| diagnosis.is_right) {
            has_loose_spacing |= right.has_loose_spacing;
            continue;
        }
        drop(progress);
        let headline = abnormality.as_deref().unwrap_or("Wrong answer");
        writeln!(out, "{headline} on input {} of {}.", passed + 1, inputs.len())?;
        write_report(&program, &inputs, &Failed { input, passed, execution, diagnosis }, out)?;
        return Ok(ExitCode::from(1));
    }
    drop(progress);
    writeln!(out, "Passed all {} inputs.", inputs.len())?;
    warn_of_strict_judges(has_loose_spacing);
    Ok(ExitCode::SUCCESS)
}

fn write_report(
    program: &Program,
    inputs: &[TaskInput],
    failed: &Failed,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Failed { input, passed, execution, diagnosis } = failed;
    write_execution(*input, execution, out)?;
    // The output of a solution that does not read its input is about other jugs.
    if !unread::report(program, input.task(), execution, *passed > 0, out)? {
        explain_output(program, inputs, failed, out)?;
    }
    let keys = write_search(failed, out)?;
    let keys = keys.unwrap_or_else(|| keys_of_answer(*input, diagnosis.as_ref()));
    let jugs = joined(input.jugs().capacities(), ",");
    Ok(writeln!(out, "{}", link::line(&format!("jugs={jugs}&{keys}")))?)
}

fn explain_output(
    program: &Program,
    inputs: &[TaskInput],
    Failed { input, execution, diagnosis, .. }: &Failed,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let jugs = input.jugs();
    match diagnosis {
        Some(Diagnosis { fault: Some(fault), .. }) => {
            write_fault(jugs, fault, &execution.stderr.states, out)?;
        }
        Some(diagnosis) => {
            write_faults(jugs, diagnosis, out)?;
            if diagnosis.has_wrong_amounts()
                && let Some(suspects) = diagnosis.mistakes.clone()
            {
                write_mistakes(&confirm(program, inputs, suspects)?, out)?;
            }
        }
        None => {}
    }
    if execution.output.trim().is_empty() && !matches!(execution.ending, Ending::TimedOut(_)) {
        writeln!(out, "{}", program.advice_on_silence())?;
    }
    Ok(())
}

/// Reports on the states that the solution printed, and gives the keys of a link to them.
fn write_search(failed: &Failed, out: &mut impl Write) -> std::io::Result<Option<String>> {
    let Failed { input, execution, diagnosis, .. } = failed;
    let task = input.task();
    let states = &execution.stderr.states;
    if states.is_empty() || task == Task::Pours {
        return Ok(None);
    }
    let is_whole = diagnosis.as_ref().is_some_and(|found| !found.may_stop_early)
        && !execution.stderr.has_overflowed;
    let review = review(input.jugs(), states, is_whole);
    // In the other tasks a search can meet every state level by level, and still be at fault.
    if task != Task::Amounts && review.fault.is_none() && review.detour.is_none() {
        return Ok(None);
    }
    write_review(&review, diagnosis.as_ref().filter(|_| task == Task::Amounts), out)?;
    let task_key = match task {
        Task::Fewest => "&task=fewest",
        Task::Route => "&task=route",
        Task::Pours | Task::Amounts => "",
    };
    let linked = linked_states(input.jugs(), &review, states);
    Ok(linked.map(|states| format!("mode=check{task_key}&states={states}")))
}

/// The keys of a link to the right search, at the state or the amount that the report is about.
fn keys_of_answer(input: TaskInput, diagnosis: Option<&Diagnosis>) -> String {
    let why = match input {
        TaskInput::Pours(_, state) => return format!("level=end&at={}", joined(state.iter(), ",")),
        TaskInput::Route(_, amount) => Some(amount),
        TaskInput::Amounts(_) | TaskInput::Fewest(_) => diagnosis.and_then(amount_at_fault),
    };
    why.map_or("level=end".to_owned(), |amount| format!("level=end&why={amount}"))
}

fn amount_at_fault(diagnosis: &Diagnosis) -> Option<u64> {
    match diagnosis.fault {
        Some(
            OutputFault::MissingAmount { amount, .. } | OutputFault::WrongCount { amount, .. },
        ) => Some(amount),
        _ => diagnosis.missing.smallest.first().or(diagnosis.extra.smallest.first()).copied(),
    }
}

/// A text's beginning, on one line.
fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(SHOWN_OUTPUT_CHARS).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    shown.replace('\n', "\\n").replace(char::is_control, " ") + cut
}

fn write_execution(
    input: TaskInput,
    execution: &Execution,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let output = excerpt(execution.output.trim());
    writeln!(out, "Input:    {}", excerpt(&input.to_string()))?;
    writeln!(out, "Expected: {}", excerpt(&input.answer()?))?;
    writeln!(out, "Actual:   {}", if output.is_empty() { "(nothing)" } else { &output })?;
    let tail = String::from_utf8_lossy(&execution.stderr.tail);
    let errors: Vec<&str> = tail.lines().collect();
    for line in &errors[errors.len().saturating_sub(SHOWN_ERROR_LINES)..] {
        writeln!(out, "Stderr:   {}", quote(line))?;
    }
    Ok(())
}

/// One small output fits several mistakes, and many other bugs. This keeps the suspects that also
/// explain what the solution prints for other inputs.
fn confirm(
    program: &Program,
    inputs: &[TaskInput],
    mut suspects: Vec<Mistake>,
) -> Result<Vec<Mistake>, Failure> {
    let by_hand =
        inputs_by_hand().into_iter().filter(|&jugs| inputs.contains(&TaskInput::Amounts(jugs)));
    for jugs in distinguishing_input(&suspects).into_iter().chain(by_hand) {
        if suspects.is_empty() {
            break;
        }
        let mut printed = printed_amounts(&program.run(TaskInput::Amounts(jugs))?.output);
        printed.sort_unstable();
        printed.dedup();
        suspects.retain(|mistake| mistake.output(jugs) == printed);
    }
    Ok(suspects)
}
