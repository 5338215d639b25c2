//! Polynomial products under a prime, by the number-theoretic transform, eight lanes at a time.
//!
//! Each level splits a remainder modulo x²ⁿ − r² into those modulo xⁿ − r and xⁿ + r. The splitting
//! stops at eight coefficients, which are multiplied directly, so no lane ever needs another.
//! Values stay below 2P, and the roots are scaled by 2³² for Montgomery's multiplication.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;

use crate::algo::algebra::power;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

type Block = [u32; 8];
type Roots = Rc<[Vec<u32>; 2]>;

thread_local! {
    /// For each prime, so that many short products do not work them out again.
    static ROOTS: RefCell<BTreeMap<u32, Roots>> = RefCell::default();
}

enum Task<'a> {
    Transform(&'a mut [u32]),
    /// From two transforms, leaves the product's coefficients in the first.
    Multiply(&'a mut [u32], &'a [u32]),
}

/// What the transform asks of a processor. The sums wrap.
trait Lanes: Copy {
    /// From the first eight values.
    fn load(values: &[u32]) -> Self;
    fn block(self) -> Block;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    /// The sum of the products over 2³², modulo `prime`. `factor` is −1 / `prime` modulo 2³².
    fn dot<const N: usize>(pairs: [(Self, Self); N], prime: u32, factor: u32) -> Self;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self::load(&[value; 8])
    }

    #[inline(always)]
    fn store(self, eight: &mut [u32]) {
        eight.copy_from_slice(&self.block());
    }

    /// From below twice `bound` to below it.
    #[inline(always)]
    fn shrink(self, bound: u32) -> Self {
        self.least(self.minus(Self::splat(bound)))
    }
}

/// A prime below 2³⁰, with 2²³ dividing P − 1.
pub struct Prime<const P: u32>;

impl<const P: u32> Prime<P> {
    /// −1 / P modulo 2³², since (P − 1)² is 0 there.
    const FACTOR: u32 = P - 2;

    /// The product, reduced. Neither factor is empty, and it has 2²⁶ terms at most.
    pub fn convolve<T: Copy>([a, b]: [&[T]; 2], value: impl Fn(T) -> i64) -> Vec<u32> {
        let len = a.len() + b.len() - 1;
        let image = |terms: &[T]| {
            Self::transform(terms.iter().map(|&term| value(term).rem_euclid(P as i64) as u32), len)
        };
        let mut product = Self::product(image(a), &image(b));
        product.truncate(len);
        product
    }

    /// The transform of some residues, padded to a power of two from `size`, and from 16.
    pub fn transform(terms: impl Iterator<Item = u32>, size: usize) -> Vec<u32> {
        let size = size.next_power_of_two().max(16);
        let mut values = Vec::with_capacity(size);
        values.extend(terms);
        values.resize(size, 0);
        Self::dispatch(Task::Transform(&mut values));
        values
    }

    /// The cyclic product, reduced, from two transforms of one size.
    pub fn product(mut a: Vec<u32>, b: &[u32]) -> Vec<u32> {
        Self::dispatch(Task::Multiply(&mut a, b));
        a
    }

    fn dispatch(mut task: Task) {
        #[cfg(target_arch = "x86_64")]
        if avx2::perform::<P>(&mut task) {
            return;
        }
        Self::perform::<Block>(&mut task);
    }

    #[inline(always)]
    fn perform<L: Lanes>(task: &mut Task) {
        match task {
            Task::Transform(values) => {
                Self::forward::<L>(values, &Self::kept_roots(values.len() / 16)[0])
            }
            Task::Multiply(a, b) => Self::multiply::<L>(a, b),
        }
    }

    fn power(base: u64, exponent: u32) -> u64 {
        power(&base, exponent, 1, |a, b| a * b % P as u64)
    }

    #[inline(always)]
    fn multiply<L: Lanes>(a: &mut [u32], b: &[u32]) {
        let blocks = a.len() as u32 / 8;
        let tables = Self::kept_roots(blocks as usize / 2);
        let [roots, inverses] = &*tables;
        // 2^64 / blocks: the way back multiplies by their number, and two products divide by 2^32.
        let scale = ((P - (P - 1) / blocks) as u64 * (u64::MAX % P as u64 + 1) % P as u64) as u32;
        for (at, (a, b)) in a.chunks_exact_mut(8).zip(b.chunks_exact(8)).enumerate() {
            let root = if at % 2 == 0 { roots[at / 2] } else { P - roots[at / 2] };
            Self::wrapped_product(L::load(a), L::load(b), root).store(a);
        }
        Self::backward::<L>(a, inverses);
        for eight in a.chunks_exact_mut(8) {
            Self::times(L::load(eight), scale).shrink(P).store(eight);
        }
    }

    /// At least `count` roots, and their inverses. A longer table starts with a shorter one.
    fn kept_roots(count: usize) -> Roots {
        ROOTS.with(|kept| {
            let mut kept = kept.borrow_mut();
            let tables = kept.entry(P).or_default();
            if tables[0].len() < count {
                let generator = (2..).find(|&base| Self::power(base, P / 2) != 1).unwrap();
                let bases = [generator, Self::power(generator, P - 2)];
                *tables = Rc::new(bases.map(|base| Self::roots(base, count)));
            }
            tables.clone()
        })
    }

    /// `roots[k]` splits part `k` of any level.
    fn roots(generator: u64, count: usize) -> Vec<u32> {
        let mut roots = vec![Self::power(2, 32) as u32];
        while roots.len() < count {
            let turn = Self::power(generator, P / 4 / roots.len() as u32);
            for at in 0..roots.len() {
                roots.push((roots[at] as u64 * turn % P as u64) as u32);
            }
        }
        roots
    }

    #[inline(always)]
    fn times<L: Lanes>(values: L, root: u32) -> L {
        L::dot([(values, L::splat(root))], P, Self::FACTOR)
    }

    #[inline(always)]
    fn forward<L: Lanes>(values: &mut [u32], roots: &[u32]) {
        for level in (3..values.len().ilog2()).rev() {
            for (part, &root) in values.chunks_exact_mut(2 << level).zip(roots) {
                let (lows, highs) = part.split_at_mut(1 << level);
                for (low, high) in lows.chunks_exact_mut(8).zip(highs.chunks_exact_mut(8)) {
                    let (x, y) = (L::load(low), Self::times(L::load(high), root));
                    x.plus(y).shrink(2 * P).store(low);
                    x.minus(y).plus(L::splat(2 * P)).shrink(2 * P).store(high);
                }
            }
        }
    }

    #[inline(always)]
    fn backward<L: Lanes>(values: &mut [u32], roots: &[u32]) {
        for level in 3..values.len().ilog2() {
            for (part, &root) in values.chunks_exact_mut(2 << level).zip(roots) {
                let (lows, highs) = part.split_at_mut(1 << level);
                for (low, high) in lows.chunks_exact_mut(8).zip(highs.chunks_exact_mut(8)) {
                    let (x, y) = (L::load(low), L::load(high));
                    x.plus(y).shrink(2 * P).store(low);
                    Self::times(x.minus(y).plus(L::splat(2 * P)), root).store(high);
                }
            }
        }
    }

    /// The product modulo x⁸ − `root`.
    #[inline(always)]
    fn wrapped_product<L: Lanes>(a: L, b: L, root: u32) -> L {
        let (a, b) = (a.shrink(P).block(), b.shrink(P));
        let mut shifts = [0; 16];
        Self::times(b, root).shrink(P).store(&mut shifts[..8]);
        b.store(&mut shifts[8..]);
        let mut pairs = [(b, b); 8];
        for at in 0..8 {
            pairs[at] = (L::splat(a[at]), L::load(&shifts[8 - at..]));
        }
        L::dot(pairs, P, Self::FACTOR).shrink(2 * P)
    }
}

#[cfg(test)]
mod tests {
    use super::{Block, Prime, Task};
    use crate::random::Random;

    #[test]
    fn both_kernels_give_the_schoolbook_product() {
        const P: u32 = 998_244_353;
        let mut random = Random::new(1);
        for round in 0..60 {
            let least = if round % 2 == 0 { 0 } else { P - 2 };

            let mut factor = || -> Vec<u32> {
                (0..random.range(1..200)).map(|_| random.range(least..P)).collect()
            };
            let (a, b) = (factor(), factor());
            let mut expected = vec![0; a.len() + b.len() - 1];
            for i in 0..a.len() {
                for j in 0..b.len() {
                    expected[i + j] =
                        ((expected[i + j] as u64 + a[i] as u64 * b[j] as u64) % P as u64) as u32;
                }
            }
            assert_eq!(Prime::<P>::convolve([&a, &b], i64::from), expected);
            let [mut a, mut b] = [a, b].map(|terms| [terms, vec![0; 512]].concat());
            Prime::<P>::perform::<Block>(&mut Task::Transform(&mut a[..512]));
            Prime::<P>::perform::<Block>(&mut Task::Transform(&mut b[..512]));
            Prime::<P>::perform::<Block>(&mut Task::Multiply(&mut a[..512], &b[..512]));
            assert_eq!(a[..expected.len()], expected);
        }
    }
}
