//! Standard input or a file as lines of text, however it was saved.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use three_jugs::internals::MAX_TEXT_BYTES;

use crate::output::BLOCK;

/// The keys that end what is typed at a terminal.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub struct Input {
    source: BufReader<Box<dyn Read>>,
    /// The last line ended in CR, so an LF that comes next is the rest of that ending.
    after_cr: bool,
}

impl Input {
    pub fn open() -> io::Result<Self> {
        Self::of(io::stdin().lock())
    }

    pub fn of(mut bytes: impl BufRead + 'static) -> io::Result<Self> {
        let utf_16 = match bytes.fill_buf()? {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Some(UTF_16BE),
            _ => None,
        };
        let source: Box<dyn Read> = match utf_16 {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf_16).build(bytes)),
            None => Box::new(bytes),
        };
        Ok(Self { source: BufReader::with_capacity(BLOCK, source), after_cr: false })
    }

    /// The bytes that can be had without waiting.
    pub fn ready(&self) -> &[u8] {
        if self.after_cr { &[] } else { self.source.buffer() }
    }

    pub fn consume(&mut self, length: usize) {
        self.source.consume(length);
    }

    /// Whether reading another line might have to wait for it.
    pub fn might_wait(&self) -> bool {
        let waiting = self.source.buffer();
        !waiting.iter().skip(usize::from(self.after_cr)).any(|&byte| is_line_end(byte))
    }

    /// The next line without its ending. Reading stops just past the length limit.
    pub fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::take(&mut self.after_cr) && self.source.fill_buf()?.starts_with(b"\n") {
            self.consume(1);
        }
        let mut line = Vec::new();
        while line.len() <= MAX_TEXT_BYTES {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let length = bytes.iter().position(|&byte| is_line_end(byte)).unwrap_or(bytes.len());
            line.extend_from_slice(&bytes[..length]);
            let ending = &bytes[length..];
            let ending_length = if ending.starts_with(b"\r\n") { 2 } else { ending.len().min(1) };
            self.after_cr = ending == b"\r";
            self.consume(length + ending_length);
            if ending_length > 0 {
                break;
            }
        }
        Ok(Some(line))
    }

    /// All of the input. Reading stops just past the length limit.
    pub fn all(self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// UTF-8 or, failing that, what Windows calls ANSI: Korean if every byte past ASCII is one of a pair.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| {
            let is_paired =
                |run: &[u8]| run.len().is_multiple_of(2) && run.iter().all(|&byte| byte > 0xa0);
            let encoding =
                if bytes.split(u8::is_ascii).all(is_paired) { EUC_KR } else { WINDOWS_1252 };
            encoding.decode_without_bom_handling(bytes).0
        },
        Cow::from,
    )
}
