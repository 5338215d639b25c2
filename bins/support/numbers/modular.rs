//! Arithmetic under any modulus that fits 63 bits.

pub fn times(a: i64, b: i64, modulus: i64) -> i64 {
    (a as u128 * b as u128 % modulus as u128) as i64
}

pub fn power(mut base: i64, mut exponent: i64, modulus: i64) -> i64 {
    let mut result = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = times(result, base, modulus);
        }
        base = times(base, base, modulus);
        exponent /= 2;
    }
    result
}

pub fn gcd(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
