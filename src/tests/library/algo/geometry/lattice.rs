use super::*;

#[test]
fn lattice_points_are_counted() {
    seeded(100, |random| {
        let hull = convex_hull(&cloud(random));
        let lattice = cells((Point::new(-4, -4), Point::new(5, 5)));
        let count = |place| lattice.iter().filter(|&&p| location(&hull, p) == place).count() as i64;
        if hull.len() > 2 {
            assert_eq!(lattice_points(&hull), (count(Location::Inside), count(Location::Boundary)));
        }
    });
}
