//! The ways a command ends without a result.

use std::io;

use three_jugs::Error;
use three_jugs::internals::parse::{LineError, ParseError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Puzzle(#[from] Error),
    #[error("{0}; {advice}", advice = way_round(.0))]
    Limit(Error),
    #[error("{0}; a command goes first, and jugs --help lists them")]
    NoCommand(ParseError),
    #[error("line {0}: {1}")]
    AtLine(usize, Box<Self>),
    #[error("cannot run {0}: {1}")]
    Start(String, io::Error),
    #[error("{0}: {1}")]
    InFile(String, Box<Self>),
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// Whoever read the output has stopped, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

fn way_round(limit: &Error) -> &'static str {
    match limit {
        Error::AmountLimit(_) => "use --count, --has N or --first N",
        _ => "the shortcut answers at any size: jugs A B C --method shortcut",
    }
}
