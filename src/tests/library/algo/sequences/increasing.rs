use super::*;

#[test]
fn longest_subsequences() {
    seeded(300, |random| {
        let plain = values(random, 10, 0..6);
        for (found, gap) in [(longest_increasing(&plain), 1), (longest_non_decreasing(&plain), 0)] {
            let rises = |picked: &[usize]| {
                picked
                    .windows(2)
                    .all(|pair| pair[0] < pair[1] && plain[pair[0]] + gap <= plain[pair[1]])
            };
            let subsets = (0..1 << plain.len())
                .map(|mask| Vec::from_iter((0..10).filter(|at| mask >> at & 1 == 1)));
            assert!(rises(&found));
            assert_eq!(
                Some(found.len()),
                subsets.filter(|picked| rises(picked)).map(|picked| picked.len()).max()
            );
        }
    });
}
