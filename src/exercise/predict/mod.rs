//! Predicting each level: a function from a log of actions to what is asked, a score and a message.
//!
//! A state is known by its index in breadth-first order.

mod action;
mod verdict;

use std::collections::BTreeSet;
use std::ops::Range;

pub use action::PredictAction;
pub use verdict::Verdict;

use crate::moves::Pour;
use crate::replay::{Card, Replay, Status};
use crate::state::State;

/// Of a larger level, any this many states will do.
const MOST_ASKED: usize = 12;

/// How far a student has come.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    level: usize,
    /// The states of this level that have been entered or shown.
    entered: Vec<usize>,
    /// The state that a hint is out for.
    hinted: Option<usize>,
    /// The state on the jugs.
    latest: usize,
}

impl Spot {
    fn at_level(level: usize, latest: usize) -> Self {
        Self { level, entered: Vec::new(), hinted: None, latest }
    }
}

/// How the states were found, and how many different entries were wrong.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Tally {
    pub unaided: usize,
    pub after_hint: usize,
    /// Entered with no hint, but after a guess at an earlier level, whose reply told the right one.
    pub early: usize,
    pub given: usize,
    pub wrong: usize,
}

/// The level that is being asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct AskedLevel {
    pub level: usize,
    /// How many states the level has, how many of them are wanted, and how many are in.
    pub size: usize,
    pub count: usize,
    pub entered: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub enum PredictPhase {
    Asking(AskedLevel),
    /// The search has not got to the level yet.
    Waiting,
    /// The student has finished early, and may go on.
    Stopped,
    AllAsked,
    /// The puzzle is too large to search at all.
    Beyond,
}

/// The reply to the last action.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub enum PredictMessage {
    Judged { verdict: Verdict, guess: Vec<String> },
    Given { state: State },
}

/// All that Predict shows after a log of actions.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Prediction {
    pub phase: PredictPhase,
    /// The deepest level to draw.
    pub last_row: usize,
    /// The student may see the states before this index, and those entered.
    pub first_hidden: usize,
    pub entered: Vec<usize>,
    /// The state on the jugs, and whether the last action filled it in.
    pub latest: Card,
    pub is_latest_new: bool,
    /// The pour that leads to a missing state.
    pub hint: Option<Pour>,
    pub message: Option<PredictMessage>,
    pub can_take_back: bool,
    pub tally: Tally,
    /// How many states are asked for in all the levels so far.
    pub out_of: usize,
}

/// Plays a log on a breadth-first search. While that is short of a level, the actions on the level
/// do nothing, so play the log again as it advances.
///
/// A search that stopped at its goal may be taken further, to say where a wrong guess belongs.
pub fn predict(replay: &mut Replay, log: &[PredictAction]) -> Prediction {
    let mut student = Student::new(replay);
    let mut outcome = None;
    for action in log {
        outcome = student.apply(action);
    }
    let mut prediction = student.prediction();
    let level = student.spot.level;
    prediction.is_latest_new = matches!(outcome, Some(Outcome::Right(_) | Outcome::Given(_)));
    prediction.message = outcome.map(|outcome| match outcome {
        Outcome::Given(state) => PredictMessage::Given { state },
        Outcome::Right(guess) => PredictMessage::Judged { verdict: Verdict::Right, guess },
        Outcome::NotMissing(state, guess) => {
            PredictMessage::Judged { verdict: verdict::judge(replay, level, state), guess }
        }
    });
    prediction
}

/// What came of an action. The reason against a guess takes a search, so only the last gets one.
enum Outcome {
    Right(Vec<String>),
    NotMissing(State, Vec<String>),
    Given(State),
}

struct Student<'a> {
    replay: &'a Replay,
    first_level: usize,
    spot: Spot,
    /// The spot before each help since the last right guess.
    before_help: Vec<Spot>,
    is_stopped: bool,
    tally: Tally,
    /// The states that have had a hint, even one that was taken back.
    hinted_at: BTreeSet<State>,
    /// The states that are in the tally. One that is taken back is not counted again.
    counted: BTreeSet<usize>,
    wrong_guesses: BTreeSet<(usize, State)>,
}

impl<'a> Student<'a> {
    fn new(replay: &'a Replay) -> Self {
        Self {
            replay,
            first_level: 1,
            spot: Spot::at_level(1, 0),
            before_help: Vec::new(),
            is_stopped: false,
            tally: Tally::default(),
            hinted_at: BTreeSet::new(),
            counted: BTreeSet::new(),
            wrong_guesses: BTreeSet::new(),
        }
    }

    fn apply(&mut self, action: &PredictAction) -> Option<Outcome> {
        match action {
            PredictAction::Guess(state, digits) => return self.guess(*state, digits.clone()),
            PredictAction::Help => return self.help(),
            PredictAction::TakeBack => self.spot = self.before_help.pop()?,
            PredictAction::Look(index) => self.spot.latest = *index,
            PredictAction::Finish => self.is_stopped = true,
            PredictAction::GoOn => self.is_stopped = false,
            PredictAction::Begin(level) => {
                self.first_level = (*level).max(1);
                self.spot = Spot::at_level(self.first_level, 0);
            }
            PredictAction::Resume(spot, tally) => {
                self.spot = spot.clone();
                self.tally = *tally;
                self.hinted_at.extend(self.hinted().map(|card| card.state));
            }
        }
        None
    }

    fn guess(&mut self, state: State, digits: Vec<String>) -> Option<Outcome> {
        let mut level = self.asked_indices()?;
        let tree = self.replay.search().tree();
        let Some(index) = level.find(|&index| tree.state(index) == state) else {
            if self.wrong_guesses.insert((self.spot.level, state)) {
                self.tally.wrong = self.tally.wrong.saturating_add(1);
            }
            return Some(Outcome::NotMissing(state, digits));
        };
        if self.spot.entered.contains(&index) {
            return Some(Outcome::NotMissing(state, digits));
        }
        self.before_help.clear();
        if self.hinted_at.contains(&state) {
            self.fill_in(index, |tally| &mut tally.after_hint);
        } else if self.wrong_guesses.iter().any(|&(_, guess)| guess == state) {
            self.fill_in(index, |tally| &mut tally.early);
        } else {
            self.fill_in(index, |tally| &mut tally.unaided);
        }
        Some(Outcome::Right(digits))
    }

    fn help(&mut self) -> Option<Outcome> {
        let missing = self.asked_indices()?.find(|&index| !self.is_known(index))?;
        self.before_help.push(self.spot.clone());
        if let Some(card) = self.hinted() {
            self.fill_in(card.index, |tally| &mut tally.given);
            return Some(Outcome::Given(card.state));
        }
        let card = self.replay.rows().card(missing);
        self.hinted_at.insert(card.state);
        self.spot.hinted = Some(missing);
        self.spot.latest = card.parent.unwrap_or(0);
        None
    }

    /// Shows a state of the level, adds it to one of the counts, and goes on if the level is done.
    fn fill_in(&mut self, index: usize, count_in: fn(&mut Tally) -> &mut usize) {
        if self.counted.insert(index) {
            let count = count_in(&mut self.tally);
            *count = count.saturating_add(1);
        }
        self.spot.entered.push(index);
        self.spot.latest = index;
        if self.spot.entered.len() >= self.count_asked(self.spot.level) {
            self.spot = Spot::at_level(self.spot.level + 1, index);
        }
    }

    /// The states of the student's level, once the search has got that far too.
    fn level_indices(&self) -> Option<Range<usize>> {
        let level = self.spot.level;
        (level <= self.replay.last_level()).then(|| self.replay.rows().indices(level))
    }

    fn asked_indices(&self) -> Option<Range<usize>> {
        self.level_indices().filter(|_| !self.is_stopped)
    }

    fn count_asked(&self, level: usize) -> usize {
        self.replay.rows().indices(level).len().min(MOST_ASKED)
    }

    fn first_hidden(&self) -> usize {
        self.level_indices().map_or(self.replay.state_count(), |level| level.start)
    }

    fn is_known(&self, index: usize) -> bool {
        let is_in_level = self.level_indices().is_some_and(|level| level.contains(&index));
        index < self.first_hidden() || (is_in_level && self.spot.entered.contains(&index))
    }

    fn hinted(&self) -> Option<Card> {
        let index = self.spot.hinted?;
        let is_missing = self.asked_indices()?.contains(&index) && !self.is_known(index);
        is_missing.then(|| self.replay.rows().card(index))
    }

    fn phase(&self) -> PredictPhase {
        let level = self.spot.level;
        match (self.level_indices(), self.replay.status()) {
            (None, Status::Limit) if self.replay.last_level() == 0 => PredictPhase::Beyond,
            (None, status) if status != Status::Running => PredictPhase::AllAsked,
            _ if self.is_stopped => PredictPhase::Stopped,
            (None, _) => PredictPhase::Waiting,
            (Some(indices), _) => PredictPhase::Asking(AskedLevel {
                level,
                size: indices.len(),
                count: self.count_asked(level),
                entered: self.spot.entered.len(),
            }),
        }
    }

    /// All but what depends on the last action.
    fn prediction(&self) -> Prediction {
        let last_level = self.replay.last_level();
        let latest = if self.is_known(self.spot.latest) { self.spot.latest } else { 0 };
        Prediction {
            phase: self.phase(),
            last_row: self.spot.level.min(last_level),
            first_hidden: self.first_hidden(),
            entered: self.spot.entered.iter().copied().filter(|&at| self.is_known(at)).collect(),
            latest: self.replay.rows().card(latest),
            is_latest_new: false,
            hint: self.hinted().and_then(|card| card.pour),
            message: None,
            can_take_back: !self.is_stopped && !self.before_help.is_empty(),
            tally: self.tally,
            out_of: (self.first_level..=last_level).map(|level| self.count_asked(level)).sum(),
        }
    }
}
