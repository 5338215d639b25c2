//! The quick way to read an integer: in runs of up to 16 digits.

use super::digits::{byte_by_byte, run};
use super::{is_space, Reader};

impl Reader {
    /// The next integer, if it is plain, fits, and is not near an end of the buffer.
    #[inline(always)]
    pub(super) fn integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        // The token starts at 16, since a run is read back from its end. Nearly always one separator comes first.
        let mut start = self.next + 1;
        let around = |at: usize| self.bytes.get(at.wrapping_sub(16)..)?.get(..64);
        let mut text = around(start)?;
        if !is_space(text[15]) || text[16] <= b' ' {
            start = self.next + self.bytes[self.next..].iter().position(|&byte| !is_space(byte))?;
            text = around(start)?;
        }
        let is_negative = T::try_from(-1).is_ok() && text[16] == b'-';
        let (size, sign) = (std::mem::size_of::<T>(), is_negative as i128);
        let first_run = if size > 2 { run } else { byte_by_byte };
        let (mut end, mut value) = first_run(text, 16, is_negative);
        for (at, least_size) in [(32, 8), (48, 16)] {
            if end == at && size >= least_size {
                let (next, part) = run(text, at, false);
                let scale = 10u64.pow((next - at) as u32) as i128;
                (end, value) = (next, value.checked_mul(scale)?.checked_add(part)?);
            }
        }
        // "-" is no number, and "-0" no unsigned one in a batch.
        if end == 16 || value < sign || !is_space(*text.get(end)?) {
            return None;
        }
        let value = T::try_from((value ^ -sign) + sign).ok()?;
        self.next = start + end - 16;
        Some(value)
    }
}
