//! The pieces of a sequence share one vector of nodes, so a cut or a join moves none. Where two
//! vectors meet, the smaller moves into the larger, and leaves its new address for its other pieces.

use super::rules::Algebra;
use super::splay_nodes::{SplayNodes, Totals, NONE};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

type Shared<T, U, R> = Rc<RefCell<Pool<T, U, R>>>;

enum Pool<T, U, R> {
    Here(SplayNodes<T, U, R>),
    /// Where the nodes went, and what was added to their numbers.
    Moved(Shared<T, U, R>, isize),
}

/// One tree of a pool.
pub struct Piece<T, U, R> {
    pool: Shared<T, U, R>,
    /// Any node of the tree: another piece's search for a handle may have changed the root.
    node: usize,
}

impl<T: Clone, U: Clone, R: Algebra<T, U>> Piece<T, U, R> {
    pub fn new(nodes: SplayNodes<T, U, R>, root: usize) -> Self {
        Piece { pool: Rc::new(RefCell::new(Pool::Here(nodes))), node: root }
    }

    /// Another tree of the same pool.
    pub fn sibling(&self, root: usize) -> Self {
        Piece { pool: self.pool.clone(), node: root }
    }

    /// A second name for this tree, for a caller that has no `&mut`.
    pub fn view(&self) -> Self {
        self.sibling(self.node)
    }

    /// The nodes, and the root, which the caller keeps up to date.
    pub fn open(&mut self) -> (RefMut<'_, SplayNodes<T, U, R>>, &mut usize) {
        while let Some((pool, shift)) = self.new_address() {
            (self.pool, self.node) = (pool, shifted(self.node, shift));
        }
        let nodes = RefMut::map(self.pool.borrow_mut(), |pool| match pool {
            Pool::Here(nodes) => nodes,
            Pool::Moved(..) => unreachable!(),
        });
        while self.node != NONE && nodes.parent(self.node) != NONE {
            self.node = nodes.parent(self.node);
        }
        (nodes, &mut self.node)
    }

    /// Brings two pieces into one pool, in which the handles of `other` follow those of this.
    pub fn share_with(&mut self, other: &mut Self) {
        let ((count, _), (other_count, room)) = (self.count_and_room(), other.count_and_room());
        if Rc::ptr_eq(&self.pool, &other.pool) {
            return;
        }
        if count >= other_count {
            let end = self.open().0.nodes.len();
            return other.move_into(self, end);
        }
        if room < count {
            other.make_room(count + other_count);
        }
        let start = other.open().0.first - count;
        self.move_into(other, start);
    }

    fn new_address(&self) -> Option<(Shared<T, U, R>, isize)> {
        match &*self.pool.borrow() {
            Pool::Here(_) => None,
            Pool::Moved(pool, shift) => Some((pool.clone(), *shift)),
        }
    }

    /// The number of handles, and of unused nodes before them.
    fn count_and_room(&mut self) -> (usize, usize) {
        let nodes = self.open().0;
        (nodes.nodes.len() - nodes.first, nodes.first - 1)
    }

    /// Takes the nodes out, with their links changed for a move that puts the first at `start`.
    fn leave_for(&mut self, pool: &Shared<T, U, R>, start: usize) -> SplayNodes<T, U, R> {
        let shift = start as isize - self.open().0.first as isize;
        let Pool::Here(mut nodes) = self.pool.replace(Pool::Moved(pool.clone(), shift)) else {
            unreachable!()
        };
        for node in &mut nodes.nodes {
            node.children = node.children.map(|child| shifted(child as usize, shift) as u32);
            node.parent = shifted(node.parent as usize, shift) as u32;
        }
        nodes
    }

    fn make_room(&mut self, room: usize) {
        let pool = Rc::new(RefCell::new(Pool::Moved(self.pool.clone(), 0)));
        let start = self.open().0.first + room;
        let mut nodes = self.leave_for(&pool, start);
        nodes.nodes.splice(1..1, vec![nodes.nodes[NONE].clone(); room]);
        if nodes.totals == Totals::BothWays {
            nodes.backward.splice(1..1, vec![nodes.backward[NONE].clone(); room]);
        }
        nodes.first = start;
        pool.replace(Pool::Here(nodes));
    }

    fn move_into(&mut self, host: &mut Self, start: usize) {
        let guest_totals = self.open().0.totals;
        if guest_totals != host.open().0.totals {
            for mut nodes in [self.open().0, host.open().0] {
                assert!(nodes.totals != Totals::Unused, "only one of the sequences has queries");
                if nodes.totals != Totals::BothWays {
                    nodes.keep_both_ways();
                }
            }
        }
        let guest = self.leave_for(&host.pool, start);
        let mut host = host.open().0;
        host.first = host.first.min(start);
        overwrite(&mut host.nodes, start, guest.nodes.into_iter().skip(guest.first));
        overwrite(&mut host.backward, start, guest.backward.into_iter().skip(guest.first));
    }
}

fn shifted(node: usize, shift: isize) -> usize {
    if node == NONE {
        return NONE;
    }
    node.wrapping_add_signed(shift)
}

/// Writes items from `start` on, which may be the end.
fn overwrite<T>(vector: &mut Vec<T>, start: usize, items: impl Iterator<Item = T>) {
    for (at, item) in (start..).zip(items) {
        if at < vector.len() {
            vector[at] = item;
        } else {
            vector.push(item);
        }
    }
}
