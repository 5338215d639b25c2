//! Static top tree. Each heavy path is a balanced tree of joins, and each vertex's light children one of
//! merges. Both are balanced by the sizes of the subtrees, so the whole is O(log n) deep.

use super::Tree;
use crate::algo::bounds::checked;
use std::fmt::{self, Debug};

/// The rules of a DP over a rooted tree, for a [`DynamicDp`].
///
/// A `Path` is the effect of a stretch of vertices, each with all that hangs beside the stretch, on whatever
/// will be joined below it: often a small matrix. A `Branches` is some finished subtrees of one parent.
pub trait TreeDp {
    /// What a vertex holds.
    type Value;
    /// A stretch of a path that leads down.
    type Path: Clone;
    /// Some subtrees of one parent.
    type Branches: Clone;

    /// One vertex, with the subtrees that are beside its path, if any.
    fn vertex(&self, value: &Self::Value, beside: Option<&Self::Branches>) -> Self::Path;
    /// Two stretches, one above the other. It is associative.
    fn join(&self, upper: &Self::Path, lower: &Self::Path) -> Self::Path;
    /// A stretch that ends at a leaf, as a subtree of its parent.
    fn branch(&self, path: &Self::Path) -> Self::Branches;
    /// Subtrees of one parent, in any order.
    fn merge(&self, some: &Self::Branches, others: &Self::Branches) -> Self::Branches;
}

/// A tree DP's answer while the values of vertices change.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// /// The heaviest way down from the root: its weight, and that of the whole stretch.
/// struct Heaviest;
/// impl TreeDp for Heaviest {
///     type Value = i64;
///     type Path = (i64, i64);
///     type Branches = i64;
///     fn vertex(&self, &own: &i64, beside: Option<&i64>) -> (i64, i64) { (own + beside.unwrap_or(&0), own) }
///     fn join(&self, a: &(i64, i64), b: &(i64, i64)) -> (i64, i64) { (a.0.max(a.1 + b.0), a.1 + b.1) }
///     fn branch(&self, path: &(i64, i64)) -> i64 { path.0 }
///     fn merge(&self, a: &i64, b: &i64) -> i64 { *a.max(b) }
/// }
///
/// let mut dp = DynamicDp::new(&Tree::new(3, 0, [(0, 1), (0, 2)]), [1, 20, 300], Heaviest);
/// assert_eq!(dp.total().0, 301);
/// dp.set(2, 5);
/// assert_eq!(dp.total().0, 21);
/// ```
#[doc(alias("static top tree", "dynamic tree DP"))]
#[doc(alias("탑 트리", "트리에서의 다이나믹 프로그래밍"))]
#[derive(Clone)]
pub struct DynamicDp<D: TreeDp> {
    rules: D,
    values: Vec<D::Value>,
    /// Each vertex's cluster.
    homes: Vec<u32>,
    /// Children come before their parents, so the last is the whole tree.
    clusters: Vec<Cluster>,
    paths: Vec<Option<D::Path>>,
    branches: Vec<Option<D::Branches>>,
}

#[derive(Clone, Copy)]
struct Cluster {
    recipe: Recipe,
    parent: Option<u32>,
}

#[derive(Clone, Copy)]
enum Recipe {
    Vertex(u32, Option<u32>),
    Join(u32, u32),
    Branch(u32),
    Merge(u32, u32),
}

/// A cluster, and how many vertices it has.
type Weighed = (u32, usize);

impl<D: TreeDp> DynamicDp<D> {
    /// Solves the DP from each vertex's value, in O(n log n), with O(n) calls of the rules.
    ///
    /// # Panics
    /// Unless there is a value for each vertex.
    #[track_caller]
    pub fn new<W: Copy>(
        tree: &Tree<W>,
        values: impl IntoIterator<Item = D::Value>,
        rules: D,
    ) -> Self {
        let values: Vec<D::Value> = values.into_iter().collect();
        assert!(values.len() == tree.len(), "there is not one value for each vertex");
        let homes = vec![0; tree.len()];
        let mut dp = DynamicDp {
            rules,
            values,
            homes,
            clusters: Vec::new(),
            paths: Vec::new(),
            branches: Vec::new(),
        };
        dp.heavy_path(tree, tree.order()[0]);
        dp
    }

    /// Gives the answer for the whole tree, as the `Path` from the root to a leaf with all that hangs beside
    /// it. O(1).
    pub fn total(&self) -> &D::Path {
        self.path(self.clusters.len() as u32 - 1)
    }

    /// A vertex's value, in O(1).
    ///
    /// # Panics
    /// Out of range, as `set` does.
    #[track_caller]
    pub fn get(&self, vertex: usize) -> &D::Value {
        &self.values[checked(vertex, self.values.len())]
    }

    /// Replaces a vertex's value, in O(log n).
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: D::Value) {
        let mut next = Some(self.homes[checked(vertex, self.homes.len())]);
        self.values[vertex] = value;
        while let Some(cluster) = next {
            self.compute(cluster as usize);
            next = self.clusters[cluster as usize].parent;
        }
    }

    fn heavy_path<W: Copy>(&mut self, tree: &Tree<W>, top: usize) -> u32 {
        let mut stretch = Vec::new();
        for vertex in std::iter::successors(Some(top), |&vertex| tree.children(vertex).next()) {
            let mut light = Vec::new();
            for child in tree.children(vertex).skip(1) {
                let path = self.heavy_path(tree, child);
                light.push((self.create(Recipe::Branch(path)), tree.subtree(child).len()));
            }
            let beside = (!light.is_empty()).then(|| self.balanced(&light, Recipe::Merge));
            self.homes[vertex] = self.create(Recipe::Vertex(vertex as u32, beside));
            stretch.push((self.homes[vertex], 1 + light.iter().map(|part| part.1).sum::<usize>()));
        }
        self.balanced(&stretch, Recipe::Join)
    }

    fn balanced(&mut self, parts: &[Weighed], recipe: fn(u32, u32) -> Recipe) -> u32 {
        if let [(only, _)] = parts {
            return *only;
        }
        let total: usize = parts.iter().map(|part| part.1).sum();
        let (mut count, mut taken) = (1, parts[0].1);
        while 2 * taken + parts[count].1 < total {
            (count, taken) = (count + 1, taken + parts[count].1);
        }
        let halves =
            (self.balanced(&parts[..count], recipe), self.balanced(&parts[count..], recipe));
        self.create(recipe(halves.0, halves.1))
    }

    fn create(&mut self, recipe: Recipe) -> u32 {
        let cluster = self.clusters.len() as u32;
        let children = match recipe {
            Recipe::Vertex(_, beside) => [beside, None],
            Recipe::Branch(path) => [Some(path), None],
            Recipe::Join(a, b) | Recipe::Merge(a, b) => [Some(a), Some(b)],
        };
        for child in children.into_iter().flatten() {
            self.clusters[child as usize].parent = Some(cluster);
        }
        self.clusters.push(Cluster { recipe, parent: None });
        self.paths.push(None);
        self.branches.push(None);
        self.compute(cluster as usize);
        cluster
    }

    fn compute(&mut self, cluster: usize) {
        let rules = &self.rules;
        let branches = |cluster: u32| self.branches[cluster as usize].as_ref().unwrap();
        match self.clusters[cluster].recipe {
            Recipe::Vertex(vertex, beside) => {
                self.paths[cluster] =
                    Some(rules.vertex(&self.values[vertex as usize], beside.map(branches)));
            }
            Recipe::Join(a, b) => {
                self.paths[cluster] = Some(rules.join(self.path(a), self.path(b)))
            }
            Recipe::Branch(path) => self.branches[cluster] = Some(rules.branch(self.path(path))),
            Recipe::Merge(a, b) => {
                self.branches[cluster] = Some(rules.merge(branches(a), branches(b)))
            }
        }
    }

    fn path(&self, cluster: u32) -> &D::Path {
        self.paths[cluster as usize].as_ref().unwrap()
    }
}

impl<D: TreeDp> Debug for DynamicDp<D>
where
    D::Value: Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.values.fmt(formatter)
    }
}
