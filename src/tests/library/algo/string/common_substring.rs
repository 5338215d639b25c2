use super::*;

#[test]
fn the_ranges_are_equal_and_longest() {
    seeded(800, |random| {
        let (a, b) = (word(random, 14), word(random, 14));
        let mut longest = 0;
        for i in 0..a.len() {
            for j in 0..b.len() {
                longest = longest.max(agreement(&a[i..], &b[j..]));
            }
        }
        for (in_a, in_b) in
            [longest_common_substring(&a, &b), longest_common_substring(widened(&a), widened(&b))]
        {
            assert_eq!(in_a.len(), longest);
            assert!(longest > 0 || (in_a.start, in_b.start) == (0, 0));
            assert_eq!(a[in_a], b[in_b]);
        }
    });
}
