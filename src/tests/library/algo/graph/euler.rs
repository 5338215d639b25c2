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

#[test]
fn a_path_from_a_given_start_is_found_if_any_is_there() {
    fn can_walk(at: usize, edges: &[(usize, usize, i64)], is_directed: bool) -> bool {
        let goes_on = |index: usize| {
            let ((from, to, _), rest) =
                (edges[index], [&edges[..index], &edges[index + 1..]].concat());
            (from == at && can_walk(to, &rest, is_directed))
                || (!is_directed && to == at && can_walk(from, &rest, false))
        };
        edges.is_empty() || (0..edges.len()).any(goes_on)
    }
    seeded(600, |random| {
        let (n, edges) = multigraph(random, 3, 0..1);
        let start = random.range(0..n);
        let trails = [
            undirected_euler_path_from(n, &edges, start),
            directed_euler_path_from(n, &edges, start),
        ];
        for (trail, is_directed) in trails.into_iter().zip([false, true]) {
            assert_eq!(
                trail.map(|trail| trail.vertices[0]),
                can_walk(start, &edges, is_directed).then_some(start)
            );
        }
    });
}
