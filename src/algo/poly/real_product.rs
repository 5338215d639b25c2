//! The fast Fourier transform, on complex floats. With one factor as the real part and the other as the
//! imaginary one, the square's imaginary part is twice their product.

type Complex = (f64, f64);

/// The product of two polynomials of floats; empty if either is. Each term's error is about 10⁻¹⁵ of the
/// product of the factors' Euclidean lengths. O(n log n).
///
/// ```
/// let product = ricochet::algo::prelude::convolve_real(&[0.5, 0.5], &[0.5, 0.5]);
/// assert!(product.len() == 3 && (product[1] - 0.5).abs() < 1e-12);
/// ```
#[doc(alias("FFT", "고속 푸리에 변환"))]
pub fn convolve_real(a: &[f64], b: &[f64]) -> Vec<f64> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let len = a.len() + b.len() - 1;
    // At unlike sizes, the larger factor's rounding would drown the other.
    let [a_length, b_length] = [a, b]
        .map(|terms| terms.iter().fold(f64::MIN_POSITIVE, |length, &term| length.hypot(term)));
    let size = len.next_power_of_two();
    let mut values: Vec<Complex> = (0..size)
        .map(|k| (a.get(k).unwrap_or(&0.0) / a_length, b.get(k).unwrap_or(&0.0) / b_length))
        .collect();
    // `roots[k]` splits part k of any level: its angle is k with its bits reversed.
    let root = |k: u32| (k.reverse_bits() as f64 / 2f64.powi(32) * std::f64::consts::PI).sin_cos();
    let roots: Vec<Complex> = (0..size as u32 / 2).map(root).map(|(sin, cos)| (cos, sin)).collect();
    for level in (0..size.ilog2()).rev() {
        mix_halves(&mut values, level, &roots, |x, y, root| sum_and_difference(x, times(y, root)));
    }
    for value in &mut values {
        *value = times(*value, *value);
    }
    for level in 0..size.ilog2() {
        mix_halves(&mut values, level, &roots, |x, y, root| {
            let (sum, difference) = sum_and_difference(x, y);
            (sum, times(difference, (root.0, -root.1)))
        });
    }
    values[..len].iter().map(|value| value.1 / (2 * size) as f64 * a_length * b_length).collect()
}

fn mix_halves(
    values: &mut [Complex],
    level: u32,
    roots: &[Complex],
    mix: impl Fn(Complex, Complex, Complex) -> (Complex, Complex),
) {
    for (part, &root) in values.chunks_exact_mut(2 << level).zip(roots) {
        let (lows, highs) = part.split_at_mut(1 << level);
        for (low, high) in lows.iter_mut().zip(highs) {
            (*low, *high) = mix(*low, *high, root);
        }
    }
}

fn sum_and_difference(a: Complex, b: Complex) -> (Complex, Complex) {
    ((a.0 + b.0, a.1 + b.1), (a.0 - b.0, a.1 - b.1))
}

fn times(a: Complex, b: Complex) -> Complex {
    (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0)
}
