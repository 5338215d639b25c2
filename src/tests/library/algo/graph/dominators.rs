use super::*;

#[test]
fn each_is_the_nearest_vertex_that_cannot_be_avoided() {
    seeded(200, |random| {
        let n = random.range(1..11usize);
        let edges = Vec::from_iter((0..2 * n).map(|_| (random.range(0..n), random.range(0..n), 1)));
        let distances = walks(n, &edges, &[0], n);
        let without = Vec::from_iter(
            (0..n).map(|gone| walks(n, &picked(&edges, |at| edges[at].0 != gone), &[0], n)),
        );
        let nearest = |vertex: usize| {
            distances[vertex]?;
            (0..n)
                .filter(|&other| other != vertex && without[other][vertex].is_none())
                .max_by_key(|&other| distances[other])
        };
        assert_eq!(dominators(&Graph::directed(n, &edges), 0), Vec::from_iter((0..n).map(nearest)));
    });
}
