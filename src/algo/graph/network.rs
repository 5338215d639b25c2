//! The residual network that both flows work on. Each edge is a pair of arcs, and what one carries
//! becomes room on its twin, so that it can be taken back.

use crate::algo::algebra::Additive;
use crate::algo::bounds::checked;

#[derive(Clone, Copy, Debug)]
pub struct Arc<F, C> {
    pub to: u32,
    twin: u32,
    pub room: F,
    pub cost: C,
}

/// A vertex, and the index of one of its arcs.
pub type Place = (usize, usize);

#[derive(Clone, Debug)]
pub struct Network<F, C> {
    pub arcs: Vec<Vec<Arc<F, C>>>,
    /// For each edge, its backward arc.
    backward: Vec<Place>,
}

impl<F: Additive + PartialOrd, C: Copy> Network<F, C> {
    pub fn new(n: usize) -> Self {
        Network { arcs: vec![Vec::new(); n], backward: Vec::new() }
    }

    /// `costs` are those of the forward and of the backward arc.
    #[track_caller]
    pub fn connect(&mut self, from: usize, to: usize, room: F, costs: [C; 2]) -> usize {
        assert!(room >= F::default(), "a capacity is negative");
        let forward = self.arcs[checked(from, self.arcs.len())].len() as u32;
        let twin = self.arcs[checked(to, self.arcs.len())].len() as u32 + (from == to) as u32;
        self.arcs[from].push(Arc { to: to as u32, twin, room, cost: costs[0] });
        self.arcs[to].push(Arc {
            to: from as u32,
            twin: forward,
            room: F::default(),
            cost: costs[1],
        });
        self.backward.push((to, twin as usize));
        self.backward.len() - 1
    }

    #[track_caller]
    pub fn carried(&self, edge: usize) -> F {
        let (vertex, index) = self.backward[checked(edge, self.backward.len())];
        self.arcs[vertex][index].room
    }

    #[track_caller]
    pub fn check_ends(&self, source: usize, sink: usize) {
        assert!(
            checked(source, self.arcs.len()) != checked(sink, self.arcs.len()),
            "the source is the sink"
        );
    }

    /// Sends an amount along one arc, which has room for it.
    pub fn push(&mut self, (vertex, index): Place, amount: F) {
        let arc = &mut self.arcs[vertex][index];
        arc.room = arc.room - amount;
        let (to, twin) = (arc.to as usize, arc.twin as usize);
        self.arcs[to][twin].room = self.arcs[to][twin].room + amount;
    }
}
