//! Minimum Steiner tree.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::naive::{both_ways, least_tree, reached, weight_of, Edge};
use crate::shapes::edges;

/// Up to this many vertices, the reference tries every set of them.
const FEW_VERTICES: usize = 10;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 3 0 1 1 1 2 1 0 2 2 2 0 2",
        right: &["2 2 0 1", "2 1 2"],
        wrong: &["1 1 0", "4 3 0 1 2", "3 2 0 2", "1 1 2"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "line"]);
    let (n, top) = (source.small_count(1, FEW_VERTICES, 100), source.top(BILLION));
    let m = if shape == "line" { n - 1 } else { source.small_count(n - 1, 25, 1000) };
    let mut list = source.tree(n, shape);
    list.extend(edges(source, n, m + 1 - n, "random", true));
    source.out.line((n, m));
    for edge in list {
        source.out.line((edge, source.random.range(1..=top)));
    }
    let mut terminals = source.permutation(n);
    terminals.truncate(source.count(1, n.min(12)));
    terminals.sort_unstable();
    source.out.line(terminals.len());
    source.out.line(terminals);
}

fn read(input: &mut Tokens) -> (usize, Vec<Edge>, Vec<usize>) {
    let [n, m] = input.sizes();
    (n, input.edges(m, 0, true), (0..input.size()).map(|_| input.size()).collect())
}

/// The least spanning tree of each set of vertices that holds the terminals.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, edges, terminals) = read(input);
    let tree_on = |set: u128| {
        // An edge that leaves the set becomes a loop, which no tree takes.
        let inside =
            |&edge: &Edge| if set >> edge.0 & set >> edge.1 & 1 == 1 { edge } else { (0, 0, 0) };
        let tree = least_tree(n, &Vec::from_iter(edges.iter().map(inside)), terminals[0]);
        (tree.len() + 1 == set.count_ones() as usize).then_some(tree)
    };
    let sets = if n <= FEW_VERTICES {
        (0..1 << n).collect()
    } else {
        vec![best_vertices(n, &edges, &terminals)]
    };
    let sets =
        sets.into_iter().filter(|set| terminals.iter().all(|terminal| set >> terminal & 1 == 1));
    let best = sets.filter_map(tree_on).min_by_key(|tree| weight_of(&edges, tree)).unwrap();
    out.row([weight_of(&edges, &best), best.len() as i64]);
    out.row(best);
}

/// The vertices of a lightest tree, by the recurrence of Dreyfus and Wagner.
fn best_vertices(n: usize, edges: &[Edge], terminals: &[usize]) -> u128 {
    let (root, others, arcs) = (terminals[0], &terminals[1..], both_ways(edges.iter().copied()));
    // For some of the other terminals and one more vertex: a tree's weight and its vertices.
    let mut best = vec![vec![(i64::MAX / 4, 0u128); n]; 1 << others.len()];
    best[0][root] = (0, 1 << root);
    for (index, &terminal) in others.iter().enumerate() {
        best[1 << index][terminal] = (0, 1 << terminal);
    }
    for set in 1..best.len() {
        let mut row = best[set].clone();
        for part in (1..set).filter(|part| part & set == *part) {
            for (tree, (one, other)) in row.iter_mut().zip(best[part].iter().zip(&best[set ^ part]))
            {
                if one.0 + other.0 < tree.0 {
                    *tree = (one.0 + other.0, one.1 | other.1);
                }
            }
        }
        while row != best[set] || row.iter().any(|tree| tree.1 == 0) {
            best[set].clone_from(&row);
            for &(from, to, weight) in &arcs {
                if row[from].0 + weight < row[to].0 {
                    row[to] = (row[from].0 + weight, row[from].1 | 1 << to);
                }
            }
        }
    }
    best[best.len() - 1][root].1
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let ((n, edges, terminals), weight) = (read(input), claim.number());
    let chosen: Vec<usize> = (0..claim.below(n)).map(|_| claim.below(edges.len())).collect();
    let near = reached(n, &both_ways(chosen.iter().map(|&index| edges[index])), terminals[0]);
    claim.require(terminals.iter().all(|&terminal| near[terminal]), "a terminal is left out");
    let size = near.iter().filter(|&&is_near| is_near).count();
    claim.require(size == chosen.len() + 1, "the edges do not form one tree");
    claim.require(weight_of(&edges, &chosen) == weight, "the edges do not add up to the weight");
    vec![format!("a tree of weight {weight}")]
}
