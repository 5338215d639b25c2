use super::*;

#[test]
fn in_circle_matches_fractions() {
    seeded(3000, |random| {
        let [a, b, c, p] = [0; 4].map(|_| line(random).0);
        let (Some(centre), place) = (circumcentre(a, b, c), placement(random)) else { return };
        let expected = location_of(exact_distance2(centre, p).cmp(&exact_distance2(centre, a)));
        assert_eq!(locate_in_circumcircle([a, b, c].map(place), place(p)), expected);
    });
}
