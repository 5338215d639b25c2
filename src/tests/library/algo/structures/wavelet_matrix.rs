use super::*;

#[test]
fn wavelet_matrix() {
    seeded(300, |random| {
        let top = random.range(1..40);
        let plain = values(random, 80, 0..top);
        let matrix = WaveletMatrix::new(plain.clone());
        let range = span(random, plain.len());
        let part = sorted(plain[range.clone()].to_vec());
        for (k, &value) in part.iter().enumerate() {
            assert_eq!(matrix.kth(range.clone(), k), value);
        }
        let wanted = span(random, 42);
        assert_eq!(
            matrix.count_in(range.clone(), wanted.clone()),
            part.iter().filter(|value| wanted.contains(value)).count()
        );
        let copies = part.iter().filter(|&&value| value == wanted.start).count();
        assert_eq!(matrix.count_in(range.clone(), wanted.start..=wanted.start), copies);
        assert_eq!(
            matrix.count_in(range, ..=wanted.end),
            part.iter().filter(|&&value| value <= wanted.end).count()
        );
    });
}
