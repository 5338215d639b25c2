use super::*;

#[test]
fn each_query_gets_its_first_step() {
    seeded(100, |random| {
        let (amounts, goals) = (values(random, 20, 0..4), values(random, 30, 0..35));
        let found = parallel_search(
            amounts.len(),
            goals.len(),
            || 0,
            |sum, at| *sum += amounts[at],
            |sum, at| *sum >= goals[at],
        );
        let first =
            |&goal| (0..=amounts.len()).find(|&steps| amounts[..steps].iter().sum::<i32>() >= goal);
        assert_eq!(found, Vec::from_iter(goals.iter().map(first)));
    });
}
