use super::*;

#[test]
fn each_state_comes_once_with_its_distance_the_nearest_first() {
    seeded(400, |random| {
        let most = *random.pick(&[2, 50]);
        let (n, edges) = multigraph(random, 9, 0..most);
        let sources = values(random, 2, 0..n);
        let graph = Graph::directed(n, &edges);
        let moves = |&from: &usize, push: &mut dyn FnMut(usize, i64)| {
            for (to, weight) in graph.edges(from) {
                push(to, weight);
            }
        };
        let states = || States::new(sources.clone());
        let mut searches = vec![
            Vec::from_iter(states().dijkstra(moves)),
            Vec::from_iter(states().numbered(n, |&vertex| vertex).dijkstra(moves)),
        ];
        if most == 2 {
            let search = states().zero_one_bfs(|from, push| {
                moves(from, &mut |to, weight| push(to, weight as usize))
            });
            searches.push(search.map(|(vertex, distance)| (vertex, distance as i64)).collect());
        }
        let best = walks(n, &edges, &sources, n);
        for visits in searches {
            assert!(visits.windows(2).all(|two| two[0].1 <= two[1].1));
            assert!(sorted(visits)
                .into_iter()
                .eq((0..n).filter_map(|vertex| Some((vertex, best[vertex]?)))));
        }
    });
}
