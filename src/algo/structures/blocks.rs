//! A sparse table over blocks of 16 values, which is small enough to stay in the cache. Row `k` combines
//! every run of 2ᵏ blocks, and two runs that overlap make any number of them.

const BLOCK: usize = 16;

#[derive(Clone, Debug)]
pub struct Blocks<T> {
    pub values: Vec<T>,
    /// From the start of each value's block up to it, and from it to the block's end.
    prefixes: Vec<T>,
    suffixes: Vec<T>,
    rows: Vec<Vec<T>>,
}

impl<T: Clone> Blocks<T> {
    pub fn new(values: Vec<T>, combine: impl Fn(T, T) -> T) -> Self {
        let (mut prefixes, mut suffixes) = (values.clone(), values.clone());
        for (prefixes, suffixes) in prefixes.chunks_mut(BLOCK).zip(suffixes.chunks_mut(BLOCK)) {
            for at in 1..prefixes.len() {
                prefixes[at] = combine(prefixes[at - 1].clone(), prefixes[at].clone());
                let back = prefixes.len() - at;
                suffixes[back - 1] = combine(suffixes[back - 1].clone(), suffixes[back].clone());
            }
        }
        let mut rows = vec![Vec::from_iter(suffixes.iter().step_by(BLOCK).cloned())];
        for k in 0..rows[0].len().max(1).ilog2() as usize {
            let pairs = rows[k].iter().zip(&rows[k][1 << k..]);
            rows.push(pairs.map(|(a, b)| combine(a.clone(), b.clone())).collect());
        }
        Blocks { values, prefixes, suffixes, rows }
    }

    /// Combines `first..=last`.
    #[inline(always)]
    pub fn query(&self, first: usize, last: usize, combine: impl Fn(T, T) -> T) -> T {
        let (start, end) = (first / BLOCK + 1, last / BLOCK);
        if start > end {
            return self.values[first..=last].iter().cloned().reduce(combine).unwrap();
        }
        let mut total = self.suffixes[first].clone();
        if let Some(k) = (end - start).checked_ilog2() {
            let row = &self.rows[k as usize];
            total = combine(total, combine(row[start].clone(), row[end - (1 << k)].clone()));
        }
        combine(total, self.prefixes[last].clone())
    }
}
