//! Every way to choose `k` of the indices `0..n`, in dictionary order; and every subset of a mask.

use super::next_permutation;

/// Lists of indices. As an iterator it gives each as a `Vec`; [`advance`](Self::advance) lends it instead.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let (values, mut best) = ([5, 1, 4], 0);
/// let mut pairs = combinations(3, 2);
/// while let Some(&[a, b]) = pairs.advance() {
///     best = best.max(values[a] + values[b]);
/// }
/// assert_eq!(best, 9);
/// ```
#[derive(Clone, Debug)]
pub struct Choices {
    /// The first `k` are the choice. A permutation keeps the unchosen after them.
    indices: Vec<usize>,
    n: usize,
    k: usize,
    kind: Kind,
    is_started: bool,
    is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Permutations,
    Combinations,
    Multicombinations,
    Products,
}

impl Choices {
    fn new(kind: Kind, n: usize, k: usize) -> Self {
        let (indices, is_over) = match kind {
            Kind::Permutations => ((0..n).collect(), k > n),
            Kind::Combinations => ((0..k.min(n)).collect(), k > n),
            _ => (vec![0; k], n == 0 && k > 0),
        };
        Choices { indices, n, k, kind, is_started: false, is_over }
    }

    /// The next list, with no allocation. O(n) at worst.
    #[inline]
    pub fn advance(&mut self) -> Option<&[usize]> {
        self.is_over = self.is_over || (self.is_started && !self.step());
        self.is_started = true;
        self.indices.get(..self.k).filter(|_| !self.is_over)
    }

    #[inline]
    fn step(&mut self) -> bool {
        let (n, k, indices) = (self.n, self.k, &mut self.indices[..]);
        if self.kind == Kind::Permutations {
            // Falling, the unchosen ones are at their last arrangement.
            indices[k..].reverse();
            return next_permutation(indices);
        }
        let gap = (self.kind == Kind::Combinations) as usize;
        let Some(grown) = (0..k).rfind(|&at| indices[at] + gap * (k - 1 - at) + 1 < n) else {
            return false;
        };
        indices[grown] += 1;
        for at in grown + 1..k {
            indices[at] = if self.kind == Kind::Products { 0 } else { indices[at - 1] + gap };
        }
        true
    }
}

impl Iterator for Choices {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        self.advance().map(Vec::from)
    }
}

/// Every list of `k` different indices below `n`, in dictionary order. O(n) each.
///
/// ```
/// assert!(ricochet::algo::prelude::permutations(2, 2).eq([[0, 1], [1, 0]]));
/// ```
#[doc(alias("backtracking", "순열", "백트래킹", "브루트포스 알고리즘", "N and M", "N과 M"))]
pub fn permutations(n: usize, k: usize) -> Choices {
    Choices::new(Kind::Permutations, n, k)
}

/// Every list of `k` rising indices below `n`, in dictionary order. O(k) each.
///
/// ```
/// assert!(ricochet::algo::prelude::combinations(3, 2).eq([[0, 1], [0, 2], [1, 2]]));
/// ```
#[doc(alias("조합", "백트래킹"))]
pub fn combinations(n: usize, k: usize) -> Choices {
    Choices::new(Kind::Combinations, n, k)
}

/// Every list of `k` indices below `n` that never fall, in dictionary order. O(k) each.
///
/// ```
/// assert!(ricochet::algo::prelude::multicombinations(2, 2).eq([[0, 0], [0, 1], [1, 1]]));
/// ```
#[doc(alias("combinations with replacement", "중복 조합"))]
pub fn multicombinations(n: usize, k: usize) -> Choices {
    Choices::new(Kind::Multicombinations, n, k)
}

/// Every list of `k` indices below `n`, in dictionary order. O(k) each.
///
/// ```
/// assert!(ricochet::algo::prelude::products(2, 2).eq([[0, 0], [0, 1], [1, 0], [1, 1]]));
/// ```
#[doc(alias("Cartesian product", "중복 순열"))]
pub fn products(n: usize, k: usize) -> Choices {
    Choices::new(Kind::Products, n, k)
}

/// Every subset of the bits of `mask`, from itself down to 0. O(1) each.
///
/// ```
/// assert!(ricochet::algo::prelude::submasks(0b101).eq([0b101, 0b100, 0b001, 0]));
/// ```
#[doc(alias("bitmask", "비트마스킹"))]
pub fn submasks(mask: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(mask), move |&subset| Some(subset.checked_sub(1)? & mask))
}
