//! What release 0.1.0 promised. Add to it, but change nothing here to make a test pass.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::Command;

use three_jugs::{
    Amounts, Answer, Error, Goal, Impossible, Minimize, Place, Pour, Puzzle, Route, Solution,
    State, ThreeJugs, reachable,
};

use crate::harness::{JUGS, jugs, run};

const TRANSCRIPT: &str = include_str!("../released/cli.txt");

/// What a call of the transcript prints, written as the transcript writes it.
fn transcribe(call: &str) -> String {
    let (arguments, input) = call.split_once("<<< ").unwrap_or((call, ""));
    let escapes = [(r"\n", "\n"), (r"\r", "\r"), (r"\t", "\t"), (r"\u{feff}", "\u{feff}")];
    let input = escapes.iter().fold(input.to_owned(), |text, (from, to)| text.replace(from, to));
    let words = arguments.split_whitespace().map(|word| if word == "JUGS" { JUGS } else { word });
    let ran = run(Command::new(JUGS).args(words), input.as_bytes());
    let has_error = ran.err.lines().any(|line| !line.starts_with("Note: "));
    assert_eq!(ran.status == 2, has_error, "jugs {call}: stderr is {:?}", ran.err);
    match ran.status {
        0 => ran.out,
        status => format!("{}[exit {status}]\n", ran.out),
    }
}

#[test]
fn the_command_prints_what_it_did() {
    let calls: Vec<&str> = TRANSCRIPT.split("$ jugs ").skip(1).collect();
    assert!(calls.len() > 80);
    for entry in calls {
        let entry = entry.split_once("\n# ").map_or(entry, |(entry, _heading)| entry);
        let (call, expected) = entry.split_once('\n').unwrap();
        let printed = transcribe(call);
        let Some(parts) = expected.strip_prefix("...\n") else {
            assert_eq!(printed, expected, "jugs {call}");
            continue;
        };
        let mut rest = printed.as_str();
        for part in parts.lines() {
            let found = rest.split_once(part);
            rest = found.unwrap_or_else(|| panic!("jugs {call}: no {part:?} in\n{printed}")).1;
        }
    }
}

#[test]
fn the_command_has_help_and_a_version() {
    for flag in ["--version", "-V"] {
        assert_eq!(jugs(flag).result(), format!("jugs {}\n", env!("CARGO_PKG_VERSION")));
    }
    for call in ["--help", "-h", "help", "solve --help"] {
        assert!(jugs(call).result().contains("jugs"), "{call}");
    }
}

/// Compiles only while each type has its traits, and those that the compiler gave it unasked.
macro_rules! implements {
    ($($type:ty: [$($bounds:tt)+])+) => {$(
        const _: fn() = {
            fn check<T>()
            where
                T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($bounds)+,
            {
            }
            check::<$type>
        };
    )+};
}

implements! {
    Amounts: [Iterator<Item = u64>]
    Answer: [Copy]
    &'static Answer: [IntoIterator<Item = u64, IntoIter = Amounts>]
    Error: [Eq + std::error::Error]
    Goal: [Eq]
    Impossible: [Copy + Eq + Display]
    Minimize: [Copy + Eq + Default]
    Place: [Copy + Eq + Hash + Display]
    Pour: [Copy + Eq]
    Puzzle: [Copy + Eq]
    Route: [Eq]
    Solution: [Eq]
    State: [Copy + Ord + Hash + Display + Deref<Target = [u64]>]
    ThreeJugs: [Copy + Eq + Hash + Display]
}

// The signatures. Those that return `impl Iterator` are in the tests below.
const _: fn(u64, u64, u64) -> Result<Vec<u64>, Error> = reachable;
const _: fn(u64, u64, u64) -> Result<ThreeJugs, Error> = ThreeJugs::new;
const _: fn(ThreeJugs) -> [u64; 3] = ThreeJugs::capacities;
const _: fn(ThreeJugs) -> Puzzle = ThreeJugs::puzzle;
const _: fn(ThreeJugs) -> Answer = ThreeJugs::answer;
const _: fn(&Answer) -> u64 = Answer::count;
const _: fn(&Answer, u64) -> bool = Answer::contains;
const _: fn(&Answer) -> Amounts = Answer::iter;
const _: fn(&[u64]) -> Result<Puzzle, Error> = Puzzle::new;
const _: fn(Puzzle, &[u64]) -> Result<Puzzle, Error> = Puzzle::with_start;
const _: [fn(Puzzle, bool) -> Puzzle; 2] = [Puzzle::with_tap, Puzzle::with_drain];
const _: [fn(&Puzzle) -> bool; 2] = [Puzzle::has_tap, Puzzle::has_drain];
const _: fn(&Puzzle) -> &[u64] = Puzzle::capacities;
const _: fn(&Puzzle) -> State = Puzzle::start;
const _: fn(&Puzzle, &Goal, Minimize) -> Result<Solution, Error> = Puzzle::solve;
const _: fn(&Route) -> usize = Route::len;
const _: fn(&Route) -> bool = Route::is_empty;
const _: fn(&Route) -> u128 = Route::poured;
const _: fn(&State) -> u64 = State::total;

fn sink(capacities: &[u64]) -> Puzzle {
    Puzzle::new(capacities).unwrap().with_tap(true).with_drain(true)
}

/// `Solution` can be matched with no wildcard, so it may gain no variant.
fn solve(puzzle: Puzzle, goal: &Goal, minimize: Minimize) -> Result<Route, Impossible> {
    match puzzle.solve(goal, minimize).unwrap() {
        Solution::Route(route) => Ok(route),
        Solution::Impossible(reason) => Err(reason),
    }
}

#[test]
fn the_three_jug_answer() {
    fn outlives_its_answer(answer: Answer) -> impl Iterator<Item = u64> + Send + Sync + 'static {
        Answer::first(&answer, 2_u64).unwrap()
    }

    assert_eq!(reachable(8, 9, 10), Ok(vec![1, 2, 8, 9, 10]));
    let question = ThreeJugs::new(8, 9, 10).unwrap();
    assert_eq!((question.capacities(), question.to_string().as_str()), ([8, 9, 10], "8 9 10"));
    assert_eq!(Ok(question.puzzle()), Puzzle::new(&[8, 9, 10]));
    let answer = question.answer();
    assert_eq!((answer.count(), answer.contains(9), answer.contains(3)), (5, true, false));
    assert!(answer.iter().eq([1, 2, 8, 9, 10]) && answer.iter().eq(&answer));
    assert!(outlives_its_answer(answer).eq([1, 2]));
}

#[test]
fn puzzles_and_states() {
    let closed = Puzzle::new(&[8, 5, 3]).unwrap();
    assert_eq!(closed.capacities(), [8, 5, 3]);
    assert_eq!((closed.has_tap(), closed.has_drain()), (false, false));
    assert_eq!(*closed.start(), [0, 0, 3]);
    assert_eq!(*closed.with_tap(true).start(), [0, 0, 0]);
    assert!(closed.with_tap(true).has_tap() && closed.with_drain(true).has_drain());
    let start = closed.with_start(&[7, 1, 0]).unwrap().with_tap(true).start();
    assert_eq!((start.total(), format!("{start} {start:?}").as_str()), (8, "(7,1,0) (7,1,0)"));
    assert!(closed.start() < start);
    let places = [Place::Jug(0_usize), Place::Jug(5), Place::Tap, Place::Drain];
    assert_eq!(places.map(|place| place.to_string()), ["A", "F", "tap", "drain"]);
}

#[test]
fn routes() {
    let route = solve(sink(&[3, 5]), &Goal::Total(2_u64), Minimize::default()).unwrap();
    assert_eq!((route.len(), route.is_empty(), route.poured()), (3, false, 11));
    let fields = |Pour { from, to, amount, state, .. }| -> (Place, Place, u64, State) {
        (from, to, amount, state)
    };
    let pours: Vec<_> = Route::pours(&route).map(fields).collect();
    assert_eq!(
        pours.iter().map(|(from, to, run, state)| (*from, *to, *run, &**state)).collect::<Vec<_>>(),
        [
            (Place::Tap, Place::Jug(1), 5, [0, 5].as_slice()),
            (Place::Jug(1), Place::Jug(0), 3, &[3, 2]),
            (Place::Jug(0), Place::Drain, 3, &[0, 2]),
        ]
    );
    for (minimize, cost) in [(Minimize::Moves, (8, 23)), (Minimize::Poured, (10, 19))] {
        let route = solve(sink(&[2, 9]), &Goal::Any(1_u64), minimize).unwrap();
        assert_eq!((route.len(), route.poured()), cost);
    }
    assert_eq!(Minimize::default(), Minimize::Moves);
}

#[test]
fn reasons() {
    let closed = |capacities: &[u64]| Puzzle::new(capacities).unwrap();
    let state = |amounts: &[u64]| Goal::State(amounts.iter().copied().map(Some).collect());
    for (puzzle, goal, reason) in [
        (sink(&[3, 5]), Goal::Any(6), Impossible::Capacity(None)),
        (sink(&[3, 5]), state(&[4, 0]), Impossible::Capacity(Some(Place::Jug(0)))),
        (sink(&[4, 6]), Goal::State(vec![None, Some(3)]), Impossible::Divisor(2_u64)),
        (closed(&[3, 5]), Goal::Total(6), Impossible::TooLittleWater(5_u64)),
        (closed(&[3, 5]), Goal::Total(4), Impossible::TooMuchWater(5_u64)),
        (sink(&[3, 5]), state(&[1, 1]), Impossible::NoJugEmptyOrFull),
        (closed(&[8, 9, 10]), state(&[0, 7, 3]), Impossible::Exhausted(12_usize)),
    ] {
        assert_eq!(solve(puzzle, &goal, Minimize::Moves), Err(reason));
    }
}

#[test]
fn errors() {
    const MOST: u64 = 1_000_000_000_000_000;
    let puzzle = sink(&[3, 5]);
    for (refusal, error) in [
        (reachable(8, 0, 10).err(), Error::Capacity { jug: 1_usize, capacity: 0_u64 }),
        (Puzzle::new(&[MOST + 1, 1]).err(), Error::Capacity { jug: 0, capacity: MOST + 1 }),
        (Puzzle::new(&[1]).err(), Error::JugCount(1_usize)),
        (Puzzle::new(&[1; 7]).err(), Error::JugCount(7)),
        (puzzle.with_start(&[0]).err(), Error::StartLength { jugs: 2_usize, given: 1_usize }),
        (
            puzzle.with_start(&[0, 6]).err(),
            Error::StartOverCapacity { jug: 1_usize, amount: 6_u64, capacity: 5_u64 },
        ),
        (
            puzzle.solve(&Goal::State(vec![None]), Minimize::Moves).err(),
            Error::GoalLength { jugs: 2_usize, given: 1_usize },
        ),
        (reachable(1, MOST, MOST).err(), Error::AmountLimit(MOST + 1)),
    ] {
        assert_eq!(refusal, Some(error));
    }
    assert_eq!(Error::StateLimit.to_string(), "the search passed its limit of 5000000 states");
}
