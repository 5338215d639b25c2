use super::*;

#[test]
fn feasible_greatest_and_cheapest_among_all_flows() {
    seeded(300, |random| {
        let n = random.range(2..4usize);
        let edges = Vec::from_iter(
            (0..4).map(|_| (random.range(0..n), random.range(0..n), random.range(-4..5i64))),
        );
        let leasts = [0; 4].map(|_| random.range(-2..2i64));
        let mut network = BoundedFlow::new(n);
        for (&(from, to, cost), least) in edges.iter().zip(leasts) {
            network.add_edge(from, to, least..least + 3, cost);
        }
        let supply = random.range(-1..2);
        network.add_supply(0, supply);
        network.add_supply(n - 1, -supply);
        // What goes from the first vertex to the last besides the supply, if the others keep nothing.
        let sent = |flows: &[i64]| {
            assert!(flows
                .iter()
                .zip(leasts)
                .all(|(flow, least)| (least..least + 3).contains(flow)));
            let leaving = |vertex| -> i64 {
                edges
                    .iter()
                    .zip(flows)
                    .map(|(edge, flow)| {
                        flow * ((edge.0 == vertex) as i64 - (edge.1 == vertex) as i64)
                    })
                    .sum()
            };
            (1..n - 1).all(|vertex| leaving(vertex) == 0).then(|| leaving(0) - supply)
        };
        let cost = |flows: &[i64]| {
            edges.iter().zip(flows).map(|(edge, flow)| (edge.2 * flow) as i128).sum::<i128>()
        };
        let all = Vec::from_iter((0..81).map(|code| {
            Vec::from_iter((0..4).map(|at| leasts[at] + code / 3i64.pow(at as u32) % 3))
        }));
        let least_cost =
            all.iter().filter(|flows| sent(flows) == Some(0)).map(|flows| cost(flows)).min();
        assert_eq!(network.feasible().map(|flows| sent(&flows)), least_cost.map(|_| Some(0)));
        let most = all.iter().filter_map(|flows| sent(flows)).max();
        assert_eq!(
            network.greatest(0, n - 1).map(|(amount, flows)| (amount, sent(&flows))),
            most.map(|most| (most, Some(most)))
        );
        let cheapest = network.cheapest();
        assert_eq!(cheapest.as_ref().map(|found| found.cost), least_cost);
        let Some(CheapestFlow { cost: total, flows, potentials }) = cheapest else { return };
        assert!(sent(&flows) == Some(0) && cost(&flows) == total);
        for ((edge, flow), least) in edges.iter().zip(flows).zip(leasts) {
            let reduced = edge.2 + potentials[edge.0] - potentials[edge.1];
            assert!((flow == least || reduced <= 0) && (flow == least + 2 || reduced >= 0));
        }
    });
}

#[test]
#[should_panic(expected = "grow without end")]
fn a_flow_with_no_bound_is_refused() {
    let mut network = BoundedFlow::new(2);
    network.add_edge(0, 1, 1.., 0);
    network.greatest(0, 1);
}

#[test]
fn open_edges_are_as_very_wide_ones_unless_the_cost_has_no_floor() {
    seeded(600, |random| {
        let (n, edges) = multigraph(random, 4, -2..3);
        let bounds =
            Vec::from_iter(edges.iter().map(|_| (random.range(-1..2i64), random.chance(0.7))));
        let network = |width: Option<i64>| {
            let mut network = BoundedFlow::new(n);
            for (&(from, to, cost), &(least, is_open)) in edges.iter().zip(&bounds) {
                match if is_open { width } else { Some(2) } {
                    Some(width) => network.add_edge(from, to, least..=least + width, cost),
                    None => network.add_edge(from, to, least.., cost),
                };
            }
            network
        };
        let cost = |width| network(width).cheapest().map(|flow| flow.cost);
        if cost(Some(100)) == cost(Some(200)) {
            assert_eq!(cost(None), cost(Some(100)));
        } else {
            headroom::complains("the cost can fall without end", || cost(None));
        }
    });
}
