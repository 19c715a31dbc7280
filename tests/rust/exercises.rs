use proptest::prelude::*;
use three_jugs::internals::{
    Attempt, BFS, Explanation, Hint, PourAction, PourMessage, PredictAction, PredictMessage,
    PredictPhase, Prediction, Question, Refusal, Replay, SEARCHES, Tally, Verdict, predict,
    similar_question,
};
use three_jugs::{Goal, Minimize, Place, Puzzle, Solution};

use crate::harness::{question, seeded};
use crate::reference::{Rules, any_rules_and_goal, meets};

fn sample() -> Question {
    Question::Amounts(question([8, 9, 10]))
}

const A: Place = Place::Jug(0);
const B: Place = Place::Jug(1);
const C: Place = Place::Jug(2);

/// Plays actions, with commas between them, on a search that is over.
fn predicted(capacities: [u64; 3], log: &str) -> Prediction {
    let mut replay = Replay::new(&Question::Amounts(question(capacities)), &SEARCHES[BFS]);
    replay.advance(10_000);
    let log: Vec<_> = log.split(", ").map(|text| PredictAction::read(text, 3).unwrap()).collect();
    predict(&mut replay, &log)
}

fn verdict(capacities: [u64; 3], log: &str) -> Verdict {
    let Some(PredictMessage::Judged { verdict, .. }) = predicted(capacities, log).message else {
        panic!("no verdict after {log}")
    };
    verdict
}

const LEVEL_1: &str = "guess 8 0 2, guess 0 9 1";

#[test]
fn each_kind_of_guess_gets_its_own_verdict() {
    for (guess, expected) in [
        ("8 2 0", Verdict::Right),
        ("0 8 2", Verdict::AlreadyEntered),
        ("8 0 2", Verdict::Earlier { level: 1 }),
        ("2 0 8", Verdict::Later { level: 4 }),
        ("3 7 0", Verdict::Island { halfway: None }),
        ("0 9 2", Verdict::WaterNotConserved { total: 11, water: 10 }),
        ("9 0 1", Verdict::OverCapacity { jug: A, capacity: 8 }),
        ("3 3 4", Verdict::NoPourStops),
    ] {
        assert_eq!(
            verdict([8, 9, 10], &format!("{LEVEL_1}, guess 0 8 2, guess {guess}")),
            expected
        );
    }
    let halfway = Some((sample().puzzle().start(), C, A));
    assert_eq!(verdict([8, 9, 10], "guess 5 0 5"), Verdict::Island { halfway });
    assert_eq!(verdict([4, 6, 10], "guess 3 0 7"), Verdict::Divisor { divisor: 2 });
}

#[test]
fn a_state_counts_once_and_by_the_most_help_that_it_had() {
    for (log, [unaided, after_hint, early, given, wrong]) in [
        ("guess 3 3 4, guess 0 9 1, guess 3 3 4, guess 0 9 1", [1, 0, 0, 0, 1]),
        // The reply to the first guess tells its level.
        ("guess 0 8 2, guess 8 0 2, guess 0 9 1, guess 0 8 2", [2, 0, 1, 0, 1]),
        ("guess 0 8 2, guess 8 0 2, guess 0 9 1, help, guess 0 8 2", [2, 1, 0, 0, 1]),
        ("help, take-back, guess 8 0 2", [0, 1, 0, 0, 0]),
        ("help, guess 0 9 1, guess 8 0 2", [1, 1, 0, 0, 0]),
        ("help, help, take-back, take-back, guess 8 0 2", [0, 0, 0, 1, 0]),
        ("help, help, take-back, help", [0, 0, 0, 1, 0]),
        ("finish, guess 8 0 2, help, go-on", [0, 0, 0, 0, 0]),
    ] {
        let expected = Tally { unaided, after_hint, early, given, wrong };
        assert_eq!(predicted([8, 9, 10], log).tally, expected, "{log}");
    }
}

#[test]
fn levels_that_are_left_out_are_not_in_the_score() {
    assert_eq!(predicted([8, 9, 10], "help").out_of, 11);
    assert_eq!(predicted([8, 9, 10], "begin 2").out_of, 9);
}

fn poured(question: &Question, log: &str) -> Attempt {
    let log: Vec<_> = log.split(' ').map(|text| PourAction::read(text).unwrap()).collect();
    Attempt::of(question, Minimize::Moves, &log)
}

#[test]
fn repeats_and_idle_moves_are_pointed_out() {
    let refused = |refusal, from, to| PourMessage::Refused { refusal, from, to };
    let start = sample().puzzle().start();
    for (log, message) in [
        ("A>B", refused(Refusal::SourceEmpty, A, B)),
        ("tap>B", refused(Refusal::NotAllowed, Place::Tap, B)),
        ("C>A C>A", refused(Refusal::TargetFull, C, A)),
        ("C>A A>C", PourMessage::Repeat { state: start, moves: 0 }),
        ("C>A A>C restart redo-all", PourMessage::Repeat { state: start, moves: 0 }),
        ("C>A hint undo", PourMessage::AtStart),
    ] {
        assert_eq!(poured(&sample(), log).standing().message, message, "{log}");
    }
}

#[test]
fn a_hint_says_why_a_goal_is_impossible() {
    let even = Puzzle::new(&[2, 4]).unwrap().with_tap(true).with_drain(true);
    let hint = Hint::Impossible { reason: Explanation::Divisor { divisor: 2 } };
    let attempt = poured(&Question::Goal(even, Goal::Any(3)), "hint");
    assert_eq!(attempt.standing().message, PourMessage::Hint { hint });

    // With no drain, filling too much is the player's own dead end.
    let attempt = poured(&Question::Goal(even.with_drain(false), Goal::Total(2)), "tap>B hint");
    assert_eq!(attempt.standing().message, PourMessage::Hint { hint: Hint::DeadEnd });
}

/// Adds to a log whatever the hints advise, until they have no more advice.
fn follow_hints(question: &Question, minimize: Minimize, mut log: Vec<PourAction>) -> Attempt {
    loop {
        log.push(PourAction::Hint);
        let attempt = Attempt::of(question, minimize, &log);
        let standing = attempt.standing();
        let PourMessage::Hint { hint } = standing.message else { panic!("no hint") };
        log.push(match hint {
            Hint::Next { pour, .. } | Hint::Better { pour: Some(pour), .. } => {
                PourAction::Move(pour.from, pour.to)
            }
            Hint::Better { .. } | Hint::DeadEnd if standing.last.is_some() => PourAction::Restart,
            _ => return attempt,
        });
    }
}

/// Moves between the first three jugs, the tap and the drain. A puzzle refuses some of them.
fn any_moves() -> impl Strategy<Value = Vec<PourAction>> {
    let place = || prop::sample::select(&[A, B, C, Place::Tap, Place::Drain][..]);
    let one = (place(), place()).prop_map(|(from, to)| PourAction::Move(from, to));
    prop::collection::vec(one, 0..40)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hints_find_every_c_value_by_a_shortest_route(capacities in [1..=12u64, 1..=12, 1..=12], log in any_moves()) {
        let rules = Rules::three_jugs(capacities);
        let attempt = follow_hints(&Question::Amounts(question(capacities)), Minimize::Moves, log);
        let finds = attempt.standing().finds;
        prop_assert_eq!(finds.iter().map(|find| find.amount).collect::<Vec<_>>(), rules.answer());
        let distances = rules.distances();
        for find in finds {
            prop_assert_eq!(find.pours, distances[&find.state.to_vec()]);
        }
        let cards = attempt.with_rows(|rows, _| rows.cards(0..usize::MAX));
        for (card, parent) in cards.iter().filter_map(|card| Some((card, &cards[card.parent?]))) {
            prop_assert!(rules.results(&parent.state).contains(&card.state.to_vec()));
            prop_assert_eq!(card.level, parent.level + 1);
        }
    }

    #[test]
    fn hints_take_a_best_route_to_a_goal((rules, goal) in any_rules_and_goal(), log in any_moves()) {
        let question = Question::goal(rules.puzzle(), goal.clone()).unwrap();
        let best = |minimize| follow_hints(&question, minimize, log.clone()).standing().best;
        let fewest = rules.distances().into_iter().filter(|(state, _)| meets(&goal, state)).map(|(_, moves)| moves).min();
        prop_assert_eq!(best(Minimize::Moves).map(|(moves, _)| moves), fewest);
        let by_water = |state: &Vec<u64>| rules.moves(state).into_iter().map(|(.., water, next)| (next, water));
        let least = pathfinding::prelude::dijkstra(&rules.start, by_water, |state| meets(&goal, state));
        prop_assert_eq!(best(Minimize::Poured).map(|(_, water)| water), least.map(|(_, water)| water.to_string()));
    }

    #[test]
    fn the_levels_of_an_independent_search_get_full_marks(capacities in [1..=30u64, 1..=30, 1..=30]) {
        let mut states: Vec<_> = Rules::three_jugs(capacities).distances().into_iter().collect();
        states.sort_by_key(|(state, level)| (*level, state.clone()));
        let guesses: Vec<_> = states.iter().map(|(s, _)| format!("guess {} {} {}", s[0], s[1], s[2])).collect();
        let Prediction { phase, tally, out_of, .. } = predicted(capacities, &guesses.join(", "));
        // The first guess is the start, which is not new.
        let expected = Tally { unaided: states.len() - 1, wrong: 1, ..Tally::default() };
        prop_assert_eq!((phase, tally, out_of), (PredictPhase::AllAsked, expected, expected.unaided));
    }

    #[test]
    fn a_similar_puzzle_differs_and_is_of_like_size(seed: u64) {
        let Question::Amounts(other) = similar_question(&sample(), seed) else { panic!() };
        prop_assert_ne!(other.capacities(), [8, 9, 10]);
        prop_assert!((9..=16).contains(&Rules::three_jugs(other.capacities()).reached().len()));

        let fountain = Puzzle::new(&[3, 5]).unwrap().with_tap(true).with_drain(true);
        let Question::Goal(puzzle, goal) = similar_question(&Question::Goal(fountain, Goal::Any(4)), seed) else { panic!() };
        prop_assert!(matches!(puzzle.solve(&goal, Minimize::Moves), Ok(Solution::Route(_))));
    }
}
