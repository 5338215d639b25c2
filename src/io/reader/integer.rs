//! The quick way to read an integer. Eight bytes of text fit one `u64`, where they are checked and
//! joined all at once (SWAR), with no branch on the exact length.

use super::{is_space, Reader};

/// Times a byte, this repeats it in all eight.
const EACH: u64 = u64::MAX / 255;

impl Reader {
    /// The next integer, if it is plain, fits, and is whole in the buffer.
    #[inline(always)]
    pub(super) fn integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        while is_space(*self.bytes.get(self.next)?) {
            self.next += 1;
        }
        let text = self.bytes[self.next..].get(..32)?;
        let is_negative = text[0] == b'-';
        // A minus sign is made a leading zero.
        let minus = is_negative as u64 * (b'-' ^ b'0') as u64;
        let mut value = 0;
        for (at, minus) in [(0, minus), (8, 0), (16, 0)] {
            let eight = u64::from_le_bytes(text[at..at + 8].try_into().ok()?);
            let digits = eight ^ (EACH * b'0' as u64) ^ minus;
            // The top bit of each byte that is over 9.
            let others = (digits | digits.wrapping_add(EACH * (127 - 9))) & (EACH * 128);
            if others != 0 {
                let count = others.trailing_zeros() as usize / 8;
                let scales = &[1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
                // What follows the digits is shifted out: in two steps, as it may be all 64 bits.
                value = append(value, digits << 8 << (56 - 8 * count), scales[count])?;
                // "-" is no number, and "-0" no unsigned one.
                if !is_space(text[at + count]) || value < is_negative as i64 {
                    return None;
                }
                let value = T::try_from(if is_negative { -value } else { value }).ok()?;
                self.next += at + count;
                return Some(value);
            }
            value = append(value, digits, 100_000_000)?;
        }
        None
    }
}

/// `value * scale`, plus the number whose digits are the bytes of `digits`, lowest byte first.
/// Neighbours are joined into groups of two, four and eight.
#[inline(always)]
fn append(value: i64, digits: u64, scale: i64) -> Option<i64> {
    let twos = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0xffff_0000_ffff;
    let eight = (fours * 10_000 + (fours >> 32)) as u32;
    value.checked_mul(scale)?.checked_add(eight as i64)
}
