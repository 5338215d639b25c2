//! A disjoint sparse table over blocks of 16 values, which is small enough to stay in the cache. Row `k`
//! combines outwards from each odd multiple of 2ᵏ, so two entries of one row make any run of blocks.

const BLOCK: usize = 16;

#[derive(Clone, Debug)]
pub struct Blocks<T> {
    pub values: Vec<T>,
    /// From the start of each value's block up to it, and from it to the block's end.
    prefixes: Vec<T>,
    suffixes: Vec<T>,
    rows: Vec<Vec<T>>,
}

fn make_prefixes<T: Clone>(values: &mut [T], combine: impl Fn(T, T) -> T) {
    for at in 1..values.len() {
        values[at] = combine(values[at - 1].clone(), values[at].clone());
    }
}

fn make_suffixes<T: Clone>(values: &mut [T], combine: impl Fn(T, T) -> T) {
    for at in (1..values.len()).rev() {
        values[at - 1] = combine(values[at - 1].clone(), values[at].clone());
    }
}

impl<T: Clone> Blocks<T> {
    pub fn new(values: Vec<T>, combine: impl Fn(T, T) -> T) -> Self {
        let (mut prefixes, mut suffixes) = (values.clone(), values.clone());
        for (prefixes, suffixes) in prefixes.chunks_mut(BLOCK).zip(suffixes.chunks_mut(BLOCK)) {
            make_prefixes(prefixes, &combine);
            make_suffixes(suffixes, &combine);
        }
        let mut rows = vec![Vec::from_iter(suffixes.iter().step_by(BLOCK).cloned())];
        for k in 1..rows[0].len().next_power_of_two().ilog2() {
            let mut row = rows[0].clone();
            for (at, half) in row.chunks_mut(1 << k).enumerate() {
                if at % 2 == 0 {
                    make_suffixes(half, &combine);
                } else {
                    make_prefixes(half, &combine);
                }
            }
            rows.push(row);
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
        if start + 1 < end {
            let row = &self.rows[(start ^ (end - 1)).ilog2() as usize];
            total = combine(total, combine(row[start].clone(), row[end - 1].clone()));
        } else if start < end {
            total = combine(total, self.rows[0][start].clone());
        }
        combine(total, self.prefixes[last].clone())
    }
}
