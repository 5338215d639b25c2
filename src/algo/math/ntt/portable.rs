//! The transform's lanes, for any processor.

use super::{Block, Lanes};

#[inline(always)]
fn each(mut a: Block, b: Block, operate: impl Fn(u32, u32) -> u32) -> Block {
    for lane in 0..8 {
        a[lane] = operate(a[lane], b[lane]);
    }
    a
}

impl Lanes for Block {
    fn load(values: &[u32]) -> Self {
        values[..8].try_into().unwrap()
    }

    fn block(self) -> Block {
        self
    }

    fn plus(self, other: Self) -> Self {
        each(self, other, u32::wrapping_add)
    }

    fn minus(self, other: Self) -> Self {
        each(self, other, u32::wrapping_sub)
    }

    fn least(self, other: Self) -> Self {
        each(self, other, u32::min)
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Self, Self); N], prime: u32, factor: u32) -> Self {
        std::array::from_fn(|lane| {
            let sum: u64 = pairs.iter().map(|(a, b)| a[lane] as u64 * b[lane] as u64).sum();
            ((sum + (sum as u32).wrapping_mul(factor) as u64 * prime as u64) >> 32) as u32
        })
    }
}
