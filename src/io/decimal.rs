//! Integers to text, eight digits at a time, with no branch on the exact length.

/// The text of each number below 10,000, as four little-endian bytes.
static FOURS: [u32; 10_000] = {
    let (mut table, mut n) = ([0x3030_3030; 10_000], 1);
    while n < 10_000 {
        table[n] = table[n / 10] >> 8 | (n as u32 % 10 + 48) << 24;
        n += 1;
    }
    table
};

/// Writes `value` at the start of `room`, which has 24 bytes or more, and returns the length.
#[inline(always)]
pub fn write(room: &mut [u8], value: u64) -> usize {
    const E8: u64 = 100_000_000;
    let four = |number: u32| FOURS[number as usize] as u64;
    let eight = |number: u64| four(number as u32 / 10_000) | four(number as u32 % 10_000) << 32;
    let mut put = |at: usize, text: u64| room[at..at + 8].copy_from_slice(&text.to_le_bytes());
    let mut put_head = |text: u64, width: usize| {
        let zeros = (text & 0x0f0f_0f0f_0f0f_0f0f | 1 << 56).trailing_zeros() as usize / 8;
        put(0, text >> (8 * zeros));
        width - zeros
    };
    if value < E8 {
        put_head(eight(value), 8)
    } else if value < E8 * E8 {
        let low = eight(value % E8);
        let length = put_head(eight(value / E8), 8);
        put(length, low);
        length + 8
    } else {
        let (top, rest) = (value / (E8 * E8), value % (E8 * E8));
        let (middle, low) = (eight(rest / E8), eight(rest % E8));
        let length = put_head(four(top as u32) | 1 << 32, 4);
        put(length, middle);
        put(length + 8, low);
        length + 16
    }
}
