//! A polynomial's real roots. Between two roots of its derivative it is monotone, so bisection finds the root
//! there, if any. A repeated root need not change the sign, but it is a root of the derivative itself.
//!
//! A value that plain floats lose in rounding is worked out again with twice the digits.

use super::decimal::{residue_cross, Decimal};
use super::Precise;

/// The different real roots, rising, each with its multiplicity. The coefficients go from the constant up.
/// O(d³) for degree d.
///
/// Whole coefficients below 2⁵³, and decimals of up to 12 digits, are exact. If any other is among them, all
/// count as rounded, and a root is repeated if that rounding could explain the difference.
///
/// # Panics
/// If every coefficient is zero or one is not finite, or if exact ones have roots too close to tell apart.
///
/// ```
/// // x³ − 3x + 2 = (x + 2)(x − 1)²
/// assert_eq!(ricochet::algo::real_roots(&[2.0, -3.0, 0.0, 1.0]), [(-2.0, 1), (1.0, 2)]);
/// ```
#[doc(alias("polynomial roots", "solve equation", "cubic", "수치해석", "방정식의 실근"))]
#[track_caller]
pub fn real_roots(coefficients: &[f64]) -> Vec<(f64, usize)> {
    assert!(coefficients.iter().all(|term| term.is_finite()), "a coefficient is not finite");
    let degree =
        coefficients.iter().rposition(|&term| term != 0.0).expect("the polynomial is zero");
    let coefficients = &coefficients[..=degree];
    let exact: Option<Vec<Decimal>> = coefficients.iter().map(|&term| Decimal::of(term)).collect();
    let (terms, doubt): (Vec<Precise>, f64) = match &exact {
        Some(terms) => (terms.iter().map(|term| term.precise()).collect(), 1e-31 * degree as f64),
        None => (coefficients.iter().map(|&term| term.into()).collect(), f64::EPSILON),
    };
    // The k-th derivative is divided by k!, which has the same roots and overflows far later.
    let mut derivatives = vec![terms];
    for order in 1..degree {
        let last = &derivatives[order - 1];
        let term = |power: usize| last[power] * (power as f64).into() / (order as f64).into();
        derivatives.push((1..last.len()).map(term).collect());
    }
    let mut roots = Vec::new();
    for polynomial in derivatives.iter().rev() {
        roots = roots_around(polynomial, &roots, doubt * polynomial.len() as f64);
    }
    let repeats: usize = roots.iter().map(|root| root.1 - 1).sum();
    if let (Some(terms), 1..) = (exact, repeats) {
        assert!(repeats <= repeated_roots(&terms), "two roots are too close to tell apart");
    }
    roots
}

/// `turns` are the roots of the derivative. A value within `doubt` times its terms may be 0.
fn roots_around(polynomial: &[Precise], turns: &[(f64, usize)], doubt: f64) -> Vec<(f64, usize)> {
    let places = [&[(f64::MIN, 0)], turns, &[(f64::MAX, 0)]].concat();
    let mut values: Vec<(f64, bool)> = Vec::with_capacity(places.len());
    for &(x, _) in &places {
        let (value, size) = value_at(polynomial, x);
        values.push((value, size.is_finite() && value.abs() <= doubt * size));
    }
    let (mut roots, mut low_value) = (Vec::new(), values[0].0);
    for at in 1..places.len() {
        let ((low, _), (high, repeats), (mut value, is_faint)) =
            (places[at - 1], places[at], values[at]);
        // Two turns that are apart are not one root, however faint both are. Then the signs decide.
        let is_alone = !values[at - 1].1 && !values.get(at + 1).is_some_and(|next| next.1);
        if value == 0.0 || (is_faint && is_alone) {
            roots.push((high, repeats + 1));
            value = 0.0;
        } else if low_value != 0.0 && (low_value < 0.0) != (value < 0.0) {
            roots.push((bisect(polynomial, low, high, value.signum()), 1));
        }
        low_value = value;
    }
    roots
}

/// The value, and the sum of its terms' sizes.
#[inline]
fn value_at(polynomial: &[Precise], x: f64) -> (f64, f64) {
    let (mut value, mut size) = (0.0, 0.0);
    for term in polynomial.iter().rev() {
        (value, size) = (value * x + term.high, size * x.abs() + term.high.abs());
    }
    if size.is_finite() && value.abs() < size * (2.0 * f64::EPSILON * polynomial.len() as f64) {
        value = polynomial
            .iter()
            .rev()
            .fold(Precise::default(), |sum, &term| sum * x.into() + term)
            .high;
    }
    (value, size)
}

/// Halves the number of floats in between, not the distance, so 64 steps reach a root of any size.
fn bisect(polynomial: &[Precise], low: f64, high: f64, high_sign: f64) -> f64 {
    // Tiny values round to 0, which would leave this root a little off.
    if polynomial[0].high == 0.0 && low < 0.0 && 0.0 < high {
        return 0.0;
    }
    let rank = |x: f64| if x < 0.0 { -((-x).to_bits() as i64) } else { x.abs().to_bits() as i64 };
    let float = |rank: i64| f64::from_bits(rank.unsigned_abs() | (rank as u64 & 1 << 63));
    // Each end has the size of its value, so that the nearer can be chosen.
    let (mut low, mut high) = ((rank(low), f64::INFINITY), (rank(high), f64::INFINITY));
    while high.0.abs_diff(low.0) > 1 {
        let middle = low.0 + (high.0.abs_diff(low.0) / 2) as i64;
        let value = value_at(polynomial, float(middle)).0 * high_sign;
        if value >= 0.0 {
            high = (middle, value);
        } else {
            low = (middle, -value);
        }
    }
    float(if low.1 < high.1 { low.0 } else { high.0 })
}

/// How many roots repeat another, complex ones too: the degree of the gcd with the derivative, modulo a prime.
fn repeated_roots(terms: &[Decimal]) -> usize {
    let mut a: Vec<i128> = terms.iter().map(|term| term.residue()).collect();
    let mut b: Vec<i128> = (1..a.len()).map(|k| residue_cross(a[k], k as i128, 0, 0)).collect();
    while let Some(&top) = b.last() {
        if top == 0 {
            b.pop();
        } else if a.len() < b.len() {
            std::mem::swap(&mut a, &mut b);
        } else {
            let (shift, lead) = (a.len() - b.len(), a[a.len() - 1]);
            for (power, term) in a.iter_mut().enumerate() {
                let other = if power < shift { 0 } else { b[power - shift] };
                *term = residue_cross(*term, top, other, lead);
            }
            a.pop();
        }
    }
    a.len() - 1
}
