use super::*;

#[test]
fn nearest_and_farthest_pairs() {
    seeded(1000, |random| {
        let mut points = scaled(&cloud(random));
        if random.chance(0.5) {
            points = points
                .iter()
                .map(|_| Point::new(random.range(-99..99), random.range(-99..99)))
                .collect();
        }
        let distances = || {
            (0..points.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| points[a].distance2(points[b]))
        };
        let nearest = closest_pair(&points).filter(|(a, b)| a < b);
        assert_eq!(nearest.map(|(a, b)| points[a].distance2(points[b])), distances().min());
        let farthest = furthest_pair(&points).filter(|(a, b)| a < b);
        assert_eq!(farthest.map(|(a, b)| points[a].distance2(points[b])), distances().max());
    });
}
