use super::*;

#[test]
fn the_first_of_the_least_rotations() {
    seeded(1500, |random| {
        let text = word(random, 12).repeat(random.range(1..=3));
        let least = (0..text.len()).min_by_key(|&start| [&text[start..], &text[..start]].concat());
        assert_eq!(least_rotation(&text), least.unwrap_or(0));
    });
}
