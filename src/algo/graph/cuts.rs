//! Bridges, cut vertices and what they separate. In a depth-first tree every other edge leads to an
//! ancestor, so a subtree is cut off unless one of its edges climbs above it. How high they climb is
//! its low-link.

use super::{Components, Edge, Graph, NONE};

/// Finds the bridges, the cut vertices and the biconnected components of an undirected graph. Each method takes
/// O(n), or O(n log n) where it sorts.
///
/// ```
/// // A triangle with a tail.
/// let cuts = ricochet::algo::Cuts::new(4, [(0, 1), (1, 2), (2, 0), (2, 3)]);
/// assert_eq!((cuts.bridges(), cuts.cut_vertices()), (vec![3], vec![2]));
/// assert_eq!(cuts.two_edge_components().groups(), [vec![0, 1, 2], vec![3]]);
/// assert_eq!(cuts.blocks(), [vec![0, 1, 2], vec![2, 3]]);
/// ```
#[doc(alias("articulation points", "biconnected components", "BCC", "low-link", "bridges"))]
#[doc(alias("단절점과 단절선", "이중 연결 요소", "선인장"))]
#[derive(Clone, Debug)]
pub struct Cuts {
    /// In the order of entry, which `parent` and `low` count in too.
    visits: Vec<Visit>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    vertex: u32,
    parent: u32,
    edge: u32,
    /// The earliest visit that the subtree reaches without `edge`.
    low: u32,
}

impl Cuts {
    /// Searches the graph on `0..n` with these edges, in O(n + m).
    ///
    /// # Panics
    /// For a vertex out of range.
    #[track_caller]
    pub fn new(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> Self {
        let numbered = edges.into_iter().map(Edge::parts).zip(0..);
        let graph = Graph::undirected(n, numbered.map(|((a, b, _), index)| (a, b, index)));
        let mut places = vec![NONE; n];
        let mut visits: Vec<Visit> = Vec::with_capacity(n);
        // A vertex's edges are all read on entry, so the way back waits for no memory.
        let mut waiting = Vec::new();
        for root in 0..n as u32 {
            waiting.push((root, NONE, NONE));
            while let Some((vertex, parent, edge)) = waiting.pop() {
                if places[vertex as usize] != NONE {
                    continue;
                }
                let place = visits.len() as u32;
                places[vertex as usize] = place;
                let mut low = place;
                for &(to, index) in graph.arcs_of(vertex as usize).iter().rev() {
                    if places[to as usize] == NONE {
                        waiting.push((to, place, index));
                    } else if index != edge {
                        low = low.min(places[to as usize]);
                    }
                }
                visits.push(Visit { vertex, parent, edge, low });
            }
        }
        for place in (0..n).rev() {
            let Visit { parent, low, .. } = visits[place];
            if let Some(above) = visits.get_mut(parent as usize) {
                above.low = above.low.min(low);
            }
        }
        Cuts { visits }
    }

    /// The indices of the edges whose removal parts their ends, in rising order.
    #[doc(alias("단절선"))]
    pub fn bridges(&self) -> Vec<usize> {
        let below =
            self.visits.iter().filter(|visit| visit.parent != NONE && visit.low > visit.parent);
        let mut bridges: Vec<usize> = below.map(|visit| visit.edge as usize).collect();
        bridges.sort_unstable();
        bridges
    }

    /// The vertices whose removal parts two others, in rising order.
    #[doc(alias("articulation points", "단절점"))]
    pub fn cut_vertices(&self) -> Vec<usize> {
        let mut pieces = vec![0; self.visits.len()];
        for visit in self.visits.iter().filter(|visit| visit.parent != NONE) {
            pieces[visit.vertex as usize] += 1;
            if visit.low >= visit.parent {
                pieces[self.visits[visit.parent as usize].vertex as usize] += 1;
            }
        }
        (0..pieces.len()).filter(|&vertex| pieces[vertex] > 1).collect()
    }

    /// The pieces that are left once the bridges are removed.
    #[doc(alias("2-edge-connected components", "bridge tree"))]
    pub fn two_edge_components(&self) -> Components {
        let mut parts = Components { labels: vec![0; self.visits.len()], total: 0 };
        for (visit, place) in self.visits.iter().zip(0..) {
            parts.labels[visit.vertex as usize] = if visit.low == place {
                parts.total += 1;
                parts.total as u32 - 1
            } else {
                parts.labels[self.visits[visit.parent as usize].vertex as usize]
            };
        }
        parts
    }

    /// The vertices of each biconnected component. A cut vertex is in several, and a vertex with no
    /// neighbour is one alone.
    pub fn blocks(&self) -> Vec<Vec<usize>> {
        let mut blocks = Vec::new();
        self.each_block(|block| blocks.push(block.to_vec()));
        blocks
    }

    /// The number of [`blocks`](Self::blocks).
    pub fn block_count(&self) -> usize {
        (0..self.visits.len()).filter(|&place| self.starts_block(place)).count()
    }

    /// Passes on each of the [`blocks`](Self::blocks) in turn. That is quicker, since none is allocated.
    pub fn each_block(&self, mut take: impl FnMut(&[usize])) {
        let (total, members) = self.memberships();
        let members = Graph::directed(self.visits.len().max(total), members);
        let mut list = Vec::new();
        for block in 0..total {
            list.clear();
            list.extend(members.neighbours(block));
            take(&list);
        }
    }

    /// The undirected forest in which block `k` is vertex `n + k`, and is joined to each of its own vertices.
    #[doc(alias("block-cut tree", "round-square tree", "블록 컷 트리"))]
    pub fn block_cut_tree(&self) -> Graph {
        let (n, (total, members)) = (self.visits.len(), self.memberships());
        Graph::undirected(
            n + total,
            members.into_iter().map(|(block, vertex)| (n as u32 + block, vertex)),
        )
    }

    /// Whether a visit is the first below its block's top, or has no neighbour.
    fn starts_block(&self, place: usize) -> bool {
        let visit = self.visits[place];
        if visit.parent == NONE {
            return !self.visits.get(place + 1).is_some_and(|next| next.parent != NONE);
        }
        visit.low >= visit.parent
    }

    /// The number of blocks, and each block with each of its vertices.
    fn memberships(&self) -> (usize, Vec<(u32, u32)>) {
        let (mut total, mut members) = (0, Vec::with_capacity(2 * self.visits.len()));
        let mut homes = vec![0; self.visits.len()];
        for (place, visit) in self.visits.iter().enumerate() {
            let parent = self.visits.get(visit.parent as usize);
            if self.starts_block(place) {
                members.extend(parent.map(|parent| (total, parent.vertex)));
                homes[place] = total;
                total += 1;
            } else if parent.is_some() {
                homes[place] = homes[visit.parent as usize];
            } else {
                continue;
            }
            members.push((homes[place], visit.vertex));
        }
        (total as usize, members)
    }
}
