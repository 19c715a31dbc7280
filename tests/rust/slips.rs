//! Searches with a slip in one pour, as a student's program would list them. No other pour may be blamed.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use three_jugs::internals::check::{Fault, PrintedState, review};

use crate::harness::{is_full, question};

type Amounts = [i64; 3];
/// A source and a target.
type Ends = (usize, usize);

const POURS: [Ends; 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
/// A search that makes water never ends.
const MOST_LINES: usize = 300;

/// One pour, with a field for each place in its code where a wrong name or number can stand.
#[derive(Debug, Clone, Copy)]
struct Code {
    has: usize,
    fits: usize,
    holds: usize,
    spare_room: i64,
    is_limited: bool,
    takes_from: Option<usize>,
    adds_to: Option<usize>,
    overwrites: bool,
}

impl Code {
    fn right((from, to): Ends) -> Self {
        Self {
            has: from,
            fits: to,
            holds: to,
            spare_room: 0,
            is_limited: true,
            takes_from: Some(from),
            adds_to: Some(to),
            overwrites: false,
        }
    }

    fn slip(&mut self, random: &mut Rng) {
        let jug = random.usize(..3);
        match random.u8(..11) {
            0 => self.has = jug,
            1 => self.fits = jug,
            2 => self.holds = jug,
            3 => self.spare_room = random.i64(-1..=1),
            4 => self.is_limited = false,
            5 => self.takes_from = Some(jug),
            6 => self.adds_to = Some(jug),
            7 => self.takes_from = None,
            8 => self.adds_to = None,
            9 => self.overwrites = true,
            _ => std::mem::swap(&mut self.takes_from, &mut self.adds_to),
        }
    }

    fn run(self, capacities: Amounts, mut state: Amounts) -> Amounts {
        let room = capacities[self.fits] - state[self.holds] + self.spare_room;
        let moved = if self.is_limited { state[self.has].min(room) } else { state[self.has] };
        if let Some(jug) = self.takes_from {
            state[jug] = state[jug].saturating_sub(moved);
        }
        if let Some(jug) = self.adds_to {
            state[jug] = moved + if self.overwrites { 0 } else { state[jug] };
        }
        // Amounts that double at each pour would overflow.
        state.map(|amount| amount.clamp(-1_000_000, 1_000_000))
    }
}

#[derive(Debug)]
struct Program {
    capacities: Amounts,
    pours: Vec<Code>,
    /// 2 if it marks a state as visited by A and B alone.
    key_length: usize,
    lists_repeats: bool,
    seen: HashSet<Vec<i64>>,
    listed: Vec<PrintedState>,
}

impl Program {
    fn new(capacities: Amounts, pours: Vec<Code>, key_length: usize, lists_repeats: bool) -> Self {
        let seen = HashSet::from([[0, 0, capacities[2]][..key_length].to_vec()]);
        Self { capacities, pours, key_length, lists_repeats, seen, listed: Vec::new() }
    }

    /// Gives the pour's result, if that is new.
    fn pour(&mut self, code: Code, from: Amounts) -> Option<Amounts> {
        let state = code.run(self.capacities, from);
        let is_new = self.seen.insert(state[..self.key_length].to_vec());
        if is_new || self.lists_repeats {
            self.listed.push(PrintedState { state, from: Some(from) });
        }
        (is_new && self.listed.len() < MOST_LINES).then_some(state)
    }

    fn search(&mut self, take: fn(&mut VecDeque<Amounts>) -> Option<Amounts>) {
        let mut waiting = VecDeque::from([[0, 0, self.capacities[2]]]);
        while let Some(from) = take(&mut waiting) {
            waiting.extend(self.pours.clone().into_iter().filter_map(|code| self.pour(code, from)));
        }
    }

    fn recurse(&mut self, from: Amounts) {
        for code in self.pours.clone() {
            if let Some(state) = self.pour(code, from) {
                self.recurse(state);
            }
        }
    }

    fn first_fault(&self) -> Option<Fault> {
        review(question(self.capacities.map(i64::cast_unsigned)), &self.listed, true).fault
    }
}

fn name((from, to): Ends) -> String {
    format!("{}→{}", ["A", "B", "C"][from], ["A", "B", "C"][to])
}

/// A program of any style that has run, and the one pour in which it has one slip or two.
fn slipped_run(random: &mut Rng) -> (Program, Ends) {
    let capacities = [12, 12, 20].map(|most| random.i64(1..=most));
    let mut order = POURS;
    if random.bool() {
        random.shuffle(&mut order);
    }
    let mut pours = order.map(Code::right).to_vec();
    let slipped = random.usize(..6);
    for _ in 0..random.u8(1..=2) {
        pours[slipped].slip(random);
    }
    let mut program = Program::new(capacities, pours, random.usize(2..=3), random.bool());
    match random.u8(..4) {
        0 => program.recurse([0, 0, capacities[2]]),
        1 => program.search(VecDeque::pop_back),
        _ => program.search(VecDeque::pop_front),
    }
    // It crashed, or only the top of its list was copied.
    if random.u8(..4) == 0 {
        program.listed.truncate(random.usize(1..30));
    }
    (program, order[slipped])
}

#[test]
fn no_correct_pour_is_named() {
    let mut random = Rng::with_seed(2251);
    let mut named = Vec::new();
    let mut unnamed = 0;
    for _ in 0..if is_full() { 200_000 } else { 20_000 } {
        let (program, slipped) = slipped_run(&mut random);
        let Some(Fault::Impossible { state, from, right, own, pour, .. }) = program.first_fault()
        else {
            continue;
        };
        let from = from.unwrap();
        let results = POURS.map(|ends| Code::right(ends).run(program.capacities, from));
        let shown = right.iter().map(|pour| [0, 1, 2].map(|jug| pour.state[jug].cast_signed()));
        assert!(shown.eq(results) && !results.contains(&state), "{program:?}");
        let lines = program.listed.iter().filter(|line| line.from == Some(from));
        assert_eq!(HashSet::<_>::from_iter(own), lines.map(|line| line.state).collect());
        match pour {
            Some(pour) => {
                assert_eq!(format!("{}→{}", pour.from, pour.to), name(slipped), "{program:?}");
                named.push(slipped);
            }
            None => unnamed += 1,
        }
    }
    println!("The slipped pour was named {} times, and none {unnamed} times.", named.len());
    assert!(POURS.iter().all(|ends| named.contains(ends)));
}

#[test]
fn water_that_goes_to_the_wrong_jug_is_not_blamed_on_the_pour_that_it_looks_like() {
    let mut pours = POURS.map(Code::right).to_vec();
    pours[1].adds_to = Some(1);
    let mut program = Program::new([3, 5, 8], pours, 3, false);
    program.search(VecDeque::pop_front);
    let Some(Fault::Impossible { state, pour, .. }) = program.first_fault() else { panic!() };
    assert_eq!((state, pour), ([0, 8, 0], None));
}
