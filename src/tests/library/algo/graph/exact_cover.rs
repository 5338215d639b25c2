use super::*;

#[test]
fn a_cover_is_found_where_there_is_one() {
    seeded(300, |random| {
        let items = random.range(0..8usize);
        let sets = Vec::from_iter(
            (0..7).map(|_| Vec::from_iter((0..items).filter(|_| random.chance(0.3)))),
        );
        let covers = |chosen: &[usize]| {
            sorted(chosen.iter().flat_map(|&set| sets[set].clone())).into_iter().eq(0..items)
        };
        match exact_cover(items, &sets) {
            Some(chosen) => assert!(covers(&chosen)),
            None => assert!(!subsets(7).any(|chosen| covers(&chosen))),
        }
    });
}
