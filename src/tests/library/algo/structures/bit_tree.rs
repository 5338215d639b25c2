use super::*;
use std::collections::BTreeSet;

#[test]
fn the_nearest_member_is_found() {
    seeded(80, |random| {
        let n = *random.pick(&[1, 63, 64, 65, 4096, 4097, 300_000usize]);
        let (mut tree, mut plain) = (BitTree::new(n), BTreeSet::new());
        for _ in 0..40 {
            let at = random.range(0..n + 2);
            assert_eq!(tree.at_least(at), plain.range(at..).next().copied());
            assert_eq!(tree.at_most(at), plain.range(..=at).next_back().copied());
            match plain.range(at..).next() {
                Some(&member) if random.chance(0.5) => {
                    assert!(tree.contains(member) && plain.remove(&member));
                    tree.remove(member);
                    assert!(!tree.contains(member));
                }
                _ => {
                    tree.insert(at.min(n - 1));
                    plain.insert(at.min(n - 1));
                }
            }
        }
    });
    assert_eq!(BitTree::new(0).at_most(5), None);
}

#[test]
fn flags_become_members() {
    seeded(30, |random| {
        let share = *random.pick(&[0.001, 0.5]);
        let flags = Vec::from_iter((0..random.range(0..5000)).map(|_| random.chance(share)));
        let members = (0..flags.len()).filter(|&at| flags[at]);
        assert!(BitTree::from_flags(flags.clone()).iter().eq(members));
    });
}
