//! The edges of a trie or an automaton. A `Vec` for each node would cost more than its few edges do,
//! so all nodes share one. A node's edges are a sorted slice of it, which moves to the end when full.

/// Edges, each a letter and the node `N` that it leads to.
#[derive(Clone, Debug)]
pub struct Branches<T, N>(Vec<(T, N)>);

/// Where one node's edges are. It has room for `len` rounded up to a power of two.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    start: u32,
    len: u32,
}

impl<T: Ord + Clone, N: Copy> Branches<T, N> {
    pub fn new() -> Self {
        Branches(Vec::new())
    }

    pub fn edges(&self, slot: Slot) -> &[(T, N)] {
        &self.0[slot.start as usize..][..slot.len as usize]
    }

    pub fn target(&self, slot: Slot, letter: &T) -> Option<N> {
        let edges = self.edges(slot);
        Some(edges[edges.binary_search_by(|edge| edge.0.cmp(letter)).ok()?].1)
    }

    pub fn target_mut(&mut self, slot: Slot, letter: &T) -> Option<&mut N> {
        let at = self.edges(slot).binary_search_by(|edge| edge.0.cmp(letter)).ok()?;
        Some(&mut self.0[slot.start as usize + at].1)
    }

    /// Adds an edge for a letter that has none.
    pub fn add(&mut self, slot: &mut Slot, letter: T, target: N) {
        let len = slot.len as usize;
        if len == 0 {
            *slot = Slot { start: self.end(), len: 1 };
            self.0.push((letter, target));
            return;
        }
        if len.is_power_of_two() {
            *slot = self.copy_with_room(*slot, 2 * len);
        }
        let edges = &mut self.0[slot.start as usize..][..=len];
        let mut at = len;
        while at > 0 && edges[at - 1].0 > letter {
            edges.swap(at - 1, at);
            at -= 1;
        }
        edges[at] = (letter, target);
        slot.len += 1;
    }

    /// The same edges, for another node.
    pub fn copy(&mut self, slot: Slot) -> Slot {
        if slot.len == 0 {
            return slot;
        }
        self.copy_with_room(slot, slot.len.next_power_of_two() as usize)
    }

    fn copy_with_room(&mut self, slot: Slot, room: usize) -> Slot {
        let (from, start) = (slot.start as usize, self.end());
        self.0.extend_from_within(from..from + slot.len as usize);
        // A letter has no default, so any edge fills the spare room.
        self.0.resize(start as usize + room, self.0[from].clone());
        Slot { start, len: slot.len }
    }

    fn end(&self) -> u32 {
        u32::try_from(self.0.len()).expect("there are too many edges")
    }
}
