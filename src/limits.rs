//! The stated limits. Input past one is refused.

/// The largest capacity, 10^15. Six such jugs together still fit a JavaScript number.
pub const MAX_CAPACITY: u64 = 1_000_000_000_000_000;
/// The fewest jugs in a puzzle.
pub const MIN_JUGS: usize = 2;
/// The most jugs in a puzzle.
pub const MAX_JUGS: usize = 6;
/// The most states that one search holds, which keeps it within 512 MiB.
pub const MAX_STATES: usize = 5_000_000;
/// The most amounts in one listed answer.
pub const MAX_AMOUNTS: u64 = 100_000_000;
/// The longest input line or pasted output, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
