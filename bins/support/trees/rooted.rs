//! A tree that stays as it is, hung from vertex 0. It is quicker to search than a `Forest`.

/// Each vertex but 0 with its parent, after all its children. Leaves are plucked one by one.
pub fn from_leaves(
    n: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> Vec<(usize, usize)> {
    // The xor of a leaf's neighbours is its only neighbour.
    let (mut degrees, mut neighbours) = (vec![0; n], vec![0; n]);
    for (a, b) in edges {
        for (end, other) in [(a, b), (b, a)] {
            degrees[end] += 1;
            neighbours[end] ^= other;
        }
    }
    let mut leaves: Vec<usize> = (1..n).filter(|&vertex| degrees[vertex] == 1).collect();
    let mut order = Vec::new();
    while let Some(leaf) = leaves.pop() {
        let parent = neighbours[leaf];
        order.push((leaf, parent));
        degrees[parent] -= 1;
        neighbours[parent] ^= leaf;
        if parent != 0 && degrees[parent] == 1 {
            leaves.push(parent);
        }
    }
    order
}

/// The vertices under new numbers, by which each is less than its parent.
pub struct Rooted {
    numbers: Vec<usize>,
    vertices: Vec<usize>,
    parents: Vec<usize>,
}

impl Rooted {
    pub fn new(n: usize, edges: &[(usize, usize, i64)]) -> Self {
        let mut order = from_leaves(n, edges.iter().map(|edge| (edge.0, edge.1)));
        order.push((0, 0));
        let mut numbers = vec![0; n];
        for (number, &(vertex, _)) in order.iter().enumerate() {
            numbers[vertex] = number;
        }
        let (vertices, parents) =
            order.iter().map(|&(vertex, parent)| (vertex, numbers[parent])).unzip();
        Rooted { numbers, vertices, parents }
    }

    /// The end with the lesser number is no ancestor of the other, so it climbs.
    pub fn path(&self, from: usize, to: usize) -> Vec<usize> {
        let (mut a, mut b) = (self.numbers[from], self.numbers[to]);
        let (mut path, mut rest) = (Vec::new(), Vec::new());
        while a != b {
            if a < b {
                path.push(self.vertices[a]);
                a = self.parents[a];
            } else {
                rest.push(self.vertices[b]);
                b = self.parents[b];
            }
        }
        path.push(self.vertices[a]);
        path.extend(rest.iter().rev());
        path
    }
}
