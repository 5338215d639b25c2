use super::*;

fn split(plain: &[i32], range: Range<usize>, parent: Option<usize>, parents: &mut [Option<usize>]) {
    if let Some(root) = range.clone().min_by_key(|&at| plain[at]) {
        parents[root] = parent;
        split(plain, range.start..root, Some(root), parents);
        split(plain, root + 1..range.end, Some(root), parents);
    }
}

#[test]
fn equal_and_lesser_neighbours() {
    seeded(150, |random| {
        let plain = values(random, 14, 0..6);
        let previous = |at: usize| plain[..at].iter().rposition(|&other| other == plain[at]);
        assert_eq!(previous_equal(&plain), Vec::from_iter((0..plain.len()).map(previous)));
        let mut parents = vec![None; plain.len()];
        split(&plain, 0..plain.len(), None, &mut parents);
        assert_eq!(cartesian_tree(&plain), parents);
    });
}
