//! Tridiagonal systems. Only two rows have a term in the column being cleared, so elimination is linear.
//! Taking the larger as the pivot copes with zeros on the diagonal, and adds just one more diagonal.

use crate::algo::algebra::Field;

/// The x with `a·x[i-1] + b·x[i] + c·x[i+1] = d` for each row i, given as `[a, b, c, d]`. The first row's
/// a and the last row's c are ignored. `None` unless there is exactly one solution. O(n).
///
/// ```
/// // 2x + y = 4 and x + 2y = 5
/// let rows = [[0.0, 2.0, 1.0, 4.0], [1.0, 2.0, 0.0, 5.0]];
/// assert_eq!(ricochet::algo::prelude::solve_tridiagonal(&rows), Some(vec![1.0, 2.0]));
/// ```
#[doc(alias("Thomas algorithm", "tridiagonal", "TDMA"))]
pub fn solve_tridiagonal<T: Field>(rows: &[[T; 4]]) -> Option<Vec<T>> {
    let (n, zero) = (rows.len(), T::default());
    let Some(&[_, b, c, d]) = rows.first() else { return Some(Vec::new()) };
    // While column i is cleared, a row holds its terms in x[i], x[i+1] and x[i+2], and its right side.
    let mut carried = [b, c, zero, d];
    let mut pivots = Vec::with_capacity(n);
    for column in 0..n {
        let (mut pivot, mut other) = (carried, rows.get(column + 1).copied().unwrap_or([zero; 4]));
        if other[0].pivot_size() > pivot[0].pivot_size() {
            std::mem::swap(&mut pivot, &mut other);
        }
        if pivot[0].pivot_size() == 0.0 {
            return None;
        }
        let scale = T::one() / pivot[0];
        let [b, c, d] = [pivot[1] * scale, pivot[2] * scale, pivot[3] * scale];
        carried = [other[1] - other[0] * b, other[2] - other[0] * c, zero, other[3] - other[0] * d];
        // With floats, what should cancel leaves a trace, which must not become a pivot.
        if carried[0].pivot_size() <= T::ROUNDING * other[1].pivot_size() {
            carried[0] = zero;
        }
        pivots.push([b, c, d]);
    }
    let mut x = vec![zero; n + 2];
    for (at, &[b, c, d]) in pivots.iter().enumerate().rev() {
        x[at] = d - b * x[at + 1] - c * x[at + 2];
    }
    x.truncate(n);
    Some(x)
}
