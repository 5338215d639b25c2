//! A call that makes no sense says why.

use super::*;
use crate::algo::graph::headroom::complains;

#[test]
fn vertices_out_of_range() {
    let (beyond, edges) = ("index 3 is out of 0..3", [(0, 1, 5), (1, 2, 5)]);
    let tree = Tree::new(3, 0, edges);
    refuses(beyond, || Tree::new(3, 0, [(0, 1), (1, 2)]).lca(0, 3));
    refuses(beyond, || tree.ancestor(3, 0));
    refuses(beyond, || tree.heaviest_edge(3, 3));
    refuses(beyond, || tree.jump(0, 3, 0));
    refuses(beyond, || tree.mo_on_paths([(0, 3)], |_| {}));
    refuses(beyond, || tree.virtual_tree([3]));
    refuses(beyond, || Centroids::new(&Graph::undirected(3, edges)).level(3));
    refuses(beyond, || LinkCut::plain(3).root(3));
    refuses(beyond, || LinkCut::sums([0; 3]).subtree_sum(0, 3));
    refuses(beyond, || PathSums::new(&tree, [0; 3]).sum(0, 3));
    refuses(beyond, || PathTree::new(&tree, [0; 3], 0, i32::max).set(3, 0));
    complains("index 2 is out of 0..2", || PathTree::on_edges(&tree, [0; 2], 0, i32::max).get(2));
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
    let tree = Tree::new(2, 0, [(0, 1)]);
    complains("not one value for each vertex", || PathSums::new(&tree, [0]));
    complains("not one value for each vertex", || PathTree::new(&tree, [0], 0, i32::max));
    complains("not one value for each edge", || PathTree::on_edges(&tree, [0, 0], 0, i32::max));
    complains("an edge leads only one way", || Centroids::new(&Graph::directed(2, [(0, 1)])));
    complains("a value is 2^95 or more in size", || LinkCut::sums([i128::MAX]));
}
