//! `jugs levels` and `jugs why`.

use std::io::Write;

use three_jugs::internals::{Bfs, Explanation, Search, parse, why_not};
use three_jugs::{Goal, Minimize, Route, Solution, ThreeJugs};

use crate::failure::Failure;
use crate::output::{counted, joined, json_state, write_route};
use crate::progress::Progress;
use crate::solve::solve_with_progress;

pub fn levels(jugs: ThreeJugs, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut progress = Progress::new("states", None);
    let search =
        Bfs::complete(jugs, move |states| progress.update(states)).map_err(Failure::Limit)?;
    let levels = search.complete_levels();
    let mut progress = Progress::beside_output("levels", Some(levels.count() as u64));
    for level in 0..levels.count() {
        let states = levels.indices(level).map(|index| search.tree().state(index));
        if json {
            let before = if level == 0 { "{\"levels\":[" } else { "," };
            write!(out, "{before}[{}]", joined(states.map(|state| json_state(&state)), ","))?;
        } else {
            writeln!(out, "{level}  {}", joined(states, " "))?;
        }
        if level % 4096 == 0 {
            progress.update(level);
        }
    }
    if json {
        writeln!(out, "]}}")?;
    }
    Ok(())
}

pub fn why(jugs: ThreeJugs, text: &str, out: &mut impl Write) -> Result<(), Failure> {
    let amount = parse::amount(text)?;
    if let Some(reason) = reason(jugs, amount) {
        writeln!(out, "C cannot hold {} while A is empty.", parse::quote(text))?;
        return Ok(writeln!(out, "{reason}")?);
    }
    let route = route_to(jugs, amount)?;
    writeln!(out, "C holds {amount} with A empty after {}:", counted(route.len(), "pour"))?;
    Ok(write_route(jugs.puzzle().start(), &route, out)?)
}

/// The fewest pours to an amount that is in the answer.
pub fn route_to(jugs: ThreeJugs, amount: u64) -> Result<Route, Failure> {
    let goal = Goal::State(vec![Some(0), None, Some(amount)]);
    match solve_with_progress(&jugs.puzzle(), &goal, Minimize::Moves).map_err(Failure::Limit)? {
        Solution::Route(route) => Ok(route),
        Solution::Impossible(_) => unreachable!("the amount is in the answer"),
    }
}

/// Why an amount is not in the answer, unless it is.
pub fn reason(jugs: ThreeJugs, amount: u64) -> Option<String> {
    let [_, capacity_b, capacity_c] = jugs.capacities();
    Some(match why_not(jugs, amount)? {
        Explanation::OverCapacity { .. } => {
            format!("That is more than its capacity of {capacity_c}.")
        }
        Explanation::RestTooLarge { rest } => {
            format!("B would have to hold the other {rest}, and it holds only {capacity_b}.")
        }
        Explanation::Divisor { divisor } => {
            format!("All three capacities are multiples of {divisor}, so every amount is too.")
        }
        Explanation::Island { states, is_complete, .. } => format!(
            "That state lies on an island. Every pour leaves a jug empty or full, and the only such \
             states that could lead to it are {}{}. No state reached from the start pours into any of them.",
            joined(states, " "),
            if is_complete { "" } else { " and more of the same chain" },
        ),
        _ => return None,
    })
}
