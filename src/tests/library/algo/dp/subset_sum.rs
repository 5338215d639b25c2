use super::*;

#[test]
fn the_sum_and_its_subset() {
    seeded(1500, |random| {
        let top = *random.pick(&[3, 12, 40]);
        let weights = values(random, 10, 0..=top);
        let target = random.range(0..=weights.iter().sum::<usize>() + 1);
        let mut sums = vec![0];
        for weight in &weights {
            sums.extend(sums.clone().iter().map(|sum| sum + weight).filter(|&sum| sum <= target));
        }
        let (sum, chosen) = best_subset_sum_choice(&weights, target);
        assert!(chosen.windows(2).all(|pair| pair[0] < pair[1]));
        let weighed = chosen.iter().map(|&index| weights[index]).sum();
        assert_eq!(
            [best_subset_sum(&weights, target), sum, weighed],
            [*sums.iter().max().unwrap(); 3]
        );
    });
}

#[test]
fn huge_weights_and_targets_need_no_table() {
    assert_eq!(best_subset_sum_choice(&[usize::MAX, 3, 4], 5), (4, vec![2]));
    assert_eq!(best_subset_sum_choice(&[3, 4], usize::MAX), (7, vec![0, 1]));
}
