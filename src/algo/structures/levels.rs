//! The levels of a wavelet matrix. Each sorts some ranks stably by one bit, the highest first. A range of one level
//! is then two ranges of the next, found by counting ones.

/// Half-open.
pub type Places = (usize, usize);

#[derive(Clone, Debug)]
pub struct Level {
    /// For each 32 places, their bits and the count of the ones before them.
    blocks: Vec<(u32, u32)>,
    zeros: usize,
}

impl Level {
    /// With enough bits for `total` itself, which all ranks are below.
    pub fn all(mut ranks: Vec<u32>, total: usize) -> Vec<Level> {
        let (mut levels, mut next) = (Vec::new(), ranks.clone());
        for bit in (0..=total.max(1).ilog2()).rev() {
            let (mut blocks, mut ones) = (Vec::new(), 0);
            for part in ranks.chunks(32).chain([&[][..]]) {
                let bits = part.iter().rev().fold(0u32, |bits, rank| bits << 1 | rank >> bit & 1);
                blocks.push((bits, ones));
                ones += bits.count_ones();
            }
            let level = Level { blocks, zeros: ranks.len() - ones as usize };
            level.arrange(&ranks, &mut next);
            std::mem::swap(&mut ranks, &mut next);
            levels.push(level);
        }
        levels
    }

    /// Copies what is at each place to its place in the next level.
    pub fn arrange<T: Copy>(&self, items: &[T], next: &mut [T]) {
        let (mut zero_at, mut one_at) = (0, self.zeros);
        for (part, &(mut bits, _)) in items.chunks(32).zip(&self.blocks) {
            for &item in part {
                let one = bits as usize % 2;
                next[if one == 1 { one_at } else { zero_at }] = item;
                (zero_at, one_at, bits) = (zero_at + 1 - one, one_at + one, bits / 2);
            }
        }
    }

    /// Where the zeros of some places go in the next level, and where their ones go.
    #[inline(always)]
    pub fn parts(&self, (start, end): Places) -> [Places; 2] {
        let ones = |at: usize| {
            let (bits, before) = self.blocks[at / 32];
            (before + (bits & ((1 << (at % 32)) - 1)).count_ones()) as usize
        };
        let (before, through) = (ones(start), ones(end));
        [(start - before, end - through), (self.zeros + before, self.zeros + through)]
    }
}
