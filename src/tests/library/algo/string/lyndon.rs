use super::*;

#[test]
fn the_last_piece_is_always_the_least_suffix() {
    seeded(1000, |random| {
        let text = word(random, 30);
        let (mut cuts, mut end) = (vec![text.len()], text.len());
        while let Some(start) = (0..end).min_by_key(|&start| &text[start..end]) {
            cuts.insert(0, start);
            end = start;
        }
        assert_eq!(lyndon_factorization(&text), cuts);
    });
}
