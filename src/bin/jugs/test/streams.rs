//! Reading what a solution prints, however much that is.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use three_jugs::ThreeJugs;
use three_jugs::internals::MAX_TEXT_BYTES;
use three_jugs::internals::check::{Listed, MOST_FOLLOWED, state_in};

/// Only the end of stderr is shown, where the cause of a crash is.
const KEPT_ERROR_BYTES: usize = 2048;

/// A solution's stderr: the lines that are states, and the end of the rest.
#[derive(Default)]
pub struct Errors {
    pub states: Vec<Listed>,
    pub tail: Vec<u8>,
}

pub fn in_background<P: Send + 'static, T: Default + Send + 'static>(
    pipe: Option<P>,
    read: impl FnOnce(P) -> T + Send + 'static,
) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

/// Stops just past the limit.
pub fn read_output(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).ok();
    bytes
}

pub fn read_errors(jugs: ThreeJugs, pipe: impl Read) -> Errors {
    let (mut pipe, mut errors, mut line) = (BufReader::new(pipe), Errors::default(), Vec::new());
    while let Ok(1..) = (&mut pipe).take(KEPT_ERROR_BYTES as u64).read_until(b'\n', &mut line) {
        // A line with no end may have been cut off as the solution was stopped.
        let is_cut = !line.ends_with(b"\n") && !errors.states.is_empty();
        if is_cut
            && line.len() < KEPT_ERROR_BYTES
            && line.iter().all(|byte| b"0123456789 -".contains(byte))
        {
            break;
        }
        match str::from_utf8(&line).ok().and_then(|text| state_in(jugs, text)) {
            Some(_) if errors.states.len() > MOST_FOLLOWED => {}
            Some(state) => errors.states.push(Listed { state, from: None }),
            None => {
                errors.tail.extend_from_slice(&line);
                errors.tail.drain(..errors.tail.len().saturating_sub(KEPT_ERROR_BYTES));
            }
        }
        line.clear();
    }
    errors
}
