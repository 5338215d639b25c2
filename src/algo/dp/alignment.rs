//! Hirschberg's method. The last row of a table of costs needs only linear memory. One such row from each
//! end shows where the best path crosses the middle, and the two halves are solved alike.

use crate::algo::structures::ranks;

/// The cost of aligning all of the first text with each prefix of the second. The third argument has a
/// zero for each letter, to be used for bit masks and left as it was.
pub type LastRow = fn(&[u32], &[u32], &mut [u64]) -> Vec<isize>;

/// Both texts with their letters numbered, and the zeros for a [`LastRow`].
pub fn numbered<T: Ord>(a: &[T], b: &[T]) -> (Vec<u32>, Vec<u32>, Vec<u64>) {
    let joined: Vec<&T> = a.iter().chain(b).collect();
    let mut first: Vec<u32> = ranks(&joined).into_iter().map(|rank| rank as u32).collect();
    let second = first.split_off(a.len());
    (first, second, vec![0; joined.len()])
}

/// The rising pairs of indices that a cheapest alignment leaves unchanged.
pub fn matched_pairs<T: Ord>(a: &[T], b: &[T], last_row: LastRow) -> Vec<(usize, usize)> {
    let (a, b, mut masks) = numbered(a, b);
    let reversed = |text: &[u32]| Vec::from_iter(text.iter().rev().copied());
    let (mut pairs, mut pending) = (Vec::new(), vec![(0..a.len(), 0..b.len())]);
    while let Some((rows, columns)) = pending.pop() {
        if rows.is_empty() || columns.is_empty() {
            continue;
        }
        let part = &b[columns.clone()];
        if rows.len() == 1 {
            if let Some(at) = part.iter().position(|&letter| letter == a[rows.start]) {
                pairs.push((rows.start, columns.start + at));
            }
            continue;
        }
        let middle = rows.start + rows.len() / 2;
        let before = last_row(&a[rows.start..middle], part, &mut masks);
        let after = last_row(&reversed(&a[middle..rows.end]), &reversed(part), &mut masks);
        let best = (0..=part.len()).min_by_key(|&at| before[at] + after[part.len() - at]).unwrap();
        pending.push((middle..rows.end, columns.start + best..columns.end));
        pending.push((rows.start..middle, columns.start..columns.start + best));
    }
    pairs
}
