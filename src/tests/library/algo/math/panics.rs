//! A call that makes no sense says why.

use super::*;

#[test]
fn indices_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || Binomials::<7>::new(2).choose(3, 1));
    refuses(beyond, || Sieve::new(2).is_prime(3));
}

#[test]
fn broken_constraints() {
    refuses("this binomial needs a prime modulus", || binomial::<1000>(1001, 2));
    refuses("no inverse to divide by", || Mod::<10>::new(1) / 2);
    refuses("the divisor is zero", || BigInt::from(1) / 0);
    refuses("the divisor is zero", || BigInt::from(1).div_rem(&BigInt::from(0)));
    refuses("the modulus is not from 1 to 2^32", || DynMod::set_modulus(0));
    refuses("the modulus is not from 1 to 2^63", || power_tower(&[2, 2], 0));
    refuses("the sizes do not fit", || &Matrix::new([[1, 2]]) * &Matrix::new([[1, 2]]));
}

#[test]
fn results_that_do_not_fit() {
    refuses("the floor sum does not fit i64", || floor_sum(1 << 30, 1, 1 << 30, 0));
    refuses("the floor sum does not fit i64", || floor_sum(2, 1, 0, i64::MIN));
    refuses("the lcm of the moduli overflows", || crt([(0u32, 1 << 20), (0, 99_999)]));
    refuses("the lcm of the moduli overflows", || crt([(0u64, 1 << 60), (0, 99_999)]));
    refuses("i64::MIN has no size that fits", || extended_gcd(i64::MIN, 3));
    refuses("a fraction does not fit i64", || Fraction::new(1, i64::MAX) / 2);
    refuses("a sum of products does not fit its type", || Matrix::new([[1i64, 1], [1, 0]]).pow(92));
    refuses("a cell does not fit its type", || Matrix::new([[i32::MAX]]) + Matrix::new([[1]]));
    refuses("a cell does not fit its type", || Matrix::new([[0u64]]) - Matrix::new([[1]]));
    refuses("a min-plus cost does not fit its type", || MinPlus(Some(i32::MAX)) * MinPlus(Some(1)));
    refuses("the rank does not fit u128", || permutation_rank(&Vec::from_iter((0..40).rev())));
    let path = [(Toward::Greater, 1 << 40), (Toward::Lesser, 1 << 40)];
    refuses("a part of the fraction does not fit u64", || SternBrocot::at(path));
    assert!(std::panic::catch_unwind(|| lcm(1i64 << 40, (1 << 40) - 1)).is_err());
}

#[test]
fn arguments_that_number_theory_refuses() {
    let beyond = "a number is negative or too large for this routine";
    refuses(beyond, || factorize(-6i64));
    refuses(beyond, || is_prime(1u128 << 64));
    refuses(beyond, || pow_mod(2i64, -1, 7));
    refuses(beyond, || inverse_mod(2i64, -7));
    refuses("0 has no factorisation", || divisors(0usize));
    refuses("the modulus is 0", || pow_mod(2u64, 1, 0));
    refuses("the modulus is 0", || discrete_log(2, 1, 0));
    refuses("the modulus is not from 1 to 2^63", || tetration(2, 2, 0));
    refuses("the modulus is not from 1 to 2^32", || AnyBinomials::new(0));
    refuses("15 is no prime", || sqrt_mod(4, 15));
    refuses("15 is no prime", || primitive_root(15));
    refuses("the range ends past 10^16", || primes_in(0..u64::MAX));
    refuses("the denominator is zero", || Fraction::new(1, 0));
    refuses("the denominator is not positive", || continued_fraction(1, 0));
    refuses("a part of the fraction is 0", || SternBrocot::of(0, 1));
    refuses("an item repeats", || permutation_rank(b"aba"));
    refuses("the exponent must be from 0 to 2^64 - 1", || Mod::<7>::new(2).pow(-1));
}

#[test]
fn matrices_of_the_wrong_shape_or_modulus() {
    let (wide, bits) = (Matrix::new([[1.0, 2.0]]), BitMatrix::new(["10"]));
    refuses("the matrix is not square", || wide.determinant());
    refuses("the matrix is not square", || wide.characteristic_polynomial());
    refuses("the matrix is not square", || bits.inverted());
    refuses("the sizes do not fit", || wide.any_solution(&[1.0, 2.0]));
    refuses("the matrix is not square", || {
        Matrix::<Mod<6>>::zeros(1, 2).determinant_without_division()
    });
    refuses("the sizes do not fit", || wide.times_vector(&[1.0]));
    refuses("the sizes do not fit", || bits.solve(b"11"));
    refuses("the rows differ in length", || BitMatrix::new(["10", "1"]));
    refuses("no inverse to divide by", || Matrix::new([[Mod::<6>::new(2)]]).rank());
    refuses("the modulus is no prime over 2n^2", || sparse_determinant::<1000>(2, &[]));
    refuses("index 2 is out of 0..2", || sparse_determinant::<101>(2, &[(0, 2, Mod::new(1))]));
}
