use super::*;

#[test]
fn differences_are_the_lengths_of_walks() {
    seeded(300, |random| {
        let (mut sets, mut edges) = (PotentialDsu::new(8), Vec::new());
        for _ in 0..20 {
            let (from, to, difference) =
                (random.range(0..8), random.range(0..8), random.range(-2..3));
            let known = walks(8, &edges, &[from], 8)[to];
            assert_eq!(sets.difference(from, to), known);
            assert_eq!(sets.same(from, to), known.is_some());
            assert_eq!(sets.size(from), walks(8, &edges, &[from], 8).iter().flatten().count());
            assert_eq!(
                sets.relate(from, to, difference),
                known.unwrap_or(difference) == difference
            );
            if known.is_none() {
                edges.extend([(from, to, difference), (to, from, -difference)]);
            }
        }
    });
}
