use super::*;

#[test]
fn each_clique_and_triangle_comes_once() {
    seeded(100, |random| {
        let (n, edges) = dense_graph(random);
        let expected = sorted(subsets(n).skip(1).filter(|set| is_clique(&edges, set, true)));
        let (mut cliques, mut triangles) = (Vec::new(), Vec::new());
        each_clique(&Graph::directed(n, &edges), |clique| cliques.push(sorted(clique.to_vec())));
        each_triangle(&Graph::undirected(n, &edges), |triangle| triangles.push(sorted(triangle)));
        assert_eq!(sorted(cliques), expected);
        assert_eq!(sorted(triangles), sorted(expected.into_iter().filter(|set| set.len() == 3)));
    });
}
