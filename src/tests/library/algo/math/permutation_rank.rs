use super::*;

#[test]
fn ranks_count_in_dictionary_order() {
    for n in 0..6 {
        let all = Vec::from_iter(permutations(n, n));
        assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
        assert_eq!(Vec::from_iter((0..).map_while(|rank| nth_permutation(n, rank))), all);
        assert!(all.iter().map(|items| permutation_rank(items)).eq(0..all.len() as u128));
    }
    assert_eq!(permutation_rank(&nth_permutation(50, u128::MAX).unwrap()), u128::MAX);
}
