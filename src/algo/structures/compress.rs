//! Coordinate compression. Where only order matters, a value's rank among the distinct ones serves
//! as a small index.

/// The distinct values of a sequence, in rising order.
///
/// ```
/// let xs = ricochet::algo::Compressed::new([900, -5, 900, 40]);
/// assert_eq!((xs.rank(&900), xs.distinct()), (2, &[-5, 40, 900][..]));
/// ```
#[doc(alias("coordinate compression", "좌표 압축", "값 / 좌표 압축"))]
#[derive(Clone, Debug)]
pub struct Compressed<T>(Vec<T>);

impl<T: Ord> Compressed<T> {
    /// Sorts the values and drops the repeats, in O(n log n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        Compressed(values)
    }

    /// The number of distinct values, in O(1).
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many distinct values are less than `value`, which need not be one of them. O(log n).
    pub fn rank(&self, value: &T) -> usize {
        self.0.partition_point(|other| other < value)
    }

    /// The values, indexed by rank. O(1).
    pub fn distinct(&self) -> &[T] {
        &self.0
    }
}

/// Each value's rank among the distinct ones, in O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::ranks(&[900, -5, 900, 40]), [2, 0, 2, 1]);
/// ```
#[doc(alias("coordinate compression", "좌표 압축", "값 / 좌표 압축"))]
pub fn ranks<T: Ord>(values: &[T]) -> Vec<usize> {
    let mut order: Vec<(&T, usize)> = values.iter().zip(0..).collect();
    order.sort_unstable_by_key(|&(value, _)| value);
    let mut ranks = vec![0; values.len()];
    for pair in order.windows(2) {
        ranks[pair[1].1] = ranks[pair[0].1] + (pair[0].0 != pair[1].0) as usize;
    }
    ranks
}
