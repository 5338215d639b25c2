use super::*;

#[test]
fn supplies_are_met_just_if_a_maximum_flow_meets_them() {
    seeded(300, |random| {
        let (n, mut edges) = multigraph(random, 14, 0..9);
        edges.extend((1..n).map(|at| (at - 1, at, random.range(0..30i64))));
        let mut supplies = Vec::from_iter((0..n).map(|_| random.range(-2..3i64)));
        supplies[0] -= supplies.iter().sum::<i64>();
        let (mut bounded, mut plain) = (BoundedFlow::new(n), MaxFlow::new(n + 2));
        for &(from, to, capacity) in &edges {
            bounded.add_free_edge(from, to, 0..=capacity);
            plain.add_edge(from, to, capacity);
        }
        for (vertex, &supply) in supplies.iter().enumerate() {
            bounded.add_supply(vertex, supply);
            plain.add_edge(n, vertex, supply.max(0));
            plain.add_edge(vertex, n + 1, (-supply).max(0));
        }
        let flows = bounded.feasible();
        assert_eq!(
            flows.is_some(),
            plain.send(n, n + 1) == supplies.iter().map(|&supply| supply.max(0)).sum()
        );
        let Some(flows) = flows else { return };
        for (&(from, to, capacity), flow) in edges.iter().zip(flows) {
            assert!((0..=capacity).contains(&flow));
            supplies[from] -= flow;
            supplies[to] += flow;
        }
        assert_eq!(supplies, vec![0; n]);
    });
}

#[test]
fn a_long_path_gathers_or_deals_out() {
    let n = 30_000;
    for sign in [1, -1] {
        let mut network = BoundedFlow::new(n + 1);
        for at in 0..n {
            network.add_free_edge(at, at + 1, -(n as i64)..);
            network.add_supply(at, sign);
            network.add_supply(n, -sign);
        }
        assert!(network.feasible().unwrap().into_iter().eq((1..=n as i64).map(|flow| sign * flow)));
    }
}
