//! Inputs for the problems on trees.

mod source;

use source::{Source, BILLION};

fn main() {
    let source = &mut Source::from_args();
    let most = if source.problem == "11438" { 100_000 } else { 500_000 };
    let (n, queries) = (source.count(2, most), source.count(1, most));
    let shape = source.shape(&["random", "line", "star", "binary", "deep"]);
    match &source.problem.clone()[..] {
        "lca" => {
            let parents = source.parents(n, shape);
            source.out.line((n, queries));
            source.out.line(parents);
            for _ in 0..queries {
                let pair = source.pair(n);
                source.out.line(pair);
            }
        }
        "11438" => {
            source.out.line(n);
            for (a, b) in source.tree(n, shape) {
                source.out.line((a + 1, b + 1));
            }
            source.out.line(queries);
            for _ in 0..queries {
                source.row(2, 1, n as i64);
            }
        }
        _ => {
            source.out.line((n, queries));
            source.row(n, 0, BILLION);
            for edge in source.tree(n, shape) {
                source.out.line(edge);
            }
            for kind in source.values(queries, 0, 1) {
                let last = if kind == 0 { BILLION } else { n as i64 - 1 };
                source.out.line((kind, source.random.range(0..n), source.random.range(0..=last)));
            }
        }
    }
}
