use super::*;

#[test]
fn the_least_cuts_of_all_and_of_each_pair() {
    seeded(150, |random| {
        let (n, edges) = multigraph(random, 7, 0..6);
        let weight = |side: &[usize]| -> i64 {
            edges
                .iter()
                .filter(|edge| side.contains(&edge.0) != side.contains(&edge.1))
                .map(|edge| edge.2)
                .sum()
        };
        let least =
            subsets(n).filter(|side| (1..n).contains(&side.len())).map(|side| weight(&side)).min();
        let found = global_min_cut(n, &edges);
        assert_eq!(found.as_ref().map(|found| found.0), least);
        if let Some((total, sides)) = found {
            let side = Vec::from_iter((0..n).filter(|&vertex| sides[vertex]));
            assert!((1..n).contains(&side.len()) && weight(&side) == total);
        }
        // A tree each of whose edges is a least cut between its own ends is one for all pairs.
        let tree = gomory_hu_tree(n, &edges);
        assert!(pieces(n, &tree) == 1 && tree.len() == n - 1);
        for (index, &(a, b, total)) in tree.iter().enumerate() {
            let parting = subsets(n).filter(|side| side.contains(&a) && !side.contains(&b));
            assert_eq!(parting.map(|side| weight(&side)).min(), Some(total));
            let reached = walks(n, &both_ways(&picked(&tree, |other| other != index)), &[a], n);
            assert_eq!(
                weight(&Vec::from_iter((0..n).filter(|&vertex| reached[vertex].is_some()))),
                total
            );
        }
    });
}
