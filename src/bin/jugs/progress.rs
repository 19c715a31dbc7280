//! Progress on a terminal, for runs that last long enough to need it.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET: Duration = Duration::from_millis(300);

/// Draws on stderr if that is a terminal, and clears itself when dropped.
pub struct Progress {
    unit: &'static str,
    total: Option<u64>,
    first_update: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(unit: &'static str, total: Option<u64>) -> Self {
        Self { unit, total, first_update: None, bar: None }
    }

    /// For work that prints as it goes. On a terminal the output itself shows the progress.
    pub fn beside_output(unit: &'static str, total: Option<u64>) -> Self {
        let mut progress = Self::new(unit, total);
        progress.bar = io::stdout().is_terminal().then(ProgressBar::hidden);
        progress
    }

    pub fn update(&mut self, done: usize) {
        if self.first_update.get_or_insert_with(Instant::now).elapsed() < QUIET {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let (bar, template) = match self.total {
                Some(total) => {
                    (ProgressBar::new(total), "{bar:30} {human_pos} of {human_len} {msg}")
                }
                None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg}"),
            };
            if let Ok(style) = ProgressStyle::with_template(template) {
                bar.set_style(style);
            }
            bar.with_message(self.unit)
        });
        bar.set_position(done as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
