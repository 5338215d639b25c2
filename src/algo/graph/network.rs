//! The residual network that every flow works on. Each edge is a pair of arcs, and what one carries
//! becomes room on its twin, so that it can be taken back.

use super::NONE;
use crate::algo::algebra::Additive;
use crate::algo::bounds::checked;

#[derive(Clone, Copy, Debug)]
pub struct Arc<F, C> {
    pub to: u32,
    pub twin: u32,
    pub room: F,
    pub cost: C,
}

/// A node, and the index of one of its arcs.
pub type Place = (usize, usize);

/// Vertex `v` is node `v`. One with a capacity has a second node, from which its edges leave.
#[derive(Clone, Debug)]
pub struct Network<F, C> {
    pub arcs: Vec<Vec<Arc<F, C>>>,
    /// For each edge, its backward arc.
    pub backward: Vec<Place>,
    /// For each vertex, the node that its edges leave from.
    pub exits: Vec<u32>,
    /// The node where the latest flow arrived.
    pub sink: Option<usize>,
}

impl<F: Additive + PartialOrd, C: Copy + Default> Network<F, C> {
    pub fn new(n: usize) -> Self {
        let exits = (0..n as u32).collect();
        Network { arcs: vec![Vec::new(); n], backward: Vec::new(), exits, sink: None }
    }

    /// `costs` are those of the forward and of the backward arc.
    #[track_caller]
    pub fn connect(&mut self, from: usize, to: usize, room: F, costs: [C; 2]) -> usize {
        self.join(self.exit(from), checked(to, self.exits.len()), room, costs)
    }

    #[track_caller]
    fn join(&mut self, from: usize, to: usize, room: F, costs: [C; 2]) -> usize {
        assert!(room >= F::default(), "a capacity is negative");
        let forward = self.arcs[from].len() as u32;
        let twin = self.arcs[to].len() as u32 + (from == to) as u32;
        let back = Arc { to: from as u32, twin: forward, room: F::default(), cost: costs[1] };
        self.arcs[from].push(Arc { to: to as u32, twin, room, cost: costs[0] });
        self.arcs[to].push(back);
        self.backward.push((to, twin as usize));
        self.backward.len() - 1
    }

    /// Moves a vertex's edges to a new node, and joins the old one to it by an edge of that much room.
    #[track_caller]
    pub fn limit_vertex(&mut self, vertex: usize, room: F) -> usize {
        assert!(self.sink.is_none(), "a vertex must be limited before any flow is sent");
        let (old, new) = (self.exit(vertex), self.arcs.len());
        let mut moved = Vec::new();
        for index in 0..self.arcs[old].len() {
            // With no flow yet, only the arcs that lead out have room. They leave closed ones behind.
            let arc = self.arcs[old][index];
            if arc.room > F::default() {
                self.arcs[old][index].room = F::default();
                let twin = &mut self.arcs[arc.to as usize][arc.twin as usize];
                (twin.to, twin.twin) = (new as u32, moved.len() as u32);
                moved.push(arc);
            }
        }
        self.arcs.push(moved);
        self.exits[vertex] = new as u32;
        self.join(old, new, room, [C::default(); 2])
    }

    #[track_caller]
    fn exit(&self, vertex: usize) -> usize {
        self.exits[checked(vertex, self.exits.len())] as usize
    }

    #[track_caller]
    pub fn carried(&self, edge: usize) -> F {
        let (node, index) = self.backward[checked(edge, self.backward.len())];
        self.arcs[node][index].room
    }

    /// Checks the two ends of a flow that is about to be sent, and gives the node where it arrives.
    #[track_caller]
    pub fn start_flow(&mut self, source: usize, sink: usize) -> usize {
        assert!(self.exit(source) != self.exit(sink), "the source is the sink");
        self.sink = Some(self.exit(sink));
        self.exit(sink)
    }

    /// Sends an amount along one arc, which has room for it.
    pub fn push(&mut self, (node, index): Place, amount: F) {
        let arc = &mut self.arcs[node][index];
        arc.room = arc.room - amount;
        let (to, twin) = (arc.to as usize, arc.twin as usize);
        self.arcs[to][twin].room = self.arcs[to][twin].room + amount;
    }

    /// How many arcs with room lead from `source` to each node, or `NONE`.
    pub fn levels(&self, source: usize) -> Vec<u32> {
        let mut levels = vec![NONE; self.arcs.len()];
        levels[source] = 0;
        let mut queue = std::collections::VecDeque::from([source]);
        while let Some(from) = queue.pop_front() {
            for arc in &self.arcs[from] {
                if arc.room > F::default() && levels[arc.to as usize] == NONE {
                    levels[arc.to as usize] = levels[from] + 1;
                    queue.push_back(arc.to as usize);
                }
            }
        }
        levels
    }
}
