use super::*;

#[test]
fn palindromes_at_each_centre() {
    seeded(600, |random| {
        let text = word(random, 24);
        let mut longest = vec![0; (2 * text.len()).saturating_sub(1)];
        for end in 1..=text.len() {
            for start in
                (0..end).filter(|&start| text[start..end].iter().eq(text[start..end].iter().rev()))
            {
                longest[start + end - 1] = end - start;
            }
        }
        assert_eq!(palindromes(&text), longest);
    });
}
