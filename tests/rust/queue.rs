use proptest::prelude::*;
use three_jugs::Goal;
use three_jugs::internals::graph::{
    GraphSearch, JugGraph, MOST_STATES_BY_HAND, Strategy as Search, TypedGraph,
};
use three_jugs::internals::{Question, QueueAction, QueueExercise, Slip};

use crate::harness::{question, seeded};
use crate::reference::{Amounts, Rules, any_rules_and_goal, meets};

/// One step of an exam's model answer: the right action, the state offered, and the queue before it.
struct Step {
    action: QueueAction,
    offered: Option<Amounts>,
    queue: Vec<Amounts>,
}

/// The model answer, read off the order in which `pathfinding` meets the states.
fn model_answer(rules: &Rules, goal: &Goal) -> Option<Vec<Step>> {
    let order = rules.reached();
    let mut steps = Vec::new();
    let mut queued = 1;
    let mut taken = 0;
    while taken < queued && !order[..queued].iter().any(|state| meets(goal, state)) {
        let queue = order[taken..queued].to_vec();
        steps.push(Step { action: QueueAction::Take(taken), offered: None, queue });
        for result in rules.results(&order[taken]).into_iter().filter(|to| *to != order[taken]) {
            let is_new = !order[..queued].contains(&result);
            let action = if is_new { QueueAction::Queue } else { QueueAction::Discard };
            let queue = order[taken + 1..queued].to_vec();
            steps.push(Step { action, offered: Some(result), queue });
            queued += usize::from(is_new);
        }
        taken += 1;
        if queued > MOST_STATES_BY_HAND {
            return None;
        }
    }
    let queue = order[taken..queued].to_vec();
    steps.push(Step { action: QueueAction::Stop, offered: None, queue });
    Some(steps)
}

fn wrong(action: QueueAction) -> QueueAction {
    match action {
        QueueAction::Take(_) => QueueAction::Stop,
        QueueAction::Stop => QueueAction::Take(0),
        QueueAction::Queue => QueueAction::Discard,
        QueueAction::Discard => QueueAction::Queue,
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_slip_costs_one_mark_and_the_search_goes_on(
        (rules, goal) in any_rules_and_goal(),
        slip_every in 2..9usize,
    ) {
        let jugs = JugGraph::new(&Question::Goal(rules.puzzle(), goal.clone()));
        let search = GraphSearch::new(&jugs.graph, Search::Bfs);
        let exercise = QueueExercise::of_jugs(&search);
        let amounts = |vertex: usize| jugs.states[vertex].to_vec();
        let steps = model_answer(&rules, &goal);
        prop_assert_eq!(exercise.is_some(), steps.is_some());
        let Some((exercise, steps)) = exercise.zip(steps) else { return Ok(()) };

        let answer = |(place, step): (usize, &Step)| {
            if place % slip_every == 0 { wrong(step.action) } else { step.action }
        };
        let log: Vec<QueueAction> = steps.iter().enumerate().map(answer).collect();
        for (place, step) in steps.iter().enumerate().step_by(1 + steps.len() / 100) {
            let standing = exercise.standing(log[..place].iter().copied());
            let queue: Vec<Amounts> = standing.moment.frontier().into_iter().map(amounts).collect();
            prop_assert!(!standing.is_done);
            prop_assert_eq!(&standing.offered.map(|tried| amounts(tried.edge.to)), &step.offered);
            prop_assert_eq!(&queue, &step.queue);
        }
        let end = exercise.standing(log);
        prop_assert!(end.is_done);
        prop_assert_eq!(end.answered, steps.len());
        prop_assert_eq!(end.score, steps.len() - steps.len().div_ceil(slip_every));
    }
}

/// The score, the number of decisions and the last slip, or `None` if the puzzle is not set.
fn marked(capacities: [u64; 3], log: &str) -> Option<(usize, usize, Option<Slip>)> {
    let jugs = JugGraph::new(&Question::Amounts(question(capacities)));
    let search = GraphSearch::new(&jugs.graph, Search::Bfs);
    let standing = QueueExercise::of_jugs(&search)?.standing(read(log));
    Some((standing.score, standing.answered, standing.reply.and_then(|(_, slip)| slip)))
}

fn read(log: &str) -> impl Iterator<Item = QueueAction> {
    log.split(", ").filter_map(QueueAction::read)
}

#[test]
fn each_kind_of_slip_is_named() {
    for (log, slip) in [
        ("stop", Slip::StoppedEarly),
        ("take 0, discard", Slip::DiscardedNew),
        ("take 0, queue, queue, take 2", Slip::NotFront { chosen: 2 }),
        ("take 0, queue, queue, take 0", Slip::TakenBefore { chosen: 0 }),
        ("take 0, queue, queue, take 1, queue, queue", Slip::QueuedRepeat),
    ] {
        assert_eq!(marked([8, 9, 10], log).unwrap().2, Some(slip), "{log}");
    }
}

#[test]
fn entries_that_answer_nothing_are_passed_over() {
    let log = "queue, take 7, take -1, jump, take 0, stop, take 0, queue";
    assert_eq!(marked([8, 9, 10], log), Some((2, 2, None)));
}

#[test]
fn a_puzzle_with_too_many_states_is_refused() {
    assert!(marked([1, 200, 200], "").is_some());
    assert!(marked([999_983, 1_000_003, 1_999_986], "").is_none());
}

#[test]
fn with_costs_a_cheaper_way_is_kept_and_a_dearer_one_is_not() {
    let graph = TypedGraph::of_link("s->a 10;s->b 5;b->a 3;b->s 1;goal:a").unwrap().graph();
    let search = GraphSearch::new(&graph, Search::Cheapest);
    let exercise = QueueExercise::of_graph(&search).unwrap();
    let right =
        exercise.standing(read("take 0, queue, queue, take 2, queue, discard, take 1, stop"));
    assert_eq!((right.score, right.answered, right.is_done), (8, 8, true));
    let on_first_sight = exercise.standing(read("take 0, queue, queue, take 2, discard"));
    assert_eq!(on_first_sight.reply.unwrap().1, Some(Slip::DiscardedNew));
}
