//! Binomials by Pascal's triangle, and by a product for where that is too slow.

pub fn by_triangle(n: usize, k: usize, modulus: i64) -> i64 {
    let mut row = vec![0; k + 1];
    row[0] = 1;
    for at in (0..n).flat_map(|_| (1..=k).rev()) {
        row[at] = (row[at] + row[at - 1]) % modulus;
    }
    row[k]
}

/// Whether `found` times k! is n(n − 1)…(n − k + 1), under a prime above `n`.
pub fn is_binomial(found: i64, n: usize, k: usize, prime: i64) -> bool {
    let times = |product, factor: usize| product * factor as i64 % prime;
    if k > n {
        return found == 0;
    }
    (1..=k).fold(found, times) == (n - k + 1..=n).fold(1, times)
}
