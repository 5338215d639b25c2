use super::*;

fn naive(text: &[u8], pattern: &[u8]) -> Vec<usize> {
    let fits =
        |at: usize| text[at..].iter().zip(pattern).all(|(&a, &b)| a == b || a == 0 || b == 0);
    (0..=text.len()).filter(|&at| at + pattern.len() <= text.len() && fits(at)).collect()
}

#[test]
fn wildcards_on_both_sides() {
    seeded(200, |random| {
        let most = *random.pick(&[3, 3, 40]);
        let (text, pattern) = (word(random, 50), word(random, most));
        assert_eq!(wildcard_occurrences(&text, &pattern, 0), naive(&text, &pattern));
    });
}

#[test]
fn a_sum_that_equals_the_prime_is_no_match() {
    // Both start with every letter, so each letter is numbered as itself.
    let mut text = Vec::from_iter(1..=255u8);
    let (mut pattern, mut rest) = (text.clone(), 998_244_353);
    for gap in (1..255u8).rev() {
        while rest >= (gap as u32).pow(2) {
            rest -= (gap as u32).pow(2);
            text.push(1 + gap);
            pattern.push(1);
        }
    }
    text.extend(vec![0; 300]);
    assert_eq!(wildcard_occurrences(&text, &pattern, 0), naive(&text, &pattern));
}
