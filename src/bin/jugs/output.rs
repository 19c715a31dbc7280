//! Writing numbers, states and routes.

use std::fmt::{self, Display};
use std::io::{self, Write};

use three_jugs::{Place, Pour, Route, State};

/// Output is handed to the system in blocks of about this size.
pub const BLOCK: usize = 1 << 16;

/// Writes to stderr. A message that nobody is left to read is no reason to fail.
pub fn tell(message: fmt::Arguments<'_>) {
    io::stderr().write_fmt(message).ok();
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn json_state(state: &State) -> String {
    format!("[{}]", joined(state.iter(), ","))
}

pub fn write_route(start: State, route: &Route, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "     {:<14} {start}", "start")?;
    for (number, Pour { from, to, amount, state, .. }) in (1..).zip(route.pours()) {
        let action = match (from, to) {
            (Place::Tap, _) => format!("fill {to} ({amount})"),
            (_, Place::Drain) => format!("empty {from} ({amount})"),
            _ => format!("{from}→{to} ({amount})"),
        };
        writeln!(out, "{number:>3}. {action:<14} {state}")?;
    }
    Ok(())
}

/// Writes lines of amounts. A judge's inputs give millions of small numbers, so their digits are
/// kept ready and copied as one word.
pub struct AmountWriter<W> {
    out: W,
    /// The digits of each number below 1000 with a space, and how many bytes that is.
    ready: Vec<([u8; 4], u8)>,
    block: Vec<u8>,
    used: usize,
}

impl<W: Write> AmountWriter<W> {
    pub fn new(out: W) -> Self {
        let spell = |number: u16| {
            let mut word = [b' '; 4];
            let mut length = 1;
            for (slot, digit) in word.iter_mut().zip(itoa::Buffer::new().format(number).bytes()) {
                (*slot, length) = (digit, length + 1);
            }
            (word, length)
        };
        // One more number always fits after the block is found full.
        Self { out, ready: (0..1000).map(spell).collect(), block: vec![0; BLOCK + 32], used: 0 }
    }

    #[inline]
    pub fn line(&mut self, amounts: impl Iterator<Item = u64>) -> io::Result<()> {
        let (mut used, mut is_empty) = (self.used, true);
        for amount in amounts {
            if used >= BLOCK {
                self.out.write_all(&self.block[..used])?;
                used = 0;
            }
            is_empty = false;
            if let Some((word, length)) =
                usize::try_from(amount).ok().and_then(|at| self.ready.get(at))
            {
                self.block[used..used + 4].copy_from_slice(word);
                used += usize::from(*length);
            } else {
                let mut digits = itoa::Buffer::new();
                let digits = digits.format(amount).as_bytes();
                self.block[used..used + digits.len()].copy_from_slice(digits);
                self.block[used + digits.len()] = b' ';
                used += digits.len() + 1;
            }
        }
        self.used = used;
        if is_empty {
            return self.word("");
        }
        self.block[used - 1] = b'\n';
        Ok(())
    }

    pub fn word(&mut self, word: &str) -> io::Result<()> {
        self.out.write_all(&self.block[..std::mem::take(&mut self.used)])?;
        writeln!(self.out, "{word}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.block[..std::mem::take(&mut self.used)])?;
        self.out.flush()
    }
}
