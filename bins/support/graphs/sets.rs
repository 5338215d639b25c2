//! Sets that merge, for the audits.

/// Each member's step towards the leader of its set.
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(n: usize) -> Self {
        Sets((0..n).collect())
    }

    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// The leader of `keeper` leads both sets afterwards.
    pub fn merge(&mut self, keeper: usize, other: usize) {
        let other = self.leader(other);
        self.0[other] = self.leader(keeper);
    }
}
