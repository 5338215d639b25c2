use super::*;

fn most_independent(neighbours: &[u64], among: u64) -> usize {
    let Some(last) = among.checked_ilog2() else { return 0 };
    let rest = among - (1 << last);
    let with = 1 + most_independent(neighbours, rest & !neighbours[last as usize]);
    if rest & neighbours[last as usize] == 0 {
        return with;
    }
    with.max(most_independent(neighbours, rest))
}

#[test]
fn every_density_against_plain_branching() {
    seeded(150, |random| {
        let n = random.range(20..36usize);
        let most = *random.pick(&[3 * n / 2, 3 * n, n * (n - 1) / 2]);
        let count = random.range(n..=most);
        let (edges, mut neighbours) = (random.simple_graph(n, count), vec![0; n]);
        for &(a, b) in &edges {
            neighbours[a] |= 1 << b;
            neighbours[b] |= 1 << a;
        }
        let found = largest_independent_set(&Graph::directed(n, edges));
        let set: u64 = found.iter().map(|vertex| 1 << vertex).sum();
        assert!(all_differ(&found) && found.iter().all(|&vertex| neighbours[vertex] & set == 0));
        assert_eq!(found.len(), most_independent(&neighbours, (1 << n) - 1));
    });
}

#[test]
fn pentagons_apart_or_in_a_chain() {
    let n = 100;
    let mut edges = Vec::from_iter((0..n).map(|at| (at, at / 5 * 5 + (at + 1) % 5, 0)));
    for _ in 0..2 {
        assert_eq!(largest_independent_set(&Graph::undirected(n, &edges)).len(), 40);
        let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
        let complement = Graph::undirected(n, pairs.filter(|&(a, b)| !is_adjacent(&edges, a, b)));
        assert_eq!(largest_clique(&complement).len(), 40);
        edges.extend((5..n).step_by(5).map(|at| (at - 3, at, 0)));
    }
}

#[test]
fn a_ring_of_pentagons_with_each_vertex_doubled() {
    let edges = (0..100usize).flat_map(|at| {
        let next = at / 10 * 10 + (at + 2) % 10;
        [
            (at, at ^ 1),
            (at, next),
            (at, next ^ 1),
            (at, if at % 10 == 0 { (at + 15) % 100 } else { at }),
        ]
    });
    assert_eq!(largest_independent_set(&Graph::undirected(100, edges)).len(), 20);
}
