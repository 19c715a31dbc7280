//! A solution that takes no notice of its input: it has capacities of its own, or reads a file.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use three_jugs::ThreeJugs;
use three_jugs::internals::MAX_TEXT_BYTES;
use three_jugs::internals::check::{Task, TaskInput};

use super::process::{Execution, Program};
use crate::failure::Failure;
use crate::output::joined;

/// In every task these have answers that are long, and unlike. USACO allows them too.
const PROBES: [[u64; 3]; 2] = [[2, 5, 10], [7, 11, 15]];
/// The names that people give to a `.txt` file for trying a solution at home. Written whole, they
/// could be found in `jugs` itself when that is the solution.
const HOME_STEMS: [&str; 4] = ["input", "in", "output", "out"];

/// Reports on a solution that shows no sign of reading its input, and gives whether it is one.
/// A file that it names is blamed only if it prints the same for three inputs or fails the first.
pub fn report(
    program: &Program,
    task: Task,
    failed: &Execution,
    has_passed_any: bool,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let probes = PROBES.into_iter().filter_map(|[a, b, c]| ThreeJugs::new(a, b, c).ok());
    let probes: Vec<TaskInput> = probes.filter_map(|jugs| task.example(jugs)).collect();
    let is_unchanging = prints_the_same(program, failed, &probes)?;
    if is_unchanging {
        let jugs = joined(probes.iter().map(|probe| probe.jugs()), " and ");
        writeln!(out, "Same output: it prints this for both {jugs}, whose answers differ.")?;
    }
    let mention = program.files().find_map(home_file_in);
    if let Some(mention) = mention.filter(|_| is_unchanging || !has_passed_any) {
        writeln!(out, "{mention} If it opens that file, take that out. {}", program.channels())?;
        return Ok(true);
    }
    if is_unchanging {
        writeln!(out, "If the capacities are written into the program, read them from the input.")?;
    }
    Ok(is_unchanging)
}

fn prints_the_same(
    program: &Program,
    failed: &Execution,
    probes: &[TaskInput],
) -> Result<bool, Failure> {
    if failed.ending.abnormality().is_some() || failed.output.trim().is_empty() {
        return Ok(false);
    }
    for &probe in probes {
        if program.run(probe)?.output != failed.output {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A sentence on where a solution, as source or as built, names one of those files.
fn home_file_in(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_TEXT_BYTES as u64).read_to_end(&mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let file = path.file_name()?.display();
    if text.contains('\0') {
        let stem = HOME_STEMS.iter().find(|stem| text.contains(&format!("{stem}.txt\0")))?;
        return Some(format!("Leftover file: {file} names \"{stem}.txt\"."));
    }
    // What stands under `#ifdef` may not have been built. If it was, the binary names the file.
    let mut is_conditional = false;
    (1..).zip(text.lines()).find_map(|(number, line)| {
        is_conditional |= line.starts_with("#ifdef ") || line.starts_with("#ifndef ");
        is_conditional &= !line.starts_with("#endif");
        let code = line.split('#').next()?.split("//").next().filter(|_| !is_conditional)?;
        let mut quoted = code.split(['"', '\'']).skip(1).step_by(2);
        let name = quoted.find(|text| is_home_file(text))?;
        Some(format!("Leftover file: line {number} of {file} names \"{name}\"."))
    })
}

fn is_home_file(path: &str) -> bool {
    let stem = path.rsplit(['/', '\\']).next().and_then(|name| name.strip_suffix(".txt"));
    stem.is_some_and(|stem| HOME_STEMS.contains(&stem))
}
