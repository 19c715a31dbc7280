//! The words for a place in a search.

/// The searches that students write.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SearchKind {
    /// Breadth-first, marking a state when it is queued.
    #[default]
    Bfs,
    /// Breadth-first, queuing every result and marking a state when it is first taken out.
    BfsLate,
    /// Depth-first, marking a state on entry. Each state is a level of its own.
    Dfs,
}

/// How far one step goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum StepSize {
    Level,
    State,
    Pour,
}

/// A place in a search, as a link writes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// The states of this level and those above are marked, and none deeper.
    Level(usize),
    /// The nth state taken or entered, from 1, after this many of its pours.
    State(usize, usize),
    /// One step after the last level.
    End,
}
