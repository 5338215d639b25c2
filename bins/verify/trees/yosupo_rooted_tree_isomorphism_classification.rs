//! Shapes of rooted subtrees
//!
//! - url: https://judge.yosupo.jp/problem/rooted_tree_isomorphism_classification
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate rooted_tree_isomorphism_classification
//! - reference: trees solve rooted_tree_isomorphism_classification
//! - checker: trees check rooted_tree_isomorphism_classification
//!
//! A shape is the sorted list of its children's shapes: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let tree = Tree::new(n, 0, (1..n).map(|child| (child, input.read::<usize>())));
    let mut shapes = TreeShapes::new();
    let labels = shapes.rooted(&tree);
    out.line(shapes.shape_count());
    out.line(labels);
}
