//! Where there is no right answer to give, a call says why.

use super::*;

#[test]
fn integrals() {
    refuses("the range lacks an end", || integrate(0.0.., 1e-9, f64::sin));
    refuses("range 1..=0 is reversed", || integrate(1.0..=0.0, 1e-9, f64::sin));
    refuses("the range is not finite", || integrate(0.0..f64::INFINITY, 1e-9, f64::sin));
    refuses("the function is NaN at -1", || integrate(-1.0..=1.0, 1e-9, f64::sqrt));
    refuses("the function is inf at 0", || integrate(0.0..=1.0, 1e-9, f64::recip));
}

#[test]
#[ignore = "it makes 10^7 calls"]
fn noise_has_no_integral() {
    let mut random = Random::new(1);
    refuses("the function is too rough to integrate", || {
        integrate(0.0..=1.0, 1e-9, |_| random.fraction())
    });
}

#[test]
fn roots() {
    refuses("the polynomial is zero", || real_roots(&[0.0]));
    refuses("a coefficient is not finite", || real_roots(&[1.0, f64::NAN]));
    // x^20 + (1000x - 1)^2 comes within 10^-60 of zero.
    let near_miss = [&[1.0, -2e3, 1e6][..], &[0.0; 17], &[1.0]].concat();
    refuses("two roots are too close to tell apart", || real_roots(&near_miss));
}

#[test]
fn programs_and_systems() {
    refuses("there are 1 rows but 0 limits", || simplex(&[[1.0]], &[], &[1.0]));
    refuses("a row has 1 coefficients, not 2", || simplex(&[[1.0]], &[1.0], &[1.0, 1.0]));
    refuses("a number of the program is not finite", || simplex(&[[f64::NAN]], &[1.0], &[1.0]));
    refuses("a term is not finite", || solve_tridiagonal(&[[0.0, 1.0, 0.0, f64::NAN]]));
    refuses("a term is not finite", || solve_tridiagonal(&[[0.0, f64::NAN, 0.0, 1.0]]));
    // A walk whose rows are mixed, so that no diagonal dominates.
    let mut rows = vec![[-2.0, 3.0, -1.0, 1.0]; 300];
    rows[0] = [0.0, 1.0, -1.0, 1.0];
    rows[299] = [-2.0, 1.0, 0.0, 1.0];
    refuses("the system is too sensitive to solve in floats", || solve_tridiagonal(&rows));
}
