//! Integers to text, eight digits at a time, with no branch on the exact length.

/// The four digits of each number below 10,000, a byte each, first digit lowest.
static FOURS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        table[n] = table[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    table
};

/// Writes `value` at the start of `room`, which has 24 bytes or more, and returns the length.
#[inline(always)]
pub fn write(room: &mut [u8], value: u64) -> usize {
    const E8: u64 = 100_000_000;
    let mut length = 0;
    let mut group = |number: u64, is_first: bool| {
        let (high, low) = (number as u32 / 10_000, number as u32 % 10_000);
        let digits = FOURS[high as usize] as u64 | (FOURS[low as usize] as u64) << 32;
        let zeros = if is_first { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
        let text = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
        room[length..length + 8].copy_from_slice(&text.to_le_bytes());
        length += 8 - zeros;
    };
    if value < E8 {
        group(value, true);
    } else {
        if value < E8 * E8 {
            group(value / E8, true);
        } else {
            group(value / (E8 * E8), true);
            group(value / E8 % E8, false);
        }
        group(value % E8, false);
    }
    length
}
