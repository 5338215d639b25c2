//! Big integers, small matrices, short products, and power series.

use crate::race;
use ricochet::algo::prelude::*;
use std::hint::black_box;

const MODULUS: u64 = 1_000_000_007;
const BASE: u64 = 1_000_000_000;
type M = Mod<MODULUS>;

fn big_integers() {
    let factorial = || (1..=10_000).fold(BigInt::from(1), |product, k| product * k);
    let limbs_of_factorial = || {
        let mut limbs = vec![1u32];
        for k in 1..=black_box(10_000) {
            let mut carry = 0;
            for limb in &mut limbs {
                carry += *limb as u64 * k;
                (*limb, carry) = ((carry % BASE) as u32, carry / BASE);
            }
            limbs.extend((carry > 0).then_some(carry as u32));
        }
        limbs
    };
    race(
        "BigInt times a small one",
        || (factorial().to_string().len() + 8) / 9,
        || limbs_of_factorial().len(),
    );
    let (big, limbs) = (factorial(), limbs_of_factorial());
    let divided = || (2..10_000).fold(big.clone(), |rest, k| rest / k).to_i128();
    race("BigInt over a small one", divided, || {
        let mut limbs = limbs.clone();
        for k in 2..black_box(10_000) {
            let mut rest = 0;
            for limb in limbs.iter_mut().rev() {
                rest = rest * BASE + *limb as u64;
                (*limb, rest) = ((rest / k) as u32, rest % k);
            }
            if limbs.last() == Some(&0) {
                limbs.pop();
            }
        }
        Some(limbs[0] as i128)
    });
}

fn fibonacci(mut k: u64) -> u64 {
    let times = |a: [[u64; 2]; 2], b: [[u64; 2]; 2]| {
        let cell = |i: usize, j: usize| (a[i][0] * b[0][j] + a[i][1] * b[1][j]) % MODULUS;
        [[cell(0, 0), cell(0, 1)], [cell(1, 0), cell(1, 1)]]
    };
    let (mut power, mut step) = ([[1, 0], [0, 1]], black_box([[1, 1], [1, 0]]));
    while k > 0 {
        if k % 2 == 1 {
            power = times(power, step);
        }
        (step, k) = (times(step, step), k / 2);
    }
    power[0][1]
}

fn recurrences(random: &mut Random) {
    let indices = Vec::from_iter((0..30_000).map(|_| random.range(0..1u64 << 60)));
    let sum = |term: &dyn Fn(u64) -> u64| indices.iter().map(|&k| term(k)).sum::<u64>();
    let [first, rule] = [[0, 1], [1, 1]].map(|pair| pair.map(M::new));
    let step = Matrix::new([rule, [M::new(1), M::new(0)]]);
    race("a 2 by 2 power", || sum(&|k| step.pow(k)[0][1].value()), || sum(&fibonacci));
    race(
        "kth_term of order 2",
        || sum(&|k| kth_term(&first, &rule, k).value()),
        || sum(&fibonacci),
    );
}

fn cheapest_walks(random: &mut Random) {
    const N: usize = 200;
    let costs = (0..N).map(|_| Vec::from_iter((0..N).map(|_| random.range(0..1i64 << 30))));
    let costs = Vec::from_iter(costs);
    let step = Matrix::new(costs.iter().map(|row| row.iter().map(|&cost| MinPlus(Some(cost)))));
    race(
        "a min-plus product",
        || (&step * &step)[0][0].0,
        || {
            let mut product = vec![vec![i64::MAX; N]; N];
            for (bests, firsts) in product.iter_mut().zip(&costs) {
                for (first, seconds) in firsts.iter().zip(&costs) {
                    for (best, second) in bests.iter_mut().zip(seconds) {
                        *best = (first + second).min(*best);
                    }
                }
            }
            Some(black_box(product)[0][0])
        },
    );
}

fn short_products(random: &mut Random) {
    for len in [8, 24, 25, 192, 193] {
        let terms = Vec::from_iter((0..len).map(|_| M::new(random.bits())));
        let schoolbook = |terms: &[M]| {
            let mut sums = vec![0u128; 2 * len - 1];
            for (i, a) in terms.iter().enumerate() {
                for (sum, b) in sums[i..].iter_mut().zip(terms) {
                    *sum += (a.value() * b.value()) as u128;
                }
            }
            Vec::from_iter(sums.into_iter().map(M::new))
        };
        let repeated = |product: &dyn Fn(&[M]) -> Vec<M>| {
            (0..100_000 / len).map(|_| product(black_box(&terms))[len]).sum::<M>()
        };
        race(
            &format!("convolve of {len} terms"),
            || repeated(&|terms| convolve(terms, terms)),
            || repeated(&schoolbook),
        );
    }
}

/// Against one convolution of the same length.
fn series(random: &mut Random) {
    const N: usize = 500_000;
    let tail = Poly::<998_244_353>::new((1..N).map(|_| random.bits())) << 1;
    let unit = &tail + 1;
    let product = || convolve(&unit, &tail).len() / 2 + 1;
    race("a series' inverse", || unit.inverse(N).len(), product);
    race("its logarithm", || unit.log(N).len(), product);
    race("its exponential", || tail.exp(N).len(), product);
}

pub fn run(random: &mut Random) {
    big_integers();
    recurrences(random);
    cheapest_walks(random);
    short_products(random);
    series(random);
}
