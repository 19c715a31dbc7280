//! Judges a search from the states that it reached, and finds its first fault.
//!
//! Any order of moves is legal, and so are depth-first order and repeats in a queue.

use rustc_hash::{FxHashMap, FxHashSet};

use super::flaw::{Flaw, flaws, goes_the_way_of};
use super::states::{Claimed, MOST_FOLLOWED, PrintedState, claimed};
use crate::moves::Pour;
use crate::puzzle::Puzzle;
use crate::state::State;
use crate::three_jugs::ThreeJugs;

/// The six pours, and each jug into itself.
const MOST_RESULTS: usize = 9;

/// A state that a search reached for the first time, or the one at which it went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Reached {
    /// The state's index in the program's list. The start has none if the program left it out.
    pub place: Option<usize>,
    pub state: Claimed,
    /// The pour that gives the state. The start has none, and nor has a state at fault.
    pub pour: Option<Pour>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Fault {
    /// No pour gives this state from the one it was made from or, if that is unknown, from any
    /// earlier one.
    Impossible {
        state: Claimed,
        from: Option<Claimed>,
        /// The six pours from `from`, done rightly.
        right: Vec<Pour>,
        /// The different states that the program lists as made from `from`.
        own: Vec<Claimed>,
        /// The one of the six that went wrong, if the list shows which did.
        pour: Option<Pour>,
        flaws: Vec<Flaw>,
    },
    /// This pour, from a state that was reached, gives one that never was.
    Missing { pour: Pour },
    /// This state came up far more often than there are pours that lead to it.
    Endless { state: Claimed, times: usize },
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Review {
    /// The search up to its first fault, without its repeats.
    pub steps: Vec<Reached>,
    pub fault: Option<Fault>,
    /// How many different states the whole list has, the start included.
    pub different: usize,
    /// Whether the list is the whole search. If not, no state counts as missing.
    pub is_whole: bool,
    /// Whether the list was longer than can be followed.
    pub is_cut: bool,
    /// Unless the order is breadth-first: a state, and the pour that gives a later one in fewer pours.
    pub detour: Option<(Claimed, Pour)>,
}

impl Review {
    /// Names the wrong pour by elimination, for a program whose pours were watched on other inputs.
    /// `is_sound` tells those that always came out right.
    pub fn clear_pours(&mut self, jugs: ThreeJugs, is_sound: impl Fn(&Pour) -> bool) {
        if let Some(Fault::Impossible { state, right, pour, flaws: found, .. }) = &mut self.fault {
            let suspect = only(right.iter().filter(|pour| !is_sound(pour)));
            *pour = suspect.filter(|pour| goes_the_way_of(*state, pour));
            *found = flaws(&jugs.puzzle(), *state, *pour);
        }
    }
}

fn only<'a>(mut pours: impl Iterator<Item = &'a Pour>) -> Option<Pour> {
    pours.next().filter(|_| pours.next().is_none()).copied()
}

/// What the states so far say about one that a pour leads to.
#[derive(Clone, Copy)]
struct Successor {
    pour: Option<Pour>,
    fewest_pours: usize,
    /// How often a search that pours from each state once could list it.
    ways: usize,
    listed: usize,
}

/// A state that was reached, with the fewest pours that were known for it by then.
#[derive(Clone, Copy)]
struct Visit {
    state: State,
    pours: usize,
}

struct Reviewer {
    puzzle: Puzzle,
    successors: FxHashMap<Claimed, Successor>,
    reached: Vec<Visit>,
    steps: Vec<Reached>,
}

impl Reviewer {
    fn new(jugs: ThreeJugs, first: Option<Claimed>) -> Self {
        let puzzle = jugs.puzzle();
        let start = claimed(puzzle.start());
        let mut reviewer = Self {
            puzzle,
            successors: FxHashMap::default(),
            reached: Vec::new(),
            steps: Vec::new(),
        };
        reviewer.add_successor(start, None, 0).listed = 1;
        reviewer.reach((first == Some(start)).then_some(0), None, 0);
        reviewer
    }

    fn add_successor(
        &mut self,
        state: Claimed,
        pour: Option<Pour>,
        pours: usize,
    ) -> &mut Successor {
        // A program may also pour each jug into itself.
        let fresh = Successor { pour, fewest_pours: pours, ways: 3, listed: 0 };
        let successor = self.successors.entry(state).or_insert(fresh);
        successor.ways += 1;
        successor.fewest_pours = successor.fewest_pours.min(pours);
        successor
    }

    fn pours_from(&self, state: State) -> impl Iterator<Item = Pour> + use<> {
        let puzzle = self.puzzle;
        puzzle.moves().into_iter().map(move |step| puzzle.pour(state, step))
    }

    fn reach(&mut self, place: Option<usize>, pour: Option<Pour>, pours: usize) {
        let state = pour.map_or(self.puzzle.start(), |pour| pour.state);
        self.reached.push(Visit { state, pours });
        self.steps.push(Reached { place, state: claimed(state), pour });
        for next in self.pours_from(state) {
            self.add_successor(claimed(next.state), Some(next), pours + 1);
        }
    }

    /// The state itself, if the search has reached it.
    fn known(&self, state: Claimed) -> Option<State> {
        let successor = self.successors.get(&state).filter(|successor| successor.listed > 0)?;
        Some(successor.pour.map_or(self.puzzle.start(), |pour| pour.state))
    }

    fn follow(&mut self, place: usize, listed: &[PrintedState]) -> Option<Fault> {
        let PrintedState { state, from } = listed[place];
        let from = from.and_then(|from| self.known(from));
        let successor = self.successors.get_mut(&state).map(|successor| {
            successor.listed += 1;
            *successor
        });
        let rest = &listed[place..];
        let place = Some(place);
        if let Some(Successor { listed: times @ 2.., ways, .. }) = successor {
            // Twice over, so that printing a state on its way in and on its way out is no fault.
            return (times > 2 * ways).then(|| {
                self.steps.push(Reached { place, state, pour: None });
                Fault::Endless { state, times }
            });
        }
        let pour = match from {
            Some(from) => self.pours_from(from).find(|pour| claimed(pour.state) == state),
            None => successor.and_then(|successor| successor.pour),
        };
        if pour.is_some()
            && let Some(successor) = successor
        {
            self.reach(place, pour, successor.fewest_pours);
            return None;
        }
        self.steps.push(Reached { place, state, pour: None });
        let right: Vec<Pour> = from.into_iter().flat_map(|from| self.pours_from(from)).collect();
        let from = from.map(claimed);
        let own = from.map_or(Vec::new(), |from| results_from(from, listed));
        let pour = self.only_unmade(&right, &own, rest).filter(|pour| goes_the_way_of(state, pour));
        let flaws = flaws(&self.puzzle, state, pour);
        Some(Fault::Impossible { state, from, right, own, pour, flaws })
    }

    /// The one pour of a state's six whose result was new, and which the program did not list.
    ///
    /// A wrong result alone does not tell which pour gave it, since a slip may use any jug and any
    /// amount. Nor does a missing result, until the search has gone on to an older state: the list
    /// may be cut short, and a recursion may come to that result by another way first.
    fn only_unmade(&self, right: &[Pour], own: &[Claimed], rest: &[PrintedState]) -> Option<Pour> {
        let source = claimed(right.first()?.before);
        let wrong = rest.first()?.state;
        let is_older = |from| from != source && from != wrong && self.known(from).is_some();
        let turn = &rest[..rest.iter().position(|line| line.from.is_some_and(is_older))?];
        only(right.iter().filter(|pour| {
            let result = claimed(pour.state);
            // A program may mark a state as visited by two of its amounts.
            let hides =
                |state: Claimed| (0..3).filter(|&jug| state[jug] == result[jug]).count() >= 2;
            let is_listed = own.contains(&result) || turn.iter().any(|line| hides(line.state));
            !is_listed && self.known(result).is_none()
        }))
    }

    fn missing(&self) -> Option<Fault> {
        let mut pours = self.reached.iter().flat_map(|visit| self.pours_from(visit.state));
        let pour = pours.find(|pour| self.known(claimed(pour.state)).is_none())?;
        Some(Fault::Missing { pour })
    }

    /// Until the order first skips a nearer state, the pours known for each are the fewest there are.
    fn detour(&self) -> Option<(Claimed, Pour)> {
        let mut nearest = *self.reached.last()?;
        let mut detour = None;
        for &visit in self.reached.iter().rev() {
            if visit.pours > nearest.pours {
                detour = Some((visit, nearest));
            } else {
                nearest = visit;
            }
        }
        let (early, late) = detour?;
        let parents = self.reached.iter().filter(|visit| visit.pours + 1 == late.pours);
        let mut pours = parents.flat_map(|parent| self.pours_from(parent.state));
        Some((claimed(early.state), pours.find(|pour| pour.state == late.state)?))
    }
}

fn results_from(source: Claimed, listed: &[PrintedState]) -> Vec<Claimed> {
    let mut results = Vec::new();
    for line in listed.iter().filter(|line| line.from == Some(source)) {
        if results.len() < MOST_RESULTS && !results.contains(&line.state) {
            results.push(line.state);
        }
    }
    results
}

/// Judges the states of a search, in the order reached. `has_ended` says that it ran to its end.
pub fn review(jugs: ThreeJugs, listed: &[PrintedState], has_ended: bool) -> Review {
    let is_cut = listed.len() > MOST_FOLLOWED;
    let listed = &listed[..listed.len().min(MOST_FOLLOWED)];
    let is_whole = has_ended && !is_cut;
    let mut reviewer = Reviewer::new(jugs, listed.first().map(|first| first.state));
    let fault = (0..listed.len()).find_map(|place| reviewer.follow(place, listed));
    let fault = fault.or_else(|| reviewer.missing().filter(|_| is_whole));
    let start = claimed(reviewer.puzzle.start());
    let different =
        listed.iter().map(|one| one.state).chain([start]).collect::<FxHashSet<_>>().len();
    let detour = reviewer.detour();
    Review { steps: reviewer.steps, fault, different, is_whole, is_cut, detour }
}
