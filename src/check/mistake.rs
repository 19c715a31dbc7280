//! Typical mistakes, each as a search that really makes it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::inputs::small_inputs;
use super::review::{Review, review};
use super::states::{PrintedState, claimed};
use crate::moves::{Move, Place, Pour};
use crate::puzzle::Puzzle;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// A way to get the search wrong. It prints as its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum Mistake {
    LeavesOutZero,
    ThreePoursDeep,
    SkipsStart,
    VisitedByC,
    OnlyWhenAllFits,
    IgnoresEmptyA,
    LosesOverflow,
}

impl Mistake {
    /// Every mistake that a diagnosis knows.
    pub const ALL: [Self; 7] = [
        Self::LeavesOutZero,
        Self::ThreePoursDeep,
        Self::SkipsStart,
        Self::VisitedByC,
        Self::OnlyWhenAllFits,
        Self::IgnoresEmptyA,
        Self::LosesOverflow,
    ];

    /// What to change.
    pub fn advice(self) -> &'static str {
        match self {
            Self::LeavesOutZero => "0 is an amount too: C can be empty while A is.",
            Self::ThreePoursDeep => "Some amounts need more pours. Go on until no state is new.",
            Self::SkipsStart => "A is empty at the start, so the full C is an answer.",
            Self::VisitedByC => "Different states can have the same C. Mark A and B together.",
            Self::OnlyWhenAllFits => "A pour may also stop because the target is full.",
            Self::IgnoresEmptyA => "Record C only in states where A holds 0.",
            Self::LosesOverflow => "What does not fit in the target stays in the source.",
        }
    }

    /// What a program with this mistake prints.
    pub fn output(self, jugs: ThreeJugs) -> Vec<u64> {
        let mut amounts: Vec<u64> =
            StudentSearch::new(jugs, Some(self)).filter_map(|step| step.recorded).collect();
        amounts.sort_unstable();
        amounts.dedup();
        amounts
    }

    /// What Run would report of a program with this mistake.
    pub fn run(self, jugs: ThreeJugs) -> MistakeRun {
        let queued = StudentSearch::new(jugs, Some(self)).filter(|step| step.is_queued);
        let listed: Vec<PrintedState> = queued
            .map(|step| PrintedState {
                state: claimed(step.state),
                from: step.pour.map(|pour| claimed(pour.before)),
            })
            .collect();
        let output = self.output(jugs);
        let is_hidden = jugs.answer().iter().eq(output.iter().copied());
        MistakeRun {
            review: review(jugs, &listed, true),
            output,
            exposed_by: distinguishing_input(&[self]).filter(|_| is_hidden),
        }
    }
}

/// Puzzles on which a slip in one pour seldom prints what a typical mistake does, best first.
/// They were tuned on seven kinds of slip in each pour, and are within USACO's limit.
const TELLING: [[u64; 3]; 4] = [[4, 6, 17], [11, 19, 17], [7, 17, 20], [5, 18, 16]];

/// A small input on which these mistakes and the right program all print something different.
pub fn distinguishing_input(mistakes: &[Mistake]) -> Option<ThreeJugs> {
    small_inputs().find(|&jugs| tells_apart(jugs, mistakes))
}

/// A distinguishing input other than `first`, with outputs that are unlikely to be met by chance.
pub(super) fn confirming_input(first: ThreeJugs, mistakes: &[Mistake]) -> Option<ThreeJugs> {
    let telling = TELLING.into_iter().filter_map(|[a, b, c]| ThreeJugs::new(a, b, c).ok());
    let inputs = telling.chain(small_inputs());
    let distinguishing: Vec<_> = inputs
        .filter(|&jugs| jugs != first && tells_apart(jugs, mistakes))
        .take(TELLING.len())
        .collect();
    // Many bugs print every amount in a range.
    let has_gaps = |jugs: &ThreeJugs| {
        mistakes
            .iter()
            .all(|mistake| mistake.output(*jugs).windows(2).any(|pair| pair[1] > pair[0] + 1))
    };
    distinguishing.iter().copied().find(has_gaps).or(distinguishing.first().copied())
}

fn tells_apart(jugs: ThreeJugs, mistakes: &[Mistake]) -> bool {
    let mut outputs = vec![jugs.answer().iter().collect::<Vec<_>>()];
    mistakes.iter().all(|mistake| {
        let output = mistake.output(jugs);
        let is_distinct = !outputs.contains(&output);
        outputs.push(output);
        is_distinct
    })
}

/// Every pour that the right search makes.
pub fn all_pours(jugs: ThreeJugs) -> Vec<Pour> {
    StudentSearch::new(jugs, None).filter_map(|step| step.pour).collect()
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::LeavesOutZero => "Leaves out 0",
            Self::ThreePoursDeep => "Goes only three pours deep",
            Self::SkipsStart => "Never records the start",
            Self::VisitedByC => "Marks visited by C alone",
            Self::OnlyWhenAllFits => "Pours only when all of it fits",
            Self::IgnoresEmptyA => "Ignores \"A is empty\"",
            Self::LosesOverflow => "Loses what overflows",
        })
    }
}

/// What a program does with one pour, or with the start.
struct ProgramStep {
    /// The pour as the program works it out. The start has none.
    pour: Option<Pour>,
    /// What the program takes the result to be.
    state: State,
    /// Whether the program queues the result as new.
    is_queued: bool,
    /// The amount that the program records as an answer.
    recorded: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct MistakeRun {
    pub review: Review,
    pub output: Vec<u64>,
    /// If that output is right, a small puzzle that this mistake gets wrong.
    pub exposed_by: Option<ThreeJugs>,
}

/// A student's breadth-first search, with at most one mistake.
struct StudentSearch {
    puzzle: Puzzle,
    moves: Vec<Move>,
    mistake: Option<Mistake>,
    /// Each state with its depth. The front one is being poured from.
    queue: VecDeque<(State, usize)>,
    next_move: usize,
    visited: FxHashSet<State>,
}

impl StudentSearch {
    fn new(jugs: ThreeJugs, mistake: Option<Mistake>) -> Self {
        let puzzle = jugs.puzzle();
        Self {
            puzzle,
            moves: puzzle.moves(),
            mistake,
            queue: VecDeque::new(),
            next_move: 0,
            visited: FxHashSet::default(),
        }
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn pour(&self, before: State, depth: usize, step: Move) -> Pour {
        let mut pour = self.puzzle.pour(before, step);
        if self.makes(Mistake::LosesOverflow)
            && let Place::Jug(source) = step.from
        {
            pour.state.set(source, 0);
            pour.empties_source = true;
        }
        let is_skipped = (self.makes(Mistake::ThreePoursDeep) && depth >= 3)
            || (self.makes(Mistake::OnlyWhenAllFits) && !pour.empties_source);
        if is_skipped { Pour { amount: 0, state: before, ..pour } } else { pour }
    }

    fn visit(&mut self, pour: Option<Pour>, state: State, depth: usize) -> ProgramStep {
        let key = if self.makes(Mistake::VisitedByC) { State::new(&state[2..]) } else { state };
        let is_queued = self.visited.insert(key);
        if is_queued {
            self.queue.push_back((state, depth));
        }
        let counts = (state[0] == 0 || self.makes(Mistake::IgnoresEmptyA))
            && !(self.makes(Mistake::LeavesOutZero) && state[2] == 0)
            && !(self.makes(Mistake::SkipsStart) && depth == 0);
        ProgramStep { pour, state, is_queued, recorded: (is_queued && counts).then_some(state[2]) }
    }
}

impl Iterator for StudentSearch {
    type Item = ProgramStep;

    fn next(&mut self) -> Option<ProgramStep> {
        if self.visited.is_empty() {
            return Some(self.visit(None, self.puzzle.start(), 0));
        }
        let &(before, depth) = self.queue.front()?;
        let step = self.moves[self.next_move];
        self.next_move = (self.next_move + 1) % self.moves.len();
        if self.next_move == 0 {
            self.queue.pop_front();
        }
        let pour = self.pour(before, depth, step);
        Some(self.visit(Some(pour), pour.state, depth + 1))
    }
}
