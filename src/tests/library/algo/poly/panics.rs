//! A call that makes no sense says why.

use super::*;

#[test]
fn terms_that_do_not_fit() {
    let too_large = "a term of the product does not fit i64";
    refuses(too_large, || convolve_exact(&[1_000_000_000; 10], &[1_000_000_000; 10]));
    refuses(too_large, || convolve_exact(&[-1 << 30; 100], &[1 << 30; 100]));
    refuses("a term of the product is too large", || {
        convolve_exact(&[i64::MIN; 4], &[i64::MIN; 4])
    });
    // This product is 0 under each prime of the transform.
    let [mut a, mut b] = [[0; 100]; 2];
    (a[0], b[0]) = (998_244_353 * 754_974_721, 469_762_049);
    refuses(too_large, || convolve_exact(&a, &b));

    let products =
        [or_convolve, and_convolve, xor_convolve, subset_convolve, gcd_convolve, lcm_convolve];
    for convolve in products {
        refuses("a term does not fit its type", || convolve(&[1i64 << 31; 4], &[1 << 31; 4]));
    }
    refuses("a term does not fit its type", || walsh_hadamard(&mut [1u32, 2]));
    refuses("a term does not fit its type", || subset_sums(&mut [i32::MAX, 1]));
    refuses("a term does not fit its type", || superset_sums(&mut [1, u64::MAX]));
    refuses("these are not the transform of any integers", || undo_walsh_hadamard(&mut [1, 2]));
}

#[test]
fn series_with_no_such_result() {
    let x = Poly::<FAST>::x();
    refuses("the constant term has no inverse", || x.inverse(3));
    refuses("the constant term is not 1", || x.log(3));
    refuses("the constant term is not 0", || (&x + 1).exp(3));
    refuses("the divisor is zero", || &x / 0);
    refuses("the divisor is zero", || x.div_rem(&Poly::default()));
    refuses("5 has no inverse under this modulus", || Poly::<5>::x().exp(9));
    refuses("9 is no prime", || Poly::<9>::from(1).sqrt(3));
    refuses("5! is 0 under this modulus", || extrapolate(&[Mod::<5>::new(1); 6], 7));
    let twice = [Mod::<FAST>::new(1); 2];
    refuses("a point repeats", || Poly::interpolate(&twice, &twice));
    refuses("there are fewer first terms than coefficients", || kth_term(&[], &twice, 9));
}

#[test]
fn lengths_that_do_not_suit() {
    refuses("the length is no power of two", || subset_sums(&mut [1, 2, 3]));
    refuses("the length is no power of two", || walsh_hadamard(&mut [1, 2, 3]));
    refuses("the lengths are not one power of two", || xor_convolve(&[1], &[1, 2]));
    refuses("the two differ in length", || gcd_convolve(&[1], &[1, 2]));
    refuses("no inverse to divide by", || undo_walsh_hadamard(&mut [Mod::<10>::new(1); 2]));
}
