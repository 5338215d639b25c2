use super::*;

#[test]
fn no_two_would_rather_have_each_other() {
    seeded(200, |random| {
        let [some, others] = [0; 2].map(|_| random.range(0..6usize));
        let mut lists = |count, partners| {
            let list =
                |_| random.permutation(partners)[..partners.min(random.range(1..8))].to_vec();
            Vec::from_iter((0..count).map(list))
        };
        let (proposers, receivers) = (lists(some, others), lists(others, some));
        let partners = stable_marriage(&proposers, &receivers);
        assert!(all_differ(&Vec::from_iter(partners.iter().flatten().copied())));
        let preferred = |list: &[usize], held: Option<usize>| {
            Vec::from_iter(list.iter().copied().take_while(|&one| Some(one) != held))
        };
        for (proposer, &partner) in partners.iter().enumerate() {
            assert!(partner.map_or(true, |one| proposers[proposer].contains(&one)
                && receivers[one].contains(&proposer)));
            for receiver in preferred(&proposers[proposer], partner) {
                let held = partners.iter().position(|&one| one == Some(receiver));
                assert!(!preferred(&receivers[receiver], held).contains(&proposer));
            }
        }
    });
}
