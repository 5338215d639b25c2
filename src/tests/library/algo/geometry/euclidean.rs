use super::*;

#[test]
fn trees_match_prim() {
    seeded(300, |random| {
        let mut points = Vec::from_iter(cloud(random).into_iter().map(placement(random)));
        let scattered = values(random, 1, 0..150).into_iter().sum::<usize>();
        let mut coordinate = || random.range(-4 * SCALE..=4 * SCALE);
        points.extend((0..scattered).map(|_| Point::new(coordinate(), coordinate())));
        let (total, edges) = euclidean_mst(&points);
        let lengths = assert_least_tree(&points, &edges, Point::distance2);
        assert_close(total, lengths.iter().map(|&squared| (squared as f64).sqrt()).sum());
    });
}
