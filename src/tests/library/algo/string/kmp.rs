use super::*;

#[test]
fn borders_matches_and_z() {
    seeded(600, |random| {
        let (text, pattern) = (word(random, 30), word(random, 5));
        let border = |end: usize| (0..end).rfind(|&length| text[..end].ends_with(&text[..length]));
        assert!(prefix_function(&text).into_iter().eq((1..=text.len()).flat_map(border)));
        assert_eq!(occurrences(&text, &pattern), starts(&text, &pattern));
        assert!(z_function(&text)
            .into_iter()
            .eq((0..text.len()).map(|at| agreement(&text, &text[at..]))));
    });
}
