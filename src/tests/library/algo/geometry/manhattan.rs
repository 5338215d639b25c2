use super::*;

#[test]
fn trees_match_prim() {
    seeded(500, |random| {
        let points = Vec::from_iter(cloud(random).into_iter().map(placement(random)));
        let (total, edges) = manhattan_mst(&points);
        let lengths =
            assert_least_tree(&points, &edges, |a, b| (a.x - b.x).abs() + (a.y - b.y).abs());
        assert_eq!(total, lengths.iter().sum::<i64>());
    });
}
