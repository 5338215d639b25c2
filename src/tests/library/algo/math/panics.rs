//! A call that makes no sense says why.

use super::*;

#[test]
fn indices_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || Binomials::<7>::new(2).choose(3, 1));
}

#[test]
fn broken_constraints() {
    refuses("this binomial needs a prime modulus", || binomial::<1000>(1001, 2));
    refuses("no inverse to divide by", || Mod::<10>::new(1) / 2);
    refuses("the divisor is zero", || BigInt::from(1) / 0);
    refuses("the sizes do not fit", || &Matrix::new([[1, 2]]) * &Matrix::new([[1, 2]]));
}
