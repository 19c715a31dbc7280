//! Timelines work each moment out from a trace. Here the three searches are really run, as a student
//! would write them, and every moment is compared.

use std::collections::VecDeque;

use proptest::prelude::*;
use three_jugs::Goal;
use three_jugs::internals::{
    Outcome, Position, Question, SearchKind, Status, StepSize, Study, Wanted,
};

use crate::harness::{question, seeded};
use crate::reference::{Amounts, Rules, any_rules_and_goal};

const KINDS: [SearchKind; 3] = [SearchKind::Bfs, SearchKind::BfsLate, SearchKind::Dfs];
const SHOWN: usize = 8;

#[derive(Debug, PartialEq)]
struct Snapshot {
    position: Position,
    marked: usize,
    waiting: usize,
    front: Vec<Amounts>,
    /// The pour just tried: its result, and whether that had never come up before.
    result: Option<(Amounts, bool)>,
}

struct Textbook<'a> {
    rules: &'a Rules,
    marked: Vec<Amounts>,
    met: Vec<Amounts>,
    /// The queue, or the stack with its top in front.
    waiting: VecDeque<Amounts>,
    turns: usize,
    log: Vec<Snapshot>,
}

impl Textbook<'_> {
    fn run(rules: &Rules, kind: SearchKind) -> Vec<Snapshot> {
        let start = rules.start.clone();
        let (marked, waiting, log) = Default::default();
        let mut search =
            Textbook { rules, marked, met: vec![start.clone()], waiting, turns: 0, log };
        match kind {
            SearchKind::Dfs => search.visit(start),
            _ => search.breadth_first(start, kind == SearchKind::BfsLate),
        }
        search.log
    }

    fn note(&mut self, turn: usize, pours: usize, result: Option<&Amounts>) {
        let result = result.map(|state| (state.clone(), !self.met.contains(state)));
        self.met.extend(result.iter().filter(|result| result.1).map(|result| result.0.clone()));
        let front = self.waiting.iter().take(SHOWN).cloned().collect();
        let (marked, waiting) = (self.marked.len(), self.waiting.len());
        self.log.push(Snapshot {
            position: Position::State(turn, pours),
            marked,
            waiting,
            front,
            result,
        });
    }

    fn mark(&mut self, state: &Amounts) -> bool {
        let is_new = !self.marked.contains(state);
        self.marked.extend(is_new.then(|| state.clone()));
        is_new
    }

    fn breadth_first(&mut self, start: Amounts, marks_late: bool) {
        if !marks_late {
            self.mark(&start);
        }
        self.waiting.push_back(start);
        while let Some(state) = self.waiting.pop_front() {
            self.turns += 1;
            let is_repeat = marks_late && !self.mark(&state);
            self.note(self.turns, 0, None);
            for (pours, next) in (1..).zip(self.rules.results(&state)).filter(|_| !is_repeat) {
                if marks_late || self.mark(&next) {
                    self.waiting.push_back(next.clone());
                }
                self.note(self.turns, pours, Some(&next));
            }
        }
    }

    fn visit(&mut self, state: Amounts) {
        self.mark(&state);
        let (turn, results) = (self.marked.len(), self.rules.results(&state));
        self.waiting.push_front(state);
        self.note(turn, 0, None);
        for (pours, next) in (1..).zip(results) {
            self.note(turn, pours, Some(&next));
            if !self.marked.contains(&next) {
                self.visit(next);
            }
        }
        self.waiting.pop_front();
    }
}

fn studied(question: &Question) -> Study {
    let mut study = Study::new(question);
    while study
        .advance(Wanted { search: SearchKind::BfsLate, comparison: true, cheapest: false }, 5)
    {}
    study
}

fn check_pours(study: &Study, kind: SearchKind, log: &[Snapshot]) {
    let timeline = study.timeline(kind);
    let pours = timeline.stop_count(StepSize::Pour) - 2;
    assert!(pours == log.len() || study.recording(kind).status() == Status::GoalMet);
    for (stop, expected) in (1..=pours).zip(log) {
        let position = timeline.stop(StepSize::Pour, stop);
        let (moment, waiting) = (timeline.moment(position), timeline.waiting(position, SHOWN));
        let trial = timeline.trials(moment.turn.unwrap()).pop();
        let actual = Snapshot {
            position,
            marked: moment.marked,
            waiting: waiting.length,
            front: waiting.states.iter().map(|entry| entry.0.to_vec()).collect(),
            result: trial
                .map(|trial| (trial.pour.state.to_vec(), matches!(trial.outcome, Outcome::New(_)))),
        };
        assert_eq!(&actual, expected, "{kind:?}");
        assert_eq!(timeline.settle(position), position);
    }
    let longest = log[..pours].iter().map(|snapshot| snapshot.waiting).max().unwrap_or(0).max(1);
    assert_eq!(study.longest_queue(kind), Some(longest), "{kind:?}");
}

fn check_steps(study: &Study, kind: SearchKind) {
    let (timeline, recording) = (study.timeline(kind), study.recording(kind));
    for level in 0..=recording.last_level() {
        assert_eq!(
            timeline.moment(Position::Level(level)).marked,
            recording.trace().level(level).end
        );
    }
    for size in [StepSize::Level, StepSize::State, StepSize::Pour] {
        let mut position = Position::Level(0);
        for stop in 1..timeline.stop_count(size) {
            let next = timeline.next(size, position);
            assert_eq!(
                (timeline.stop_before(size, next), timeline.previous(size, next)),
                (stop, position)
            );
            position = next;
        }
        assert_eq!((position, timeline.next(size, position)), (Position::End, Position::End));
    }
    for far in [Position::Level(1 << 30), Position::State(1 << 30, 1 << 30)] {
        assert_eq!(timeline.settle(far), Position::End);
    }
    for turn in 1..20 {
        let settled = timeline.settle(Position::State(turn, 99));
        assert!(timeline.waiting(settled, SHOWN).states.len() <= SHOWN);
    }
}

fn check_all(rules: &Rules, question: &Question) {
    let study = studied(question);
    for kind in KINDS {
        check_pours(&study, kind, &Textbook::run(rules, kind));
        check_steps(&study, kind);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn three_jug_moments_match_real_searches(capacities in [1..=25u64, 1..=25, 1..=40]) {
        check_all(&Rules::three_jugs(capacities), &Question::Amounts(question(capacities)));
    }

    #[test]
    fn family_moments_match_real_searches((rules, goal) in any_rules_and_goal()) {
        if rules.reached().len() < 120 {
            check_all(&rules, &Question::goal(rules.puzzle(), goal).unwrap());
        }
    }
}

#[test]
fn the_sample_has_its_known_figures() {
    let study = studied(&Question::Amounts(question([8, 9, 10])));
    let figures = KINDS.map(|kind| {
        let (timeline, recording) = (study.timeline(kind), study.recording(kind));
        let to_one = recording.found_spread().find(|find| find.amount == 1).unwrap().index;
        (timeline.queued(), timeline.table_sides().iter().product::<u64>(), recording.depth(to_one))
    });
    assert_eq!(figures, [(12, 40_401, 1), (73, 8_120_601, 1), (12, 40_401, 5)]);
    assert_eq!([study.longest_queue(KINDS[0]), study.longest_queue(KINDS[1])], [Some(4), Some(28)]);
}

#[test]
fn the_smallest_finds_are_right_at_any_moment_of_a_long_search() {
    let capacities = [9973, 10007, 19980];
    let (study, reached) = (
        studied(&Question::Amounts(question(capacities))),
        Rules::three_jugs(capacities).reached(),
    );
    for marked in (1..=reached.len()).step_by(997) {
        let mut found: Vec<u64> =
            reached[..marked].iter().filter(|state| state[0] == 0).map(|state| state[2]).collect();
        assert_eq!(study.recording(SearchKind::Bfs).found_count(marked), found.len());
        found.sort_unstable();
        found.truncate(1000);
        assert_eq!(study.recording(SearchKind::Bfs).smallest_found(marked), found);
    }
}

#[test]
fn a_running_search_can_be_stepped_and_has_no_end() {
    let rules = Rules { capacities: vec![7, 9, 11], start: vec![0; 3], tap: true, drain: true };
    let mut study = Study::new(&Question::goal(rules.puzzle(), Goal::Any(99)).unwrap());
    study.advance(Wanted::default(), 20);
    study.advance(Wanted { search: SearchKind::Dfs, ..Wanted::default() }, 20);
    for kind in KINDS {
        let (timeline, log) = (study.timeline(kind), Textbook::run(&rules, kind));
        assert!(matches!(timeline.settle(Position::End), Position::Level(2..)));
        for (stop, expected) in (1..timeline.stop_count(StepSize::Pour)).zip(log) {
            assert_eq!(timeline.stop(StepSize::Pour, stop), expected.position);
        }
    }
}
