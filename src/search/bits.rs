//! A visited set with one bit for each possible state.

#[derive(Debug, Clone)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// The largest set worth its memory, 32 MiB. Past it a hash table is used.
    pub const MAX_LEN: u64 = 1 << 28;

    pub fn new(len: u64) -> Self {
        Self(vec![0; word_of(len) + 1])
    }

    /// As [`Bits::new`], in the memory that the set has.
    #[inline]
    pub fn reset(&mut self, len: u64) {
        self.0.clear();
        self.0.resize(word_of(len) + 1, 0);
    }

    #[inline]
    pub fn contains(&self, bit: u64) -> bool {
        self.0[word_of(bit)] >> (bit % 64) & 1 == 1
    }

    /// Sets a bit, and tells whether it was clear.
    #[inline]
    pub fn insert(&mut self, bit: u64) -> bool {
        let word = &mut self.0[word_of(bit)];
        let mask = 1 << (bit % 64);
        let is_new = *word & mask == 0;
        if is_new {
            *word |= mask;
        }
        is_new
    }

    /// Visits the set bits from `last` down to `first`.
    #[inline]
    pub fn each_descending(&self, first: u64, last: u64, mut visit: impl FnMut(u64)) {
        for base in (first / 64..=last / 64).rev().map(|word| word * 64) {
            let wanted = u64::MAX << first.saturating_sub(base)
                & u64::MAX >> (base + 63).saturating_sub(last);
            let mut word = self.0[word_of(base)] & wanted;
            while let Some(bit) = word.checked_ilog2() {
                visit(base + u64::from(bit));
                word ^= 1 << bit;
            }
        }
    }
}

#[inline]
fn word_of(bit: u64) -> usize {
    (bit / 64) as usize
}
