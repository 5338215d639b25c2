//! The two hot loops of reading, each in an SSE2 and a portable form.
//!
//! - `space_bits(bytes)`: bit `i` says whether `bytes[i]` is white space.
//! - `last_digits(bytes, count)`: the value of the last `count` bytes (1 to 19), if all are digits
//!   and it fits.

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod sse2;

#[cfg(not(target_arch = "x86_64"))]
pub use portable::{last_digits, space_bits};
#[cfg(target_arch = "x86_64")]
pub use sse2::{last_digits, space_bits};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_classify_every_byte_at_every_offset() {
        for (byte, at) in (0..=255).flat_map(|byte| (0..64).map(move |at| (byte, at))) {
            let mut bytes = [b'x'; 64];
            bytes[at] = byte;
            let expected = u64::from(b" \t\n\x0b\x0c\r".contains(&byte)) << at;
            assert_eq!(space_bits(&bytes), expected);
            assert_eq!(portable::space_bits(&bytes), expected);
        }
    }

    #[test]
    fn both_forms_parse_digits_and_nothing_else() {
        for (byte, at) in (0..=255).flat_map(|byte| (0..32).map(move |at| (byte, at))) {
            let mut bytes = *b"90817263549999223372036854775807";
            bytes[at] = byte;
            for count in 0..=21 {
                let text = String::from_utf8_lossy(&bytes[32 - count..]);
                let is_plain = count <= 19 && !text.starts_with(['+', '-']);
                let expected = if is_plain { text.parse().ok() } else { None };
                assert_eq!(last_digits(&bytes, count), expected, "{text:?}");
                assert_eq!(portable::last_digits(&bytes, count), expected, "{text:?}");
            }
        }
    }
}
