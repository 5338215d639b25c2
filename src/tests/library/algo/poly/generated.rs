use super::*;

type M = Mod<FAST>;

#[test]
fn each_sequence_obeys_its_recurrence() {
    let (mut first, mut second) = (vec![M::new(1)], vec![M::new(1)]);
    for n in 0..36usize {
        assert_eq!(stirling_first_kind(n), first);
        assert_eq!(stirling_second_kind(n), second);
        let padded = |row: &[M]| [&[M::new(0)], row, &[M::new(0)]].concat();
        first = padded(&first).windows(2).map(|pair| pair[0] - pair[1] * n).collect();
        second =
            padded(&second).windows(2).zip(0..).map(|(pair, k)| pair[0] + pair[1] * k).collect();
        let bernoulli: Vec<M> = bernoulli_numbers(n);
        let sum: M = (0..=n).map(|k| bernoulli[k] * binomial::<FAST>(n as u64 + 1, k as u64)).sum();
        assert_eq!(sum.value(), (n == 0) as u64);
    }
    assert_eq!(partition_numbers::<1_000_000_000>(100)[100].value(), 190_569_292);
}

#[test]
fn subset_sums_are_counted() {
    seeded(40, |random| {
        let (items, most) = (values(random, 8, 0..12usize), random.range(0..30));
        let sums = Vec::from_iter(
            subsets(items.len()).map(|set| set.into_iter().map(|at| items[at]).sum::<usize>()),
        );
        let expected =
            (0..=most).map(|total| M::new(sums.iter().filter(|&&sum| sum == total).count()));
        assert_eq!(subset_sum_counts(items.clone(), most), Vec::from_iter(expected));
    });
}
