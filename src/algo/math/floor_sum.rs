//! Floor sum. It counts the lattice points under a line. Counted by rows instead of columns, they lie
//! under a line with `a` and `m` swapped, as in Euclid's algorithm.

/// The sum of `(a * i + b) / m`, rounded down, for `i` in `0..n`. O(log m).
///
/// # Panics
/// Unless `n` is in `0..=2³¹` and `m` in `1..=2³¹`, or if the sum does not fit `i64`.
///
/// ```
/// assert_eq!(ricochet::algo::floor_sum(4, 3, 2, -1), -1 + 0 + 1 + 1);
/// ```
#[doc(alias("lattice points under a line", "유리 등차수열의 내림 합"))]
#[track_caller]
pub fn floor_sum(mut n: i64, mut m: i64, mut a: i64, mut b: i64) -> i64 {
    assert!((0..=1 << 31).contains(&n) && (1..=1 << 31).contains(&m), "n or m is out of range");
    let mut sum = 0i128;
    while n > 0 {
        sum += (n * (n - 1) / 2) as i128 * a.div_euclid(m) as i128
            + n as i128 * b.div_euclid(m) as i128;
        let top = a.rem_euclid(m) * n + b.rem_euclid(m);
        (n, m, a, b) = (top / m, a.rem_euclid(m), m, top % m);
    }
    assert!(i64::try_from(sum).is_ok(), "the floor sum does not fit i64");
    sum as i64
}
