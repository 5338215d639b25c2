use super::*;

#[test]
fn spanning_trees_are_counted() {
    seeded(80, |random| {
        let (n, edges) = multigraph(random, 4, 0..1);
        let is_tree = |set: &Vec<usize>| {
            set.len() == n - 1 && pieces(n, &picked(&edges, |at| set.contains(&at))) == 1
        };
        assert_eq!(
            count_spanning_trees::<Mod<1009>>(n, &edges).value(),
            subsets(edges.len()).filter(is_tree).count() as u64
        );
    });
}
