use super::*;

#[test]
fn each_report_sees_its_range_at_its_time() {
    seeded(100, |random| {
        let n = random.range(1..15usize);
        let updates = values(random, 10, 0..n);
        let queries =
            Vec::from_iter((0..8).map(|_| (span(random, n), random.range(0..=updates.len()))));
        let (mut now, mut spare) = (Vec::from_iter(0..n), Vec::from_iter(100..100 + updates.len()));
        let (mut window, mut seen) = (std::collections::BTreeSet::new(), vec![None; 8]);
        mo_with_updates(n, &updates, queries.clone(), |step| match step {
            TimedStep::Add(at) => assert!(window.insert(now[at])),
            TimedStep::Remove(at) => assert!(window.remove(&now[at])),
            TimedStep::Swap(update) => {
                std::mem::swap(&mut now[updates[update]], &mut spare[update])
            }
            TimedStep::Answer(query) => seen[query] = Some(sorted(window.clone())),
        });
        for ((range, time), seen) in queries.into_iter().zip(seen) {
            let value = |at| {
                updates[..time]
                    .iter()
                    .rposition(|&other| other == at)
                    .map_or(at, |update| 100 + update)
            };
            assert_eq!(seen, Some(sorted(range.map(value))));
        }
    });
}
