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
