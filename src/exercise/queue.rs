//! Running a search by hand, as in an exam.
//!
//! The search is run first. A student's log is marked against the search's own, event for event, so
//! a slip costs one mark and changes nothing that follows.

use crate::graph::{
    Event, GraphSearch, MOST_STATES_BY_HAND, MOST_VERTICES, Moment, Status, Try, TryOutcome, Vertex,
};

/// What a student may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QueueAction {
    /// Takes the vertex with this number. The states of a jug puzzle are numbered breadth-first.
    Take(usize),
    Queue,
    Discard,
    Stop,
}

impl QueueAction {
    /// Reads an entry of a saved log: `take 3`, `queue`, `discard` or `stop`.
    pub fn read(entry: &str) -> Option<Self> {
        match entry {
            "queue" => Some(Self::Queue),
            "discard" => Some(Self::Discard),
            "stop" => Some(Self::Stop),
            _ => entry.strip_prefix("take ")?.parse().ok().map(Self::Take),
        }
    }
}

/// What the search does at one step. Taking and stopping are one question to the student, so that
/// it does not tell when the search is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Take(Vertex),
    Try(Try),
    StopAtGoal(Vertex),
    StopEmpty,
}

/// How a student's action differed from the search's decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Slip {
    NotFront { chosen: Vertex },
    TakenBefore { chosen: Vertex },
    StoppedEarly,
    WentOn { chosen: Vertex },
    QueuedRepeat,
    DiscardedNew,
}

/// Where a log leads.
#[derive(Debug, Clone, Copy)]
pub struct QueueStanding<'a> {
    /// The edge that the student is asked to keep or discard, if that is the question.
    pub offered: Option<Try>,
    pub is_done: bool,
    /// The last decision, and the student's slip at it.
    pub reply: Option<(Decision, Option<Slip>)>,
    /// How many decisions have been made, and how many of them rightly.
    pub answered: usize,
    pub score: usize,
    pub moment: Moment<'a>,
}

/// A whole search, as the decisions that a student is asked for: its first events, and then a stop.
#[derive(Debug, Clone, Copy)]
pub struct QueueExercise<'a> {
    search: &'a GraphSearch<'a>,
    event_count: usize,
    stop: Decision,
}

impl<'a> QueueExercise<'a> {
    /// It stops once a goal has been taken. `None` if the graph has over [`MOST_VERTICES`] vertices.
    pub fn of_graph(search: &'a GraphSearch<'a>) -> Option<Self> {
        let goal = search.goal.map(|entry| search.entries[entry].vertex);
        let stop = goal.map_or(Decision::StopEmpty, Decision::StopAtGoal);
        let exercise = Self { search, event_count: search.log.len(), stop };
        (search.graph.vertex_count() <= MOST_VERTICES).then_some(exercise)
    }

    /// It stops after the turn in which a goal is queued. `None` if it has then met more than
    /// [`MOST_STATES_BY_HAND`] states.
    pub fn of_jugs(search: &'a GraphSearch<'a>) -> Option<Self> {
        let goal = search.entries.iter().find(|entry| search.graph.goals.contains(&entry.vertex));
        let turn_end =
            goal.and_then(|goal| search.turn_ends.iter().find(|&&end| end >= goal.added));
        let event_count = turn_end.copied().unwrap_or(search.log.len());
        let stop = goal.map_or(Decision::StopEmpty, |goal| Decision::StopAtGoal(goal.vertex));
        let met = search.entries.iter().take_while(|entry| entry.added <= event_count).count();
        (met <= MOST_STATES_BY_HAND).then_some(Self { search, event_count, stop })
    }

    /// The decision after this many, until there are no more.
    fn decision(&self, answered: usize) -> Option<Decision> {
        match self.search.log[..self.event_count].get(answered) {
            Some(&Event::Take(entry)) => Some(Decision::Take(self.search.entries[entry].vertex)),
            Some(&Event::Try(tried)) => Some(Decision::Try(tried)),
            None => (answered == self.event_count).then_some(self.stop),
        }
    }

    fn moment(&self, answered: usize) -> Moment<'a> {
        let is_in_turn = matches!(self.decision(answered), Some(Decision::Try(_)));
        Moment { search: self.search, tick: answered.min(self.event_count), is_in_turn }
    }

    /// The decision and the slip, or `None` if the action is no answer to what was asked.
    fn mark(&self, answered: usize, action: QueueAction) -> Option<(Decision, Option<Slip>)> {
        let decision = self.decision(answered)?;
        let slip = match (decision, action) {
            (Decision::Try(tried), QueueAction::Queue) => {
                (tried.outcome == TryOutcome::ThrownAway).then_some(Slip::QueuedRepeat)
            }
            (Decision::Try(tried), QueueAction::Discard) => {
                (tried.outcome != TryOutcome::ThrownAway).then_some(Slip::DiscardedNew)
            }
            (Decision::Try(_), _) | (_, QueueAction::Queue | QueueAction::Discard) => return None,
            (Decision::Take(_), QueueAction::Stop) => Some(Slip::StoppedEarly),
            (_, QueueAction::Stop) => None,
            (Decision::Take(vertex), QueueAction::Take(chosen)) if chosen == vertex => None,
            (_, QueueAction::Take(chosen)) => {
                match (decision, self.moment(answered).vertices().get(chosen)?.0) {
                    (_, Status::Unseen) => return None,
                    (Decision::Take(_), Status::Waiting) => Some(Slip::NotFront { chosen }),
                    (Decision::Take(_), _) => Some(Slip::TakenBefore { chosen }),
                    _ => Some(Slip::WentOn { chosen }),
                }
            }
        };
        Some((decision, slip))
    }

    /// Marks a log. An action that is no answer to what was asked is passed over.
    pub fn standing(&self, log: impl IntoIterator<Item = QueueAction>) -> QueueStanding<'a> {
        let mut replies = Vec::new();
        for action in log {
            replies.extend(self.mark(replies.len(), action));
        }
        let answered = replies.len();
        let next = self.decision(answered);
        QueueStanding {
            offered: if let Some(Decision::Try(tried)) = next { Some(tried) } else { None },
            is_done: next.is_none(),
            reply: replies.last().copied(),
            answered,
            score: replies.iter().filter(|(_, slip)| slip.is_none()).count(),
            moment: self.moment(answered),
        }
    }
}
