//! The reference for the problems on trees: walk from each end up to the root.

mod tokens;

use tokens::{problem, Tokens};

/// For each vertex, itself and its ancestors up to vertex 0.
fn ancestors(edges: &[(usize, usize, i64)]) -> Vec<Vec<usize>> {
    let mut lines = vec![Vec::new(); edges.len() + 1];
    lines[0].push(0);
    while lines.iter().any(Vec::is_empty) {
        for (above, below) in edges.iter().flat_map(|&(a, b, _)| [(a, b), (b, a)]) {
            if lines[below].is_empty() && !lines[above].is_empty() {
                lines[below] = [&[below], &lines[above][..]].concat();
            }
        }
    }
    lines
}

fn meeting(a: &[usize], b: &[usize]) -> usize {
    *a.iter().find(|vertex| b.contains(vertex)).unwrap()
}

fn main() {
    let input = &mut Tokens::stdin();
    let n = input.size();
    match &problem()[..] {
        "lca" => {
            let queries = input.size();
            let lines =
                ancestors(&(1..n).map(|child| (child, input.size(), 0)).collect::<Vec<_>>());
            for (a, b, _) in input.edges(queries, 0, false) {
                println!("{}", meeting(&lines[a], &lines[b]));
            }
        }
        "11438" => {
            let (lines, queries) = (ancestors(&input.edges(n - 1, 1, false)), input.size());
            for (a, b, _) in input.edges(queries, 1, false) {
                println!("{}", meeting(&lines[a], &lines[b]) + 1);
            }
        }
        _ => {
            let (queries, mut values) = (input.size(), input.numbers(n));
            let lines = ancestors(&input.edges(n - 1, 0, false));
            for _ in 0..queries {
                let [kind, vertex, last] = input.sizes();
                if kind == 0 {
                    values[vertex] += last as i64;
                    continue;
                }
                let (a, b) = (&lines[vertex], &lines[last]);
                let path =
                    (0..n).filter(|at| a.contains(at) != b.contains(at) || *at == meeting(a, b));
                println!("{}", path.map(|at| values[at]).sum::<i64>());
            }
        }
    }
}
