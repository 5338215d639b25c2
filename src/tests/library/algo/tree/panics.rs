//! A call that makes no sense says why.

use super::*;

#[test]
fn indices_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || Tree::new(3, 0, [(0, 1), (1, 2)]).lca(0, 3));
}

#[test]
fn broken_constraints() {
    refuses("the edges do not form a tree", || Tree::new(4, 0, [(1, 2), (2, 3), (3, 1)]));
    refuses("the edges do not form a tree", || Tree::new(2, 0, [(0, 1), (0, 1)]));
    refuses("the graph has a cycle", || {
        Centroids::new(&Graph::undirected(3, [(0, 1), (1, 2), (2, 0)])).level(0)
    });
    refuses("the graph has a cycle", || {
        Centroids::new(&Graph::undirected(5, [(0, 1), (0, 1)])).level(0)
    });
}
