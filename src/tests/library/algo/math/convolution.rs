use super::*;

#[test]
fn exact_convolution() {
    seeded(60, |random| {
        let (a, b) =
            (values(random, 120, -1i64 << 28..1 << 28), values(random, 120, -1i64 << 28..1 << 28));
        let mut product =
            vec![0; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
        for pair in 0..a.len() * b.len() {
            product[pair / b.len() + pair % b.len()] += a[pair / b.len()] * b[pair % b.len()];
        }
        assert_eq!(convolve_exact(&a, &b), product);
    });
}
