//! A replay works each moment out from a tree. Here the searches are really run, as a student
//! would write them, and every moment is compared.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use three_jugs::Goal;
use three_jugs::internals::{
    Act, BFS, CardStatus, FrontierKind, Marking, Outcome, Position, Question, Replay, SEARCHES,
    Status, StepSize, Study, Wanted,
};

use crate::harness::{is_full, question, seeded};
use crate::reference::{Amounts, Rules, any_rules_and_goal};

const SHOWN: usize = 8;
const CARDS_COMPARED: usize = 24;
const ENDLESS_TURNS: usize = 30;

#[derive(Debug, PartialEq)]
struct Snapshot {
    position: Position,
    marked: usize,
    waiting: usize,
    front: Vec<Amounts>,
    /// The pour just tried: its result, and whether that had never come up before.
    result: Option<(Amounts, bool)>,
    /// The status of the last few states that were marked.
    statuses: Vec<CardStatus>,
}

struct Textbook<'a> {
    rules: &'a Rules,
    visited: HashSet<Amounts>,
    /// The states that are marked or, with no visited set, have been queued.
    cards: Vec<Amounts>,
    /// The card being poured from, and the cards that are queued or under it on the stack.
    current: Option<usize>,
    waiting_cards: VecDeque<usize>,
    met: HashSet<Amounts>,
    /// The queue, or the stack with its top in front.
    waiting: VecDeque<Amounts>,
    turns: usize,
    log: Vec<Snapshot>,
}

impl Textbook<'_> {
    fn run(rules: &Rules, name: &str) -> Vec<Snapshot> {
        let start = rules.start.clone();
        let mut search = Textbook {
            rules,
            visited: HashSet::new(),
            cards: Vec::new(),
            current: None,
            waiting_cards: VecDeque::new(),
            met: HashSet::from([start.clone()]),
            waiting: VecDeque::new(),
            turns: 0,
            log: Vec::new(),
        };
        match name {
            "bfs" => search.breadth_first(start, false),
            "bfs-late" => search.breadth_first(start, true),
            "dfs" => search.visit(start),
            "bfs-unmarked" => search.unmarked(start),
            _ => panic!("{name} has no textbook version"),
        }
        search.log
    }

    fn note(&mut self, turn: usize, pours: usize, result: Option<&Amounts>) {
        self.log.push(Snapshot {
            position: Position::State(turn, pours),
            marked: self.cards.len(),
            waiting: self.waiting.len(),
            front: self.waiting.iter().take(SHOWN).cloned().collect(),
            result: result.map(|state| (state.clone(), self.met.insert(state.clone()))),
            statuses: newest(self.cards.len()).map(|card| self.status(card)).collect(),
        });
    }

    fn status(&self, card: usize) -> CardStatus {
        if card >= self.cards.len() {
            CardStatus::Unseen
        } else if self.current == Some(card) {
            CardStatus::Current
        } else if self.waiting_cards.binary_search(&card).is_ok() {
            CardStatus::Waiting
        } else {
            CardStatus::Done
        }
    }

    fn queue_newest_card(&mut self) {
        self.waiting_cards.push_back(self.cards.len() - 1);
    }

    fn mark(&mut self, state: &Amounts) -> bool {
        let is_new = self.visited.insert(state.clone());
        self.cards.extend(is_new.then(|| state.clone()));
        is_new
    }

    fn breadth_first(&mut self, start: Amounts, marks_late: bool) {
        if !marks_late {
            self.mark(&start);
            self.queue_newest_card();
        }
        self.waiting.push_back(start);
        while let Some(state) = self.waiting.pop_front() {
            self.turns += 1;
            let is_repeat = marks_late && !self.mark(&state);
            self.current = if marks_late {
                (!is_repeat).then(|| self.cards.len() - 1)
            } else {
                self.waiting_cards.pop_front()
            };
            self.note(self.turns, 0, None);
            for (pours, next) in (1..).zip(self.rules.results(&state)).filter(|_| !is_repeat) {
                if marks_late {
                    self.waiting.push_back(next.clone());
                } else if self.mark(&next) {
                    self.waiting.push_back(next.clone());
                    self.queue_newest_card();
                }
                self.note(self.turns, pours, Some(&next));
            }
        }
    }

    /// This search never ends, so only its first turns are logged.
    fn unmarked(&mut self, start: Amounts) {
        self.cards.push(start.clone());
        self.queue_newest_card();
        self.waiting.push_back(start);
        while let Some(state) = self.waiting.pop_front().filter(|_| self.turns < ENDLESS_TURNS) {
            self.turns += 1;
            self.current = self.waiting_cards.pop_front();
            self.note(self.turns, 0, None);
            for (pours, next) in (1..).zip(self.rules.results(&state)) {
                if next != state {
                    self.cards.push(next.clone());
                    self.queue_newest_card();
                    self.waiting.push_back(next.clone());
                }
                self.note(self.turns, pours, Some(&next));
            }
        }
    }

    fn visit(&mut self, state: Amounts) {
        self.mark(&state);
        let turn = self.cards.len();
        self.queue_newest_card();
        self.current = Some(turn - 1);
        let results = self.rules.results(&state);
        self.waiting.push_front(state);
        self.note(turn, 0, None);
        for (pours, next) in (1..).zip(results) {
            self.current = Some(turn - 1);
            self.note(turn, pours, Some(&next));
            if !self.visited.contains(&next) {
                self.visit(next);
            }
        }
        self.waiting.pop_front();
        self.waiting_cards.pop_back();
    }
}

/// The indices of the last cards that were marked, and of the next that will be.
fn newest(marked: usize) -> impl Iterator<Item = usize> {
    marked.saturating_sub(CARDS_COMPARED)..=marked
}

fn studied(question: &Question) -> Study {
    let mut study = Study::new(question);
    while study.advance(Wanted { comparison: true, ..Wanted::default() }, 5000) {}
    study
}

/// The gap between the moments that are compared, so that a long search is sampled evenly.
fn sampling_gap(moments: usize) -> usize {
    let compared = if is_full() { 5000 } else { 300 };
    // An odd gap does not keep meeting the same move of each state.
    (moments / compared) | 1
}

fn check_pours(replay: &Replay, name: &str, log: &[Snapshot]) {
    // Where marking the start takes a turn, that turn is level 0.
    let skipped = replay.moment(Position::Level(0)).turns;
    let end = usize::from(replay.status() != Status::Running);
    let pours = replay.stop_count(StepSize::Pour) - 1 - end + skipped;
    assert!(pours == log.len() || replay.status() != Status::Exhausted);
    let is_whole = end == 1 && pours <= log.len();
    let pours = pours.min(log.len());
    for (stop, expected) in (1 - skipped..).zip(&log[..pours]).step_by(sampling_gap(pours)) {
        let position = replay.stop(StepSize::Pour, stop);
        let frontier = replay.frontier(expected.position);
        let trial = replay.turn(expected.position).and_then(|mut turn| turn.trials.pop());
        let actual = Snapshot {
            position: if stop == 0 { Position::State(1, 0) } else { position },
            marked: replay.moment(position).marked,
            waiting: frontier.count,
            front: frontier.front.iter().take(SHOWN).map(|entry| entry.state.to_vec()).collect(),
            result: trial.map(|trial| (trial.pour.state.to_vec(), trial.outcome == Outcome::New)),
            statuses: replay.statuses(expected.position, newest(expected.marked)),
        };
        assert_eq!(&actual, expected, "{name}");
        assert_eq!(replay.settle(position), position);
    }
    let longest = log[..pours].iter().map(|snapshot| snapshot.waiting).max().unwrap_or(0).max(1);
    assert!(!is_whole || replay.figures().unwrap().longest == longest, "{name}");
    if is_whole && replay.status() == Status::Exhausted {
        let first_pours = log.iter().filter(|at| matches!(at.position, Position::State(_, 1)));
        assert_eq!(replay.figures().unwrap().expanded, Some(first_pours.count()), "{name}");
    }
}

/// Each level's events are the next entries of the log, as many as a step may give.
fn check_events(replay: &Replay, name: &str, log: &[Snapshot]) {
    let skipped = replay.moment(Position::Level(0)).turns;
    let entries_until =
        |level| skipped + replay.stop_before(StepSize::Pour, Position::Level(level));
    for level in 1..=replay.last_level().min(20) {
        let Some(entries) = log.get(entries_until(level - 1)..entries_until(level)) else { break };
        let events = replay.events(Position::Level(level - 1), Position::Level(level));
        assert_eq!(events.len(), entries.len().min(56), "{name}");
        for (event, entry) in events.iter().zip(entries) {
            assert_eq!((event.position, event.marked), (entry.position, entry.marked), "{name}");
            let result = match &event.act {
                Act::Pour { trial } => {
                    Some((trial.pour.state.to_vec(), trial.outcome == Outcome::New))
                }
                Act::Take { .. } | Act::Drop { .. } => None,
            };
            assert_eq!(result, entry.result, "{name}");
            let is_pouring = entry.statuses.contains(&CardStatus::Current);
            assert!(!is_pouring || !matches!(event.act, Act::Drop { .. }), "{name}");
        }
    }
}

fn check_steps(replay: &Replay) {
    for level in 0..=replay.last_level() {
        assert_eq!(replay.moment(Position::Level(level)).marked, replay.rows().indices(level).end);
    }
    for size in [StepSize::Level, StepSize::State, StepSize::Pour] {
        let count = replay.stop_count(size);
        assert_eq!(replay.stop(size, 0), Position::Level(0));
        for stop in (1..count).step_by(sampling_gap(count)) {
            let position = replay.stop(size, stop);
            assert_eq!(replay.stop_before(size, position), stop);
            assert_eq!(replay.previous(size, position), replay.stop(size, stop - 1));
        }
        assert_eq!(replay.stop(size, count - 1), Position::End);
        assert_eq!(replay.stop(size, usize::MAX), Position::End);
    }
    for far in [Position::Level(1 << 30), Position::State(1 << 30, 1 << 30)] {
        assert_eq!(replay.settle(far), Position::End);
    }
    for turn in 1..20 {
        let frontier = replay.frontier(Position::State(turn, 99));
        assert!(frontier.front.len() <= frontier.count);
    }
}

fn check_all(rules: &Rules, question: &Question) {
    for facts in SEARCHES {
        let mut replay = Replay::new(question, facts);
        let is_endless = |replay: &Replay| {
            facts.marks == Marking::Never
                && replay.status() == Status::Running
                && replay.state_count() > 5000
        };
        while replay.status() == Status::Running && !is_endless(&replay) {
            replay.advance(5);
        }
        if !is_endless(&replay) {
            replay.measure_queue(1 << 20);
            check_steps(&replay);
        }
        let log = Textbook::run(rules, facts.name);
        check_pours(&replay, facts.name, &log);
        check_events(&replay, facts.name, &log);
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
        check_all(&rules, &Question::goal(rules.puzzle(), goal).unwrap());
    }
}

/// The pours from one level, sorted as the page tallies them.
#[derive(Default)]
struct Tally {
    new: usize,
    seen: Vec<Amounts>,
    unchanged: usize,
}

/// The tallies of a plain search's first `most` levels.
fn tallies(rules: &Rules, keeps_repeats: bool, most: usize) -> Vec<Tally> {
    let mut level = vec![rules.start.clone()];
    let mut met = HashSet::from([rules.start.clone()]);
    let mut tallies = Vec::new();
    while !level.is_empty() && tallies.len() < most {
        let mut next_level = Vec::new();
        let mut tally = Tally::default();
        for (.., water, result) in level.iter().flat_map(|state| rules.moves(state)) {
            if water == 0 {
                tally.unchanged += 1;
            } else if met.insert(result.clone()) {
                tally.new += 1;
                next_level.push(result);
            } else {
                next_level.extend(keeps_repeats.then(|| result.clone()));
                tally.seen.push(result);
            }
        }
        tallies.push(tally);
        level = next_level;
    }
    tallies
}

fn check_fans(rules: &Rules, question: &Question) {
    for facts in SEARCHES.iter().filter(|facts| facts.frontier == FrontierKind::Queue) {
        let mut replay = Replay::new(question, facts);
        let keeps_repeats = facts.marks == Marking::Never;
        replay.advance(2000);
        let most = if keeps_repeats { 3 } else { usize::MAX };
        for (level, Tally { new, seen, unchanged }) in
            (1..).zip(tallies(rules, keeps_repeats, most))
        {
            let Some(fan) = replay.fan(Position::Level(level)) else {
                assert!(level > replay.last_level() && replay.status() == Status::GoalMet);
                break;
            };
            assert_eq!(
                (fan.level, fan.new, fan.seen, fan.unchanged),
                (level, new, seen.len(), unchanged)
            );
            let listed: Vec<Amounts> =
                fan.repeats.iter().map(|(_, state)| state.to_vec()).collect();
            assert_eq!(listed, seen[..seen.len().min(1000)]);
            if !keeps_repeats {
                let trials =
                    replay.rows().indices(level - 1).flat_map(|at| replay.repeats_from(at));
                assert_eq!(
                    trials.map(|trial| trial.result.unwrap().state.to_vec()).collect::<Vec<_>>(),
                    seen
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn three_jug_tallies_and_repeats_match_a_plain_search(capacities in [1..=40u64, 1..=40, 1..=60]) {
        check_fans(&Rules::three_jugs(capacities), &Question::Amounts(question(capacities)));
    }

    #[test]
    fn family_tallies_and_repeats_match_a_plain_search((rules, goal) in any_rules_and_goal()) {
        check_fans(&rules, &Question::goal(rules.puzzle(), goal).unwrap());
    }
}

#[test]
fn the_sample_has_its_known_figures() {
    let study = studied(&Question::Amounts(question([8, 9, 10])));
    let figures = [0, 1, 3].map(|search| {
        let figures = study.replay(search).figures().unwrap();
        let sides = study.replay(search).progress().table_sides;
        (
            figures.queued,
            figures.longest,
            sides.iter().product::<u64>(),
            study.pours_to(search, Some(1)).unwrap(),
        )
    });
    assert_eq!(figures, [(12, 4, 40_401, 1), (73, 28, 40_401, 1), (12, 10, 40_401, 5)]);
}

#[test]
fn the_smallest_finds_are_right_at_any_moment_of_a_long_search() {
    let capacities = [9973, 10007, 19980];
    let study = studied(&Question::Amounts(question(capacities)));
    let reached = Rules::three_jugs(capacities).reached();
    for marked in (1..=reached.len()).step_by(997) {
        let mut found: Vec<u64> =
            reached[..marked].iter().filter(|state| state[0] == 0).map(|state| state[2]).collect();
        assert_eq!(study.replay(BFS).found_count(marked), found.len());
        found.sort_unstable();
        found.truncate(1000);
        assert_eq!(study.replay(BFS).smallest_found(marked), found);
    }
}

/// What C holds in those of the states where A is empty, each after its state's index.
fn finds_among(states: &[Amounts]) -> Vec<(usize, u64)> {
    let indexed = states.iter().enumerate();
    indexed.filter(|(_, state)| state[0] == 0).map(|(index, state)| (index, state[2])).collect()
}

const FEW_AND_MANY_FINDS: [[u64; 3]; 4] =
    [[8, 9, 10], [97, 103, 255], [998, 1002, 2000], [9973, 10007, 19980]];

#[test]
fn each_slot_of_the_ruler_counts_its_finds_at_any_moment() {
    for capacities in FEW_AND_MANY_FINDS {
        let study = studied(&Question::Amounts(question(capacities)));
        let reached = Rules::three_jugs(capacities).reached();
        let values = capacities[2] + 1;
        let slots = values.min(256);
        for marked in (1..=reached.len()).rev().step_by(1 + reached.len() / 40) {
            let mut counts = vec![0; usize::try_from(slots).unwrap()];
            for (_, amount) in finds_among(&reached[..marked]) {
                counts[usize::try_from(amount * slots / values).unwrap()] += 1;
            }
            assert_eq!(study.replay(BFS).found_per_slot(marked), counts);
        }
    }
}

#[test]
fn the_sample_of_finds_is_spread_over_the_whole_search() {
    for capacities in FEW_AND_MANY_FINDS {
        let study = studied(&Question::Amounts(question(capacities)));
        let rules = Rules::three_jugs(capacities);
        let finds = finds_among(&rules.reached());
        let distances = rules.distances();
        let sample = study.replay(BFS).found_sample();
        assert!((finds.len().min(128)..=256).contains(&sample.len()));
        assert!(finds.len() > 256 || sample.len() == finds.len());
        let mut places = Vec::new();
        for find in &sample {
            assert_eq!(find.pours, distances[&find.state.to_vec()]);
            places.push(finds.binary_search(&(find.index, find.amount)).unwrap());
        }
        places.push(finds.len());
        assert_eq!(places[0], 0);
        assert!(places.windows(2).all(|pair| pair[1] - pair[0] <= finds.len().div_ceil(256)));
    }
}

#[test]
fn a_wide_row_shows_its_route_then_its_new_states_then_its_first_repeats() {
    let facts = SEARCHES.iter().find(|facts| facts.marks == Marking::Never).unwrap();
    for capacities in [[8, 9, 10], [3, 5, 8], [2, 5, 10]] {
        let rules = Rules::three_jugs(capacities);
        let mut replay = Replay::new(&Question::Amounts(question(capacities)), facts);
        replay.advance(5000);
        let mut met = HashSet::new();
        let mut states = vec![rules.start.clone()];
        let mut first = 0;
        for level in 0..6 {
            let indices = first..first + states.len();
            let on_route = indices.end - 1;
            let new: Vec<usize> =
                indices.clone().filter(|index| met.insert(states[index - first].clone())).collect();
            for fit in 2..9 {
                let is_mostly_repeats = new.len() * 2 < states.len();
                let stands_out = |index: &usize| {
                    *index == on_route
                        || is_mostly_repeats && new.iter().take(fit).any(|one| one == index)
                };
                let expected: Vec<usize> = indices
                    .clone()
                    .filter(|index| states.len() <= fit || stands_out(index))
                    .collect();
                let rows = replay.rows().window(level..level + 1, fit, on_route);
                let drawn: Vec<usize> = rows[0].cards.iter().map(|card| card.index).collect();
                assert_eq!(drawn, expected, "{capacities:?}, level {level}, {fit} across");
            }
            first = indices.end;
            let moves = states.iter().flat_map(|state| rules.moves(state));
            states = moves.filter(|(.., water, _)| *water > 0).map(|(.., next)| next).collect();
        }
    }
}

#[test]
fn a_running_search_can_be_stepped_and_has_no_end() {
    let rules = Rules { capacities: vec![7, 9, 11], start: vec![0; 3], tap: true, drain: true };
    let mut study = Study::new(&Question::goal(rules.puzzle(), Goal::Any(99)).unwrap());
    for (search, facts) in SEARCHES.iter().enumerate() {
        study.advance(Wanted { search, ..Wanted::default() }, 60);
        let replay = study.replay(search);
        let log = Textbook::run(&rules, facts.name);
        assert!(matches!(replay.settle(Position::End), Position::Level(2..)));
        let log = log.into_iter().skip(replay.moment(Position::Level(0)).turns);
        for (stop, expected) in (1..replay.stop_count(StepSize::Pour)).zip(log) {
            assert_eq!(replay.stop(StepSize::Pour, stop), expected.position);
        }
    }
}

#[test]
fn with_no_visited_set_the_sample_fills_with_repeats_up_to_the_limit() {
    let mut study = studied(&Question::Amounts(question([8, 9, 10])));
    assert!(study.is_endless(2) && study.replay(2).state_count() == 1, "it is not compared");
    while study.advance(Wanted { search: 2, ..Wanted::default() }, 5000) {}
    let replay = study.replay(2);
    let sizes: Vec<usize> =
        (0..=replay.last_level()).map(|level| replay.rows().indices(level).len()).collect();
    assert_eq!(
        (&sizes[..8], sizes.len(), sizes[12]),
        (&[1, 2, 6, 18, 57, 177, 557, 1737][..], 13, 522_719)
    );
    let end = replay.frame(StepSize::Level, Position::End);
    assert_eq!((replay.status(), end.different), (Status::Limit, 12));
    assert_eq!(replay.smallest_found(end.marked), [1, 2, 8, 9, 10]);
}
