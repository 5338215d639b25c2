//! The limit on integer points. If the square of their bounding box's diagonal fits `i64`, so does every dot
//! and cross product of their differences, and a product of two of those fits `i128`.

/// Panics if the points, given by their coordinates, are too far apart for that.
#[track_caller]
#[inline]
pub fn check_span<const N: usize>(points: impl Iterator<Item = [i64; N]> + Clone) {
    let is_small = |bits: u64| bits < 1 << (32 - N);
    if is_small(points.clone().flatten().fold(0, |bits, value| bits | value.unsigned_abs())) {
        return;
    }
    let (mut low, mut high) = ([i64::MAX; N], [i64::MIN; N]);
    for point in points {
        for axis in 0..N {
            low[axis] = low[axis].min(point[axis]);
            high[axis] = high[axis].max(point[axis]);
        }
    }
    let squares = (0..N).map(|axis| (high[axis].abs_diff(low[axis]) as u128).pow(2));
    // In space a squared distance is wide, and only the cross products must fit.
    let limit = i64::MAX as u128 * (N as u128 - 1);
    let fits = squares.fold(0, u128::saturating_add) <= limit;
    assert!(fits, "the points are too far apart: keep coordinates within 10^9");
}
