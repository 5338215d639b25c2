//! The edges of a trie or an automaton. A `Vec` for each node would cost more than its few edges do,
//! so all nodes share one. A node's edges are a sorted slice of it, which moves to the end when full.
//! The rare node with more edges than there are bytes gets a search tree instead.

use std::collections::BTreeMap;
use std::sync::OnceLock;

const LONGEST_SLICE: u32 = 256;

/// Edges, each a letter and the node `N` that it leads to.
#[derive(Clone, Debug)]
pub struct Branches<T, N> {
    slices: Vec<(T, N)>,
    maps: Vec<Map<T, N>>,
}

#[derive(Clone, Debug)]
struct Map<T, N> {
    targets: BTreeMap<T, N>,
    /// The same edges as a slice, if that was asked for since the last change.
    listed: OnceLock<Vec<(T, N)>>,
}

/// Where one node's edges are: in a slice with room for `len` rounded up to a power of two, or in a map.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    start: u32,
    len: u32,
}

impl Slot {
    fn map(self) -> Option<usize> {
        (self.len > LONGEST_SLICE).then_some(self.start as usize)
    }
}

impl<T: Ord + Clone, N: Copy> Branches<T, N> {
    pub fn new() -> Self {
        Branches { slices: Vec::new(), maps: Vec::new() }
    }

    pub fn edges(&self, slot: Slot) -> &[(T, N)] {
        match slot.map().map(|at| &self.maps[at]) {
            Some(map) => map.listed.get_or_init(|| map.targets.clone().into_iter().collect()),
            None => self.slice(slot),
        }
    }

    #[inline(always)]
    pub fn target(&self, slot: Slot, letter: &T) -> Option<N> {
        if let Some(at) = slot.map() {
            return self.maps[at].targets.get(letter).copied();
        }
        let edges = self.slice(slot);
        Some(edges[edges.binary_search_by(|edge| edge.0.cmp(letter)).ok()?].1)
    }

    #[inline(always)]
    pub fn target_mut(&mut self, slot: Slot, letter: &T) -> Option<&mut N> {
        if let Some(at) = slot.map() {
            return self.changed_map(at).get_mut(letter);
        }
        let at = self.slice(slot).binary_search_by(|edge| edge.0.cmp(letter)).ok()?;
        Some(&mut self.slices[slot.start as usize + at].1)
    }

    /// Adds an edge for a letter that has none.
    pub fn add(&mut self, slot: &mut Slot, letter: T, target: N) {
        let len = slot.len as usize;
        if len == 0 {
            *slot = Slot { start: self.end(), len: 1 };
            self.slices.push((letter, target));
            return;
        }
        if slot.len >= LONGEST_SLICE {
            return self.add_to_map(slot, letter, target);
        }
        if len.is_power_of_two() {
            *slot = self.copy_with_room(*slot, 2 * len);
        }
        let edges = &mut self.slices[slot.start as usize..][..=len];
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
        if let Some(at) = slot.map() {
            return Slot { start: self.new_map(self.maps[at].targets.clone()), ..slot };
        }
        if slot.len == 0 {
            return slot;
        }
        self.copy_with_room(slot, slot.len.next_power_of_two() as usize)
    }

    #[cold]
    fn add_to_map(&mut self, slot: &mut Slot, letter: T, target: N) {
        if slot.len == LONGEST_SLICE {
            slot.start = self.new_map(self.slice(*slot).iter().cloned().collect());
        }
        self.changed_map(slot.start as usize).insert(letter, target);
        slot.len += 1;
    }

    fn new_map(&mut self, targets: BTreeMap<T, N>) -> u32 {
        self.maps.push(Map { targets, listed: OnceLock::new() });
        self.maps.len() as u32 - 1
    }

    fn changed_map(&mut self, at: usize) -> &mut BTreeMap<T, N> {
        self.maps[at].listed.take();
        &mut self.maps[at].targets
    }

    fn slice(&self, slot: Slot) -> &[(T, N)] {
        &self.slices[slot.start as usize..][..slot.len as usize]
    }

    fn copy_with_room(&mut self, slot: Slot, room: usize) -> Slot {
        let (from, start) = (slot.start as usize, self.end());
        self.slices.extend_from_within(from..from + slot.len as usize);
        // A letter has no default, so any edge fills the spare room.
        self.slices.resize(start as usize + room, self.slices[from].clone());
        Slot { start, len: slot.len }
    }

    fn end(&self) -> u32 {
        u32::try_from(self.slices.len()).expect("there are too many edges")
    }
}
