use super::*;

#[test]
fn euler_paths() {
    fn can_finish(at: usize, left: &Edges, is_directed: bool) -> bool {
        left.is_empty()
            || left.iter().enumerate().any(|(index, &(a, b, _))| {
                let rest = picked(left, |other| other != index);
                a == at && can_finish(b, &rest, is_directed)
                    || !is_directed && b == at && can_finish(a, &rest, is_directed)
            })
    }
    seeded(800, |random| {
        let (n, mut edges) = multigraph(random, 5, 0..1);
        edges.truncate(6);
        for (trail, is_directed) in
            [(directed_euler_path(n, &edges), true), (undirected_euler_path(n, &edges), false)]
        {
            assert_eq!(trail.is_some(), (0..n).any(|start| can_finish(start, &edges, is_directed)));
            let Some(trail) = trail else { continue };
            assert_eq!(trail.vertices.len(), edges.len() + 1);
            for (pair, &index) in trail.vertices.windows(2).zip(&trail.edges) {
                let (a, b, _) = edges[index];
                assert!(pair == [a, b] || !is_directed && pair == [b, a]);
            }
            assert!(sorted(trail.edges).into_iter().eq(0..edges.len()));
        }
    });
}
