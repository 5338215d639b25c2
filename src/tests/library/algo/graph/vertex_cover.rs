use super::*;

#[test]
fn no_cover_is_smaller() {
    seeded(200, |random| {
        let [lefts, rights] = [0; 2].map(|_| random.range(1..5usize));
        let edges = Vec::from_iter(
            values(random, 8, 0..lefts).into_iter().map(|left| (left, random.range(0..rights))),
        );
        let covers = |set: &[usize]| {
            edges.iter().all(|&(a, b)| set.contains(&a) || set.contains(&(lefts + b)))
        };
        let as_one = |(some, others): (Vec<usize>, Vec<usize>)| {
            Vec::from_iter(some.into_iter().chain(others.into_iter().map(|at| lefts + at)))
        };
        let cover = as_one(bipartite_vertex_cover(lefts, rights, &edges));
        assert!(
            covers(&cover)
                && !subsets(lefts + rights).any(|set| set.len() < cover.len() && covers(&set))
        );
        let rest = as_one(bipartite_independent_set(lefts, rights, &edges));
        assert!(sorted([cover, rest].concat()).into_iter().eq(0..lefts + rights));
    });
}
