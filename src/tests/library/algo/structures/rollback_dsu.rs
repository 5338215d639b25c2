use super::*;

#[test]
fn a_rollback_restores_the_labels_of_its_checkpoint() {
    seeded(300, |random| {
        let (mut sets, mut labels) = (RollbackDsu::new(7), Vec::from_iter(0..7));
        let mut saved = vec![(sets.checkpoint(), labels.clone())];
        for _ in 0..30 {
            let (a, b) = (random.range(0..7), random.range(0..7));
            assert_eq!(sets.same(a, b), labels[a] == labels[b]);
            assert_eq!(sets.size(a), labels.iter().filter(|&&label| label == labels[a]).count());
            if random.chance(0.3) {
                saved.truncate(random.range(1..=saved.len()));
                sets.rollback(saved[saved.len() - 1].0);
                labels = saved[saved.len() - 1].1.clone();
            } else {
                let (old, new) = (labels[a], labels[b]);
                assert_eq!(sets.union(a, b), old != new);
                labels =
                    labels.iter().map(|&label| if label == old { new } else { label }).collect();
                saved.push((sets.checkpoint(), labels.clone()));
            }
        }
    });
}
