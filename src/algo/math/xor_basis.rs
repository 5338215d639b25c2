//! Linear algebra over bits. Each vector of the basis has a highest bit of its own, so a number is
//! reduced from its top bit down.

/// All xors of subsets of some numbers. Methods take O(64).
///
/// ```
/// let mut basis = ricochet::algo::prelude::XorBasis::new();
/// assert!(basis.insert(0b110) && basis.insert(0b011) && !basis.insert(0b101));
/// assert_eq!((basis.rank(), basis.max_xor(0), basis.min_xor(0b111)), (2, 0b110, 0b001));
/// ```
#[doc(alias("linear basis", "XOR basis", "배타적 논리합 기저 (gf(2))"))]
#[derive(Clone, Debug, Default)]
pub struct XorBasis {
    /// From the greatest down.
    vectors: Vec<u64>,
}

impl XorBasis {
    /// The basis of no numbers, whose only xor is 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a number, and says whether that makes any new xor.
    pub fn insert(&mut self, x: u64) -> bool {
        let rest = self.min_xor(x);
        if rest != 0 {
            self.vectors.insert(self.vectors.partition_point(|&vector| vector > rest), rest);
        }
        rest != 0
    }

    /// The size of the basis. There are two to this power different xors.
    pub fn rank(&self) -> usize {
        self.vectors.len()
    }

    /// Whether `x` is one of the xors.
    pub fn contains(&self, x: u64) -> bool {
        self.min_xor(x) == 0
    }

    /// The least xor of `x` with a subset.
    pub fn min_xor(&self, x: u64) -> u64 {
        self.vectors.iter().fold(x, |x, vector| x.min(x ^ vector))
    }

    /// The greatest xor of `x` with a subset.
    pub fn max_xor(&self, x: u64) -> u64 {
        self.vectors.iter().fold(x, |x, vector| x.max(x ^ vector))
    }
}
