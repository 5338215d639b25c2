use super::*;

#[test]
fn ranges_of_primes() {
    for range in (0..12).flat_map(|start| (start..28).map(move |end| start..end)).chain([
        90..10_300,
        10_200..10_202,
        0..600_000,
        999_999_990_000..1_000_000_000_100,
    ]) {
        assert!(primes_in(range.clone()).eq(range.filter(|&n| is_prime(n))));
    }
}
