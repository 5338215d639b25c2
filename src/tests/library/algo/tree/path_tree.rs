use super::*;

#[test]
fn paths_are_combined_in_their_direction() {
    seeded(80, |random| {
        let (n, edges) = random_tree(random);
        let (tree, mut plain) =
            (Tree::new(n, 0, &edges), Vec::from_iter((0..n).map(|_| letter(random))));
        let mut words = PathTree::new(&tree, plain.clone(), String::new(), joined);
        for _ in 0..10 {
            let [vertex, a, b] = [0; 3].map(|_| random.range(0..n));
            plain[vertex] = letter(random);
            words.set(vertex, plain[vertex].clone());
            assert_eq!(
                words.query(a, b),
                route(&edges, a, b)
                    .unwrap()
                    .0
                    .into_iter()
                    .map(|at| &plain[at][..])
                    .collect::<String>()
            );
        }
        assert_eq!(sorted(words.query_subtree(0).chars()), sorted(plain.concat().chars()));
    });
}

#[test]
fn edges_are_combined_in_their_direction() {
    seeded(80, |random| {
        let (n, edges) = random_tree(random);
        let tree = Tree::new(n, 0, &edges);
        let mut plain = Vec::from_iter(edges.iter().map(|_| letter(random)));
        let mut words = PathTree::on_edges(&tree, plain.clone(), String::new(), joined);
        for edge in 0..plain.len() {
            assert_eq!(words.get(edge), plain[edge]);
            plain[edge] = letter(random);
            words.set(edge, plain[edge].clone());
            let (a, b) = (random.range(0..n), random.range(0..n));
            let word = edges_between(&edges, a, b).into_iter().map(|edge| &plain[edge][..]);
            assert_eq!(words.query(a, b), word.collect::<String>());
            assert_eq!(words.query_subtree(a).len(), tree.subtree(a).len() - 1);
        }
    });
}
