//! Subset sum by balancing (Pisinger's method). Start from the longest prefix that fits. Any subset is then
//! reached by adding later items while at or under the target, and dropping items of the prefix, last first,
//! while over it. So the sum stays within one weight of the target, and for each sum it is enough to know
//! how much of the prefix can still be dropped.

/// The greatest sum of some of `weights` that is at most `target`. O(n · w) for the greatest weight w that
/// fits, however large the target is, in O(n + w) memory.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(best_subset_sum(&[6, 9, 4, 20], 14), 13);
/// ```
#[doc(alias("subset sum", "fast knapsack", "Pisinger"))]
#[doc(alias("배낭 문제", "부분집합의 합"))]
pub fn best_subset_sum(weights: &[usize], target: usize) -> usize {
    Balance::new(weights, target).best_sum(|_| {})
}

/// Finds the [`best_subset_sum`] and the rising indices of its subset, in O(n · w). It keeps 8 · n · w bytes.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(best_subset_sum_choice(&[6, 9, 4, 20], 14), (13, vec![1, 2]));
/// ```
pub fn best_subset_sum_choice(weights: &[usize], target: usize) -> (usize, Vec<usize>) {
    let balance = Balance::new(weights, target);
    let Balance { ref weights, ref indices, prefix, reach, .. } = balance;
    let mut rows = Vec::new();
    let best = balance.best_sum(|row| rows.push(row.to_vec()));
    let mut is_taken: Vec<bool> = (0..weights.len()).map(|item| item < prefix).collect();
    if prefix < weights.len() {
        let (mut step, mut cell) = (rows.len() - 1, balance.cell(best));
        while step > 0 {
            let (mark, before, item) = (rows[step][cell], &rows[step - 1], prefix + step - 1);
            let without = cell.checked_sub(weights[item]).filter(|&from| from <= reach);
            if before[cell] == mark {
                step -= 1;
            } else if let Some(from) = without.filter(|&from| before[from] == mark) {
                is_taken[item] = true;
                (step, cell) = (step - 1, from);
            } else {
                is_taken[mark as usize - 1] = false;
                cell += weights[mark as usize - 1];
            }
        }
    }
    (best, (0..weights.len()).filter(|&item| is_taken[item]).map(|item| indices[item]).collect())
}

struct Balance {
    /// The weights that fit, and where they were.
    weights: Vec<usize>,
    indices: Vec<usize>,
    target: usize,
    prefix: usize,
    prefix_sum: usize,
    /// The greatest weight, which is also the target's cell in a row.
    reach: usize,
}

impl Balance {
    fn new(all: &[usize], target: usize) -> Self {
        let indices: Vec<usize> = (0..all.len()).filter(|&index| all[index] <= target).collect();
        let weights: Vec<usize> = indices.iter().map(|&index| all[index]).collect();
        let (mut prefix, mut prefix_sum) = (0, 0);
        while prefix < weights.len() && weights[prefix] <= target - prefix_sum {
            prefix_sum += weights[prefix];
            prefix += 1;
        }
        let reach = weights.iter().copied().max().unwrap_or(0);
        Balance { weights, indices, target, prefix, prefix_sum, reach }
    }

    fn cell(&self, sum: usize) -> usize {
        self.reach - (self.target - sum)
    }

    /// Shows each row to `visit`. A cell is 0 if its sum is out of reach, and else one more than the number
    /// of items that can still be dropped.
    fn best_sum(&self, mut visit: impl FnMut(&[u32])) -> usize {
        let Balance { ref weights, prefix, reach, .. } = *self;
        if prefix == weights.len() {
            return self.prefix_sum;
        }
        let mut row = vec![0; 2 * reach + 1];
        row[self.cell(self.prefix_sum)] = prefix as u32 + 1;
        visit(&row);
        let mut before = row.clone();
        for &weight in &weights[prefix..] {
            before.copy_from_slice(&row);
            for (mark, &without) in row[weight..].iter_mut().zip(&before[..=reach]) {
                *mark = without.max(*mark);
            }
            for cell in (reach + 1..=reach + weight).rev() {
                // Earlier rows tried the items below the old mark, so each cell tries each item once.
                for mark in before[cell].max(1)..row[cell] {
                    let lighter = cell - weights[mark as usize - 1];
                    row[lighter] = row[lighter].max(mark);
                }
            }
            visit(&row);
        }
        self.target - row[..=reach].iter().rev().take_while(|&&mark| mark == 0).count()
    }
}
