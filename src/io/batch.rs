//! Integers parsed ahead of their use.
//!
//! One scan marks where the tokens in 64 bytes end, as bits. No token then waits for the one before
//! it, or for the solution's own work, so the processor parses several at once. Whatever is unusual
//! (a token cut by the buffer's end, a `+`, a fault) ends the batch, and is left to the general path.

use super::kernel::{is_space, last_digits, space_bits};

/// A batch looks this far before the data, and up to three times as far after it.
pub const PAD: usize = 128;

/// The tokens that end at the buffer's `next`. Those not yet taken are not yet consumed.
pub struct Batch {
    values: [i64; 256],
    taken: usize,
    length: usize,
    start: usize,
    has_signs: bool,
}

impl Batch {
    pub const EMPTY: Self =
        Self { values: [0; 256], taken: 0, length: 0, start: 0, has_signs: false };

    pub fn is_spent(&self) -> bool {
        self.taken == self.length
    }

    /// Takes the next token, if it is a plain integer that fits.
    #[inline(always)]
    pub fn take<T: TryFrom<i64>>(&mut self, bytes: &[u8], next: &mut usize) -> Option<T> {
        if self.is_spent() {
            (self.taken, self.length) = (0, self.renew(bytes, next)?);
        }
        let value = self.values[self.taken % 256].try_into().ok()?;
        self.taken += 1;
        Some(value)
    }

    /// Where the tokens that were taken end.
    pub fn reached(&self, bytes: &[u8], next: usize) -> usize {
        let is_end = |&at: &usize| is_space(bytes[at]) && !is_space(bytes[at - 1]);
        match self.length - self.taken {
            0 => next,
            left => (self.start..next).rev().filter(is_end).nth(left - 1).unwrap_or(self.start),
        }
    }

    /// Gives back the tokens that were not taken.
    #[inline]
    pub fn settle(&mut self, bytes: &[u8], next: &mut usize) {
        if self.taken < self.length {
            (*next, self.taken, self.length) = (self.reached(bytes, *next), 0, 0);
        }
    }

    #[cold]
    fn renew(&mut self, bytes: &[u8], next: &mut usize) -> Option<usize> {
        self.start = *next;
        // Until a minus sign turns up, none is looked for.
        let mut length = if self.has_signs { 0 } else { self.parse_ahead::<false>(bytes, next) };
        if length == 0 {
            length = self.parse_ahead::<true>(bytes, next);
            self.has_signs |= length > 0;
        }
        (length > 0).then_some(length)
    }

    #[inline(never)]
    fn parse_ahead<const HAS_SIGNS: bool>(&mut self, bytes: &[u8], next: &mut usize) -> usize {
        // Batches double only while none goes to waste. A window adds 32 tokens at most.
        let (goal, mut window) = ((2 * self.length + 1).min(256 - 32), *next);
        // `start` and `end` count from the window, so `start` may be negative.
        let (mut length, mut start, mut carry) = (0, 0, 0);
        'batch: while length < goal {
            let near = &bytes[window - PAD..][..3 * PAD];
            let solid = !space_bits(near[PAD..][..64].try_into().unwrap());
            let mut ends = !solid & (solid << 1 | carry);
            if ends == 0 {
                break;
            }
            while ends != 0 {
                let end = ends.trailing_zeros() as isize;
                let token = &near[PAD.wrapping_add_signed(start as i8 as isize)..];
                let sign = (HAS_SIGNS && token[0] == b'-') as isize;
                let tail = near[PAD - 32 + end as usize..][..32].try_into().unwrap();
                match last_digits(tail, (end - start - sign) as usize) {
                    // "-0" is no unsigned number, though its value would fit.
                    Some(value) if !(HAS_SIGNS && token[..2] == *b"-0") => {
                        self.values[length % 256] = (value ^ -sign as i64) + sign as i64;
                        (length, start, ends) = (length + 1, end + 1, ends & (ends - 1));
                    }
                    _ if is_space(token[0]) => start += 1,
                    _ => break 'batch,
                }
            }
            (window, start, carry) = (window + 64, start - 64, solid >> 63);
        }
        let parsed = &bytes[*next..window.wrapping_add_signed(start)];
        *next += parsed.iter().rposition(|&byte| !is_space(byte)).map_or(0, |last| last + 1);
        length
    }
}
