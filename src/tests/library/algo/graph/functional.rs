use super::*;

#[test]
fn cycles_and_long_walks_are_those_of_single_steps() {
    seeded(300, |random| {
        let n = random.range(1..9);
        let steps = Vec::from_iter((0..n).map(|_| (random.range(0..n), letter(random))));
        let next = Vec::from_iter(steps.iter().map(|step| step.0));
        let walk = |start, count| {
            (0..count).fold((start, String::new()), |(at, text): (usize, _), _| {
                (next[at], text + &steps[at].1)
            })
        };
        let cycles = functional_cycles(&next);
        assert!(sorted(cycles.concat())
            .into_iter()
            .eq(sorted((0..n).filter(|&at| (1..=n as u64).any(|count| walk(at, count).0 == at)))));
        assert!(cycles.iter().all(
            |cycle| (0..cycle.len()).all(|at| next[cycle[at]] == cycle[(at + 1) % cycle.len()])
        ));
        let (most, start) = (random.range(0..40), random.range(0..n));
        let doubling = Doubling::new(steps.clone(), most, String::new(), joined);
        assert!((0..=most).all(|count| doubling.walk(start, count) == walk(start, count)));
    });
}
