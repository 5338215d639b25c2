use super::*;

fn can_extend(edges: &Edges, colours: &mut Vec<usize>, n: usize, count: usize) -> bool {
    let vertex = colours.len();
    vertex == n
        || (0..count).any(|colour| {
            let is_free = (0..vertex)
                .all(|other| colours[other] != colour || !is_adjacent(edges, other, vertex));
            colours.push(colour);
            let can = is_free && can_extend(edges, colours, n, count);
            colours.pop();
            can
        })
}

#[test]
fn no_fewer_colours_will_do() {
    seeded(150, |random| {
        let (n, edges) = dense_graph(random);
        let colours = least_colouring(&Graph::directed(n, &edges));
        assert!(edges.iter().all(|edge| edge.0 == edge.1 || colours[edge.0] != colours[edge.1]));
        assert!(!can_extend(&edges, &mut Vec::new(), n, *colours.iter().max().unwrap()));
    });
    assert_eq!(least_colouring(&Graph::<()>::directed(0, [(0, 0); 0])), []);
}

#[test]
fn more_colours_than_any_clique_shows() {
    // Four pentagons, each vertex joined to all of the other three, need three colours each.
    let pairs = (0..20usize).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges = Vec::from_iter(pairs.filter(|&(a, b)| a / 5 != b / 5 || [1, 4].contains(&(a - b))));
    let colours = least_colouring(&Graph::undirected(20, &edges));
    assert!(edges.iter().all(|&(a, b)| colours[a] != colours[b]));
    assert_eq!(colours.into_iter().max(), Some(11));
}
