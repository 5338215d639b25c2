//! A least spanning tree under the Manhattan distance.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::points::{draw, read_counted, Point};
use crate::spanning::{least_tree, Tree};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 0 0 1 0 1 1 0 1",
        right: &["3 0 1 1 2 2 3", "3 0 3 1 0 2 1"],
        wrong: &["4 0 1 0 2 0 3", "3 0 1 0 2 0 3", "3 0 1 1 0 2 3"],
    };
    Problem::new(generate, solve)
        .with_check(check, trial)
        .with_audit(|input, claim| read_tree(input, claim).audit(claim))
}

fn generate(source: &mut Source) {
    let (n, half) = (source.count(1, 200_000), BILLION / 2);
    source.out.line(n);
    for (x, y) in draw(source, n, half) {
        source.out.line((x + half, y + half));
    }
}

fn manhattan(a: Point, b: Point) -> i128 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let points = read_counted(input);
    let tree = least_tree(&points, manhattan);
    out.line(tree.iter().map(|&[a, b]| manhattan(points[a], points[b])).sum::<i128>());
    for edge in tree {
        out.row(edge);
    }
}

fn read_tree(input: &mut Tokens, claim: &mut Tokens) -> Tree {
    let total: i128 = claim.parsed();
    let tree = Tree::read(&read_counted(input), manhattan, claim);
    claim.require(total == tree.lengths().iter().sum(), "the edges do not add up to the cost");
    tree
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    vec![format!("a tree of cost {}", read_tree(input, claim).lengths().iter().sum::<i128>())]
}
