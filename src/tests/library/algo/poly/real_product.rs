use super::*;

#[test]
fn factors_of_very_different_sizes() {
    seeded(40, |random| {
        let [a, b] = [0; 2].map(|_| values(random, 40, -9..9i64));
        let scaled = |terms: &[i64], scale: f64| {
            Vec::from_iter(terms.iter().map(|&term| term as f64 * scale))
        };
        let (found, expected) =
            (convolve_real(&scaled(&a, 1e12), &scaled(&b, 1e-12)), convolve_exact(&a, &b));
        assert_eq!(found.len(), expected.len());
        assert!(found
            .iter()
            .zip(expected)
            .all(|(found, expected)| (found - expected as f64).abs() < 1e-10));
    });
}
