use proptest::prelude::*;
use three_jugs::internals::{
    Attempt, Hint, Question, Recording, Refusal, SearchKind, Verdict, judge_prediction,
    similar_question,
};
use three_jugs::{Goal, Minimize, Place, Puzzle, Solution};

use crate::harness::{question, seeded};
use crate::reference::{Rules, any_rules_and_goal, meets};

fn sample() -> Question {
    Question::Amounts(question([8, 9, 10]))
}

#[test]
fn each_kind_of_guess_gets_its_own_verdict() {
    let mut recording = Recording::new(&sample(), SearchKind::Bfs);
    for (guess, verdict) in [
        ([8, 2, 0], Verdict::Right(4)),
        ([0, 8, 2], Verdict::AlreadyEntered),
        ([8, 0, 2], Verdict::Earlier(1)),
        ([2, 0, 8], Verdict::Later(4)),
        ([0, 7, 3], Verdict::NeverReached),
        ([0, 9, 2], Verdict::WaterNotConserved(11)),
        ([9, 0, 1], Verdict::OverCapacity(0)),
        ([3, 3, 4], Verdict::NoPourStops),
    ] {
        assert_eq!(judge_prediction(&mut recording, 2, &[3], &guess), verdict);
    }
}

#[test]
fn repeats_and_idle_moves_are_pointed_out() {
    let [a, b, c] = [0, 1, 2].map(Place::Jug);
    let mut attempt = Attempt::new(&sample());
    assert_eq!(attempt.make(a, b), Err(Refusal::SourceEmpty));
    assert_eq!(attempt.make(Place::Tap, b), Err(Refusal::NotAllowed));
    attempt.make(c, a).unwrap();
    assert_eq!((attempt.make(c, a), attempt.repeat_of()), (Err(Refusal::TargetFull), None));
    attempt.make(a, c).unwrap();
    assert_eq!((attempt.repeat_of(), attempt.graph().state_count()), (Some(0), 2));
}

fn follow_hints(attempt: &mut Attempt) -> usize {
    let mut moves = 0;
    while let (false, Hint::Next(pour, _)) = (attempt.is_complete(), attempt.hint()) {
        attempt.make(pour.from, pour.to).unwrap();
        moves += 1;
    }
    moves
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hints_find_every_c_value(capacities in [1..=30u64, 1..=30, 1..=30]) {
        let (rules, mut attempt) = (Rules::three_jugs(capacities), Attempt::new(&Question::Amounts(question(capacities))));
        follow_hints(&mut attempt);
        let mut found: Vec<u64> = attempt.finds().map(|(state, _)| state[2]).collect();
        found.sort_unstable();
        prop_assert_eq!(found, rules.answer());
        let graph = attempt.graph();
        for index in 0..graph.state_count() {
            prop_assert_eq!(rules.replay(graph.route_to(index).pours()), graph.state(index).to_vec());
            prop_assert_eq!(graph.route_to(index).len(), graph.level_of(index));
        }
    }

    #[test]
    fn hints_take_a_shortest_route_to_a_goal((rules, goal) in any_rules_and_goal()) {
        let fewest = rules.distances().into_iter().filter(|(state, _)| meets(&goal, state)).map(|(_, moves)| moves).min();
        let mut attempt = Attempt::new(&Question::goal(rules.puzzle(), goal).unwrap());
        let moves = follow_hints(&mut attempt);
        prop_assert_eq!(attempt.is_complete().then_some(moves), fewest);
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
