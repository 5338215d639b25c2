use super::*;

#[test]
fn sums_match_all_pairs() {
    seeded(500, |random| {
        let [a, b] =
            [0; 2].map(|_| Vec::from_iter(cloud(random).into_iter().map(placement(random))));
        let sums = Vec::from_iter(a.iter().flat_map(|&p| b.iter().map(move |&q| p + q)));
        assert_eq!(minkowski_sum(&a, &b), convex_hull(&sums));
    });
}
