//! Runs a solution once, within limits, and leaves nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use three_jugs::internals::MAX_TEXT_BYTES;

use super::sweep;
use crate::failure::Failure;

/// Only the end of stderr is shown, where the cause of a crash is.
const KEPT_ERROR_BYTES: usize = 2048;
/// How long a pipe may stay open after its writers have been ended.
const PIPE_GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub struct Solution<'a> {
    command: &'a [OsString],
    timeout: Duration,
}

fn note_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// Makes this same call again in a new process, which has no children, and gives its exit status.
pub fn run_afresh() -> io::Result<u8> {
    note_interrupts()?;
    let mut copy = Command::new(env::current_exe()?).args(env::args_os().skip(1)).spawn()?;
    loop {
        if let Some(status) = copy.try_wait()? {
            let code = status.code().and_then(|code| u8::try_from(code).ok());
            return code.ok_or_else(|| io::Error::other(format!("the test ended with {status}")));
        } else if INTERRUPTED.swap(false, Ordering::Relaxed) {
            sweep::interrupt(&copy);
        }
        thread::sleep(Duration::from_millis(10));
    }
}

impl<'a> Solution<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> io::Result<Self> {
        // The solution has a process group of its own, which Ctrl-C does not reach.
        note_interrupts()?;
        sweep::adopt_orphans();
        Ok(Self { command, timeout })
    }

    pub fn run(&self, input: &str) -> Result<Run, Failure> {
        let mut child = self.spawn()?;
        if let Some(mut stdin) = child.stdin.take() {
            // A solution that does not read its input is judged by its output like any other.
            stdin.write_all(input.as_bytes()).ok();
        }
        let stdout = read_in_background(child.stdout.take(), read_to_limit);
        let stderr = read_in_background(child.stderr.take(), read_tail);
        let mut output = None;
        let ending = self.wait(&mut child, || {
            output = output.take().or_else(|| stdout.try_recv().ok());
            output.as_ref().is_some_and(|bytes| bytes.len() > MAX_TEXT_BYTES)
        });
        sweep::end_all(&mut child);
        let output = output.or_else(|| stdout.recv_timeout(PIPE_GRACE).ok()).unwrap_or_default();
        let errors = stderr.recv_timeout(PIPE_GRACE).unwrap_or_default();
        let ending = ending?;
        Ok(Run {
            ending: if output.len() > MAX_TEXT_BYTES { Ending::Flooded } else { ending },
            output: String::from_utf8_lossy(&output).into_owned(),
            errors: String::from_utf8_lossy(&errors).into_owned(),
        })
    }

    fn spawn(&self) -> Result<Child, Failure> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        sweep::isolate(&mut command);
        command
            .spawn()
            .map_err(|error| Failure::Start(self.command[0].display().to_string(), error))
    }

    fn wait(
        &self,
        child: &mut Child,
        mut is_flooded: impl FnMut() -> bool,
    ) -> Result<Ending, Failure> {
        let started = Instant::now();
        loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Failure::Interrupted);
            } else if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if is_flooded() {
                return Ok(Ending::Flooded);
            } else if started.elapsed() > self.timeout {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn read_in_background<P: Read + Send + 'static>(
    pipe: Option<P>,
    read: fn(P) -> Vec<u8>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

fn read_to_limit(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).ok();
    bytes
}

fn read_tail(mut pipe: impl Read) -> Vec<u8> {
    let (mut tail, mut block) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = pipe.read(&mut block) {
        tail.extend_from_slice(&block[..length]);
        tail.drain(..tail.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    tail
}
