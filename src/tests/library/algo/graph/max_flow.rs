use super::*;

#[test]
fn max_flow_is_the_least_cut() {
    seeded(800, |random| {
        let n = random.range(2..9);
        let edges = Vec::from_iter(
            (0..random.range(0..40))
                .map(|_| (random.range(0..n), random.range(0..n), random.range(0..9))),
        );
        let mut network = MaxFlow::new(n);
        let mut total = 0;
        for (index, &(from, to, capacity)) in edges.iter().enumerate() {
            assert_eq!(network.add_edge(from, to, capacity), index);
            if index == 9 {
                total += network.send(0, n - 1);
            }
        }
        total += network.send(0, n - 1);
        let cut = |side: &dyn Fn(usize) -> bool| {
            edges
                .iter()
                .filter(|edge| side(edge.0) && !side(edge.1))
                .map(|edge| edge.2)
                .sum::<i64>()
        };
        let least =
            (1..1 << (n - 1)).step_by(2).map(|mask| cut(&|vertex| mask >> vertex & 1 == 1)).min();
        let (side, flows) = (
            network.min_cut(0),
            Vec::from_iter((0..edges.len()).map(|edge| network.flow_on(edge))),
        );
        assert_eq!(
            [Some(total), Some(cut(&|vertex| side[vertex])), amount(n, &edges, &flows)],
            [least; 3]
        );
        assert!(side[0] && !side[n - 1]);
    });
}
