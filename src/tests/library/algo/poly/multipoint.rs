use super::*;

fn check<const M: u64>(random: &mut Random) {
    let (f, points) = (poly::<M>(random, 250), poly::<M>(random, 250));
    assert_eq!(f.at_each(&points), Vec::from_iter(points.iter().map(|x| f.at(x))));
    let distinct = Poly::<M>::new(random.distinct(f.len().min(90), 0..200));
    let through = Poly::interpolate(&distinct, &f[..distinct.len()]);
    assert_eq!(through.len(), distinct.len());
    assert_eq!(Vec::from_iter(distinct.iter().map(|x| through.at(x))), f[..distinct.len()]);
}

#[test]
fn values_at_points_and_back() {
    seeded(10, check::<FAST>);
    seeded(4, check::<USUAL>);
}
