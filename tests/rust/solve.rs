use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;
use serde_json::{Value, json};
use three_jugs::{Goal, Impossible, Minimize, Place, Puzzle, Solution};

use crate::harness::{jugs, seeded};
use crate::reference::{any_rules_and_goal, meets};

proptest! {
    #![proptest_config(seeded(4000))]

    /// This also shows that no quick "impossible" is wrong, since `pathfinding` always searches.
    #[test]
    fn best_routes_match_pathfinding((rules, goal) in any_rules_and_goal()) {
        let fewest = bfs(&rules.start, |state| rules.results(state), |state| meets(&goal, state));
        let costs = |state: &Vec<u64>| rules.moves(state).into_iter().map(|step| (step.3, u128::from(step.2)));
        let least = dijkstra(&rules.start, costs, |state| meets(&goal, state));
        for minimize in [Minimize::Moves, Minimize::Poured] {
            let Solution::Route(route) = rules.puzzle().solve(&goal, minimize).unwrap() else {
                prop_assert_eq!(&fewest, &None);
                continue;
            };
            prop_assert!(meets(&goal, &rules.replay(route.pours())));
            if minimize == Minimize::Moves {
                prop_assert_eq!(route.len() + 1, fewest.as_ref().unwrap().len());
            } else {
                prop_assert_eq!(route.poured(), least.as_ref().unwrap().1);
            }
        }
    }
}

#[test]
fn plainly_impossible_goals_need_no_search() {
    // A search of any of these would pass the state limit.
    let size = 100_000_000_000;
    let closed = Puzzle::new(&[2, 2 * size, 2 * size]).unwrap();
    let open = closed.with_tap(true).with_drain(true);
    for (puzzle, goal, reason) in [
        (open, Goal::Any(7), Impossible::Divisor(2)),
        (open, Goal::Any(4 * size), Impossible::Capacity(None)),
        (open, Goal::Total(6 * size), Impossible::Capacity(None)),
        (open, Goal::State(vec![Some(4), None, None]), Impossible::Capacity(Some(Place::Jug(0)))),
        (closed, Goal::Total(2), Impossible::TooMuchWater(2 * size)),
        (
            closed,
            Goal::State(vec![None, Some(2 * size), Some(2)]),
            Impossible::TooLittleWater(2 * size),
        ),
        (
            open.with_start(&[1, 0, 0]).unwrap(),
            Goal::State(vec![Some(1); 3]),
            Impossible::NoJugEmptyOrFull,
        ),
    ] {
        assert_eq!(puzzle.solve(&goal, Minimize::Moves), Ok(Solution::Impossible(reason)));
    }
}

fn solved(arguments: &str) -> Value {
    serde_json::from_str(&jugs(&format!("solve {arguments} --json")).result()).unwrap()
}

#[test]
fn the_quick_rules_spare_their_exceptions() {
    assert_eq!(
        solved("4 6 --start 1,1 --state 1,1"),
        json!({"reachable": true, "poured": 0, "moves": []})
    );
    assert_eq!(solved("4 6 --start 1,0 --tap --any 5")["reachable"], true);
    assert_eq!(solved("8 5 3 --start 8,0,0 --state 4,4,_")["reachable"], true);
    assert_eq!(solved("3 5 --tap --any 0")["moves"], json!([]));
    assert_eq!(
        solved("3 5 --tap --any 123456789012345678901234567890"),
        json!({"reachable": false})
    );
}

#[test]
fn the_classics_have_their_known_lengths() {
    for (arguments, moves) in [
        ("3 5 --tap --drain --any 4", 6),
        ("8 5 3 --start 8,0,0 --state 4,4,0", 7),
        ("10 7 3 --start 10,0,0 --state 5,5,0", 9),
        ("12 7 5 --start 12,0,0 --state 6,6,0", 11),
        ("24 13 11 5 --start 24,0,0,0 --state 8,8,8,0", 6),
        ("40 40 5 4 --start 40,40,0,0 --state _,_,2,2", 9),
    ] {
        assert_eq!(solved(arguments)["moves"].as_array().unwrap().len(), moves, "{arguments}");
    }
}

#[test]
fn output_has_the_documented_form() {
    let out = jugs("solve 3 5 --tap --drain --any 4 --json").result();
    assert!(out.starts_with(r#"{"reachable":true,"poured":19,"moves":[{"from":"tap","to":"B","amount":5,"state":[0,5]},"#));
    assert!(jugs("solve 3 5 --tap --drain --any 4").result().starts_with("6 moves, 19 poured:\n"));
    assert!(jugs("solve 2 6 --tap --any 5").result().contains("multiples of 2"));
}

#[test]
fn bad_rules_are_named() {
    for (arguments, cause) in [
        ("3 5 --start 4,0 --any 1", "A cannot start with 4"),
        ("3 5 --start 1,1,1 --any 1", "each of the 2 jugs, but has 3"),
        ("3 5 --state 1", "each of the 2 jugs, but has 1"),
        ("3 --any 1", "2 to 6 jugs, not 1"),
        ("1 2 3 4 5 6 7 --any 1", "2 to 6 jugs, not 7"),
        ("3 5 --any 1 --total 2", "two goals"),
        ("3 5", "need a goal"),
        ("3 5 --any -1", "negative"),
        ("3 5 --state -1,0", "negative"),
        ("3 0 --any 1", "cannot be 0"),
    ] {
        jugs(&format!("solve {arguments}")).is_refusal(cause);
    }
}
