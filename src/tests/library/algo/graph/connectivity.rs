use super::*;

#[test]
fn each_answer_is_that_of_its_time() {
    seeded(200, |random| {
        let n = random.range(1..9usize);
        let (mut plain, mut edges, mut expected) =
            (Vec::from_iter(0..n as u32), Edges::new(), Vec::new());
        let mut graph = Connectivity::new(plain.clone());
        for _ in 0..random.range(0..70) {
            let [a, b] = [0; 2].map(|_| random.range(0..n));
            match random.range(0..6) {
                0 | 3 => {
                    graph.link(a, b);
                    edges.push((a.min(b), a.max(b), 0));
                }
                1 => {
                    graph.add(a, 7);
                    plain[a] += 7;
                }
                2 => {
                    graph.ask(a, b);
                    let reached = walks(n, &both_ways(&edges), &[a], n);
                    let sum = (0..n)
                        .filter(|&vertex| reached[vertex].is_some())
                        .map(|vertex| plain[vertex])
                        .sum();
                    expected.push(Connection {
                        is_connected: reached[b].is_some(),
                        sum,
                        component_count: pieces(n, &edges),
                    });
                }
                _ => {
                    let at = edges.iter().position(|&edge| edge == (a.min(b), a.max(b), 0));
                    assert_eq!(graph.cut(a, b), at.map(|at| edges.remove(at)).is_some());
                }
            }
        }
        assert_eq!(graph.answers(), expected);
    });
}
