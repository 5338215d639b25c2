//! A polynomial's real roots. Between two roots of its derivative it is monotone, so bisection finds the root
//! there, if any. A repeated root need not change the sign, but it is a root of the derivative itself.

/// The different real roots, rising, each with its multiplicity. The coefficients go from the constant up.
/// O(d³) for degree d.
///
/// Roots too close for `f64` to tell apart, by the polynomial's value between them, count as one repeated.
///
/// # Panics
/// If every coefficient is zero.
///
/// ```
/// // x³ − 3x + 2 = (x + 2)(x − 1)²
/// let roots = ricochet::algo::prelude::real_roots(&[2.0, -3.0, 0.0, 1.0]);
/// assert!((roots[0].0 + 2.0).abs() < 1e-12 && (roots[1].0 - 1.0).abs() < 1e-12);
/// assert_eq!((roots.len(), roots[0].1, roots[1].1), (2, 1, 2));
/// ```
#[doc(alias("polynomial roots", "solve equation", "cubic"))]
#[track_caller]
pub fn real_roots(coefficients: &[f64]) -> Vec<(f64, usize)> {
    let degree =
        coefficients.iter().rposition(|&term| term != 0.0).expect("the polynomial is zero");
    // The k-th derivative is divided by k!, which has the same roots and overflows far later.
    let mut derivatives = vec![coefficients[..=degree].to_vec()];
    for order in 1..degree {
        let last = &derivatives[order - 1];
        let next = (1..last.len()).map(|power| last[power] * power as f64 / order as f64).collect();
        derivatives.push(next);
    }
    let mut roots = Vec::new();
    for polynomial in derivatives.iter().rev() {
        roots = roots_around(polynomial, &roots);
    }
    roots
}

/// `turns` are the roots of the derivative.
fn roots_around(polynomial: &[f64], turns: &[(f64, usize)]) -> Vec<(f64, usize)> {
    let mut roots: Vec<(f64, usize)> = Vec::new();
    let (mut low, mut low_sign) = (f64::MIN, sign_at(polynomial, f64::MIN));
    for &(high, repeats) in turns.iter().chain(&[(f64::MAX, 0)]) {
        let high_sign = sign_at(polynomial, high);
        if low_sign * high_sign < 0 {
            roots.push((bisect(polynomial, low, high, high_sign), 1));
        } else if high_sign == 0 {
            match roots.last_mut() {
                Some(root) if low_sign == 0 => root.1 += repeats,
                _ => roots.push((high, repeats + 1)),
            }
        }
        (low, low_sign) = (high, high_sign);
    }
    roots
}

fn value_at(polynomial: &[f64], x: f64) -> f64 {
    polynomial.iter().rev().fold(0.0, |value, term| value * x + term)
}

/// 0 if the value is within what rounding could have added.
fn sign_at(polynomial: &[f64], x: f64) -> i32 {
    let value = value_at(polynomial, x);
    let size = polynomial.iter().rev().fold(0.0, |size, term| size * x.abs() + term.abs());
    if value.is_finite() && value.abs() <= size * (f64::EPSILON * polynomial.len() as f64) {
        return 0;
    }
    value.signum() as i32
}

/// Halves the number of floats in between, not the distance, so 64 steps reach a root of any size.
fn bisect(polynomial: &[f64], low: f64, high: f64, high_sign: i32) -> f64 {
    // Tiny values round to 0, which would leave this root a little off.
    if polynomial[0] == 0.0 && low < 0.0 && 0.0 < high {
        return 0.0;
    }
    let rank = |x: f64| x.abs().to_bits() as i128 * x.signum() as i128;
    let float = |rank: i128| f64::from_bits(rank.unsigned_abs() as u64).copysign(rank as f64);
    let (mut low, mut high) = (rank(low), rank(high));
    while high - low > 1 {
        let middle = (low + high) / 2;
        if value_at(polynomial, float(middle)) * high_sign as f64 >= 0.0 {
            high = middle;
        } else {
            low = middle;
        }
    }
    float(high)
}
