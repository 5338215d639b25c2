//! The quick way to read an integer: in runs of up to 16 digits.

use super::digits::{byte_by_byte, run};
use super::{is_space, Reader};

const TENS: [u64; 17] = {
    let (mut tens, mut at) = ([1; 17], 0);
    while at < 16 {
        tens[at + 1] = 10 * tens[at];
        at += 1;
    }
    tens
};

impl Reader {
    /// The next integer, if it is plain, fits, and is not near an end of the buffer.
    #[inline(always)]
    pub(super) fn integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        while is_space(*self.bytes.get(self.next)?) {
            self.next += 1;
        }
        // The token starts at 16, since a run is read back from its end.
        let text = self.bytes.get(self.next.wrapping_sub(16)..)?.get(..64)?;
        let is_negative = T::try_from(-1).is_ok() && text[16] == b'-';
        let (size, sign) = (std::mem::size_of::<T>(), is_negative as i128);
        let first_run = if size > 2 { run } else { byte_by_byte };
        let (mut end, mut value) = first_run(text, 16, is_negative);
        for (at, least_size) in [(32, 8), (48, 16)] {
            if end == at && size >= least_size {
                let (next, part) = run(text, at, false);
                let scale = TENS[next - at] as i128;
                (end, value) = (next, value.checked_mul(scale)?.checked_add(part)?);
            }
        }
        // "-" is no number, and "-0" no unsigned one in a batch.
        if end == 16 || value < sign || !is_space(*text.get(end)?) {
            return None;
        }
        let value = T::try_from((value ^ -sign) + sign).ok()?;
        self.next += end - 16;
        Some(value)
    }
}
