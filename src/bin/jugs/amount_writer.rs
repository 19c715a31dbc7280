//! Lines of amounts, written fast. A batch of puzzles spends most of its time here.

use std::io::{self, Write};

use crate::output::BLOCK;

/// Room past a full block for the longest number and the space after it.
const SLACK: usize = 21;

/// A number's digits and a space, padded so that one move of a fixed size copies them.
#[derive(Clone, Copy)]
struct Spelling {
    padded: [u8; 4],
    length: u8,
}

/// Gathers lines in a block of its own. The last of them are written only by `flush`.
pub struct AmountWriter<W> {
    out: W,
    /// The spelling of each number below 1000.
    small: Vec<Spelling>,
    block: Vec<u8>,
    used: usize,
}

impl<W: Write> AmountWriter<W> {
    pub fn new(out: W) -> Self {
        let spell = |number: u16| {
            let mut spelling = Spelling { padded: [b' '; 4], length: 1 };
            let mut digits = itoa::Buffer::new();
            for (slot, digit) in spelling.padded.iter_mut().zip(digits.format(number).bytes()) {
                *slot = digit;
                spelling.length += 1;
            }
            spelling
        };
        Self { out, small: (0..1000).map(spell).collect(), block: vec![0; BLOCK + SLACK], used: 0 }
    }

    /// Writes amounts on one line, with a space between them.
    #[inline]
    pub fn amounts(&mut self, amounts: impl IntoIterator<Item = u64>) -> io::Result<()> {
        let small = &self.small[..];
        let block = &mut self.block[..BLOCK + SLACK];
        let mut used = std::mem::take(&mut self.used);
        for amount in amounts {
            if used >= BLOCK {
                self.out.write_all(&block[..used])?;
                used = 0;
            }
            used += match usize::try_from(amount).ok().and_then(|at| small.get(at)) {
                Some(spelling) => {
                    block[used..used + 4].copy_from_slice(&spelling.padded);
                    usize::from(spelling.length)
                }
                None => spell_large(amount, &mut block[used..]),
            };
        }
        self.used = used;
        match block[..used].last_mut() {
            Some(last @ b' ') => *last = b'\n',
            _ => self.word("")?,
        }
        Ok(())
    }

    /// Writes a word on a line of its own.
    pub fn word(&mut self, word: &str) -> io::Result<()> {
        self.empty_block()?;
        writeln!(self.out, "{word}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.empty_block()?;
        self.out.flush()
    }

    fn empty_block(&mut self) -> io::Result<()> {
        self.out.write_all(&self.block[..std::mem::take(&mut self.used)])
    }
}

/// Writes a number and a space at the start of `room`, and gives their length.
fn spell_large(amount: u64, room: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(amount).as_bytes();
    room[..digits.len()].copy_from_slice(digits);
    room[digits.len()] = b' ';
    digits.len() + 1
}
