//! Flows and matchings, against every cut, every flow and every assignment.

use crate::algo::*;
use ricochet::algo::*;

/// What leaves vertex 0, if these flows are kept at each vertex but the first and the last.
fn amount(n: usize, edges: &Edges, flows: &[i64]) -> Option<i64> {
    let mut surplus = vec![0; n];
    for (edge, flow) in edges.iter().zip(flows) {
        assert!((0..=edge.2).contains(flow));
        surplus[edge.0] += flow;
        surplus[edge.1] -= flow;
    }
    surplus[1..n - 1].iter().all(|&left| left == 0).then_some(surplus[0])
}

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

#[test]
fn min_cost_flow_is_the_cheapest_for_each_amount() {
    seeded(500, |random| {
        let n = random.range(2..5);
        let edges = Vec::from_iter(
            (0..random.range(0..8))
                .map(|_| (random.range(0..n), random.range(0..n), random.range(0..3))),
        );
        let costs = Vec::from_iter(edges.iter().map(|_| random.range(-4..9i64)));
        let price =
            |flows: &[i64]| flows.iter().zip(&costs).map(|(flow, cost)| flow * cost).sum::<i64>();
        let mut all = vec![vec![]];
        let mut network = MinCostFlow::new(n);
        for (&(from, to, capacity), &cost) in edges.iter().zip(&costs) {
            all = all
                .iter()
                .flat_map(|flows| (0..=capacity).map(|flow| [&flows[..], &[flow]].concat()))
                .collect();
            network.add_edge(from, to, capacity, cost);
        }
        let cheapest = |wanted| {
            all.iter()
                .filter(|flows| amount(n, &edges, flows) == Some(wanted))
                .map(|flows| price(flows))
                .min()
        };
        for (sent, cost) in network.clone().slope(0, n - 1, i64::MAX) {
            assert_eq!(Some(cost), cheapest(sent));
        }
        let (most, _) = network.clone().send(0, n - 1);
        assert_eq!(cheapest(most + 1), None);
        let limit = random.range(0..4);
        let (sent, cost) = network.send_up_to(0, n - 1, limit);
        let flows = Vec::from_iter((0..edges.len()).map(|edge| network.flow_on(edge)));
        assert_eq!(
            (sent, Some(cost), price(&flows), amount(n, &edges, &flows)),
            (most.min(limit), cheapest(sent), cost, Some(sent))
        );
    });
}

#[test]
fn matching_is_as_large_as_by_augmenting_paths() {
    fn augment(
        left: usize,
        edges: &[(usize, usize)],
        owners: &mut [Option<usize>],
        seen: &mut Vec<usize>,
    ) -> bool {
        for &(_, right) in edges.iter().filter(|edge| edge.0 == left) {
            if !seen.contains(&right) {
                seen.push(right);
                if owners[right].map_or(true, |owner| augment(owner, edges, owners, seen)) {
                    owners[right] = Some(left);
                    return true;
                }
            }
        }
        false
    }
    seeded(1500, |random| {
        let most = *random.pick(&[3, 12, 60]);
        let (lefts, rights) = (random.range(1..most), random.range(1..most));
        let edges = Vec::from_iter(
            (0..random.range(0..3 * most))
                .map(|_| (random.range(0..lefts), random.range(0..rights))),
        );
        let mut owners = vec![None; rights];
        let largest =
            (0..lefts).filter(|&left| augment(left, &edges, &mut owners, &mut Vec::new())).count();
        let pairs = bipartite_matching(lefts, rights, &edges);
        assert!(pairs.len() == largest && pairs.iter().all(|pair| edges.contains(pair)));
        assert!(pairs.windows(2).all(|two| two[0].1 < two[1].1));
        assert!(sorted(pairs).windows(2).all(|two| two[0].0 < two[1].0));
    });
}

#[test]
fn assignment_is_the_cheapest() {
    fn least(costs: &[Vec<i64>], taken: usize) -> i64 {
        let Some((row, rest)) = costs.split_first() else { return 0 };
        (0..row.len())
            .filter(|col| taken >> col & 1 == 0)
            .map(|col| row[col] + least(rest, taken | 1 << col))
            .min()
            .unwrap()
    }
    seeded(500, |random| {
        let cols = random.range(0..7);
        let costs: Vec<Vec<i64>> = (0..random.range(0..=cols))
            .map(|_| (0..cols).map(|_| random.range(-9..9)).collect())
            .collect();
        let (total, chosen) = assignment(&costs);
        assert_eq!(
            (total, costs.iter().zip(&chosen).map(|(row, &col)| row[col]).sum()),
            (least(&costs, 0), total)
        );
        assert!(sorted(chosen).windows(2).all(|pair| pair[0] < pair[1]));
    });
}
