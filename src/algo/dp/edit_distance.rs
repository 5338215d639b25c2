//! Edit distance, by Myers's bit vectors. Neighbours in its table differ by 1 at most, so two words hold 64
//! cells of a column: where it rises, and where it falls. An addition carries a match down a rising stretch.

use super::alignment::{matched_pairs, numbered};

/// A step in turning `a` into `b`. Where there are two indices, that into `a` comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// `a[i]` equals `b[j]`, and stays at no cost.
    Keep(usize, usize),
    /// `a[i]` becomes `b[j]`.
    Replace(usize, usize),
    /// `a[i]` goes.
    Delete(usize),
    /// `b[j]` is put in.
    Insert(usize),
}

/// The fewest insertions, deletions and replacements that turn `a` into `b`. O(nm / 64) after sorting the
/// items, in linear memory.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(edit_distance("kitten", "sitting"), 3);
/// ```
#[doc(alias("Levenshtein", "Myers", "편집 거리"))]
pub fn edit_distance<T: Ord>(a: impl AsRef<[T]>, b: impl AsRef<[T]>) -> usize {
    let (a, b, mut masks) = numbered(a.as_ref(), b.as_ref());
    last_row(&a, &b, &mut masks)[b.len()] as usize
}

/// A cheapest way to turn `a` into `b`, from left to right, with each index of both once.
/// O(nm / 64 + (n + m) log(n + m)), in linear memory.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(edit_script("ab", "b"), [Edit::Delete(0), Edit::Keep(1, 0)]);
/// ```
#[doc(alias("alignment", "diff", "Hirschberg", "편집 거리", "히르쉬버그"))]
pub fn edit_script<T: Ord>(a: impl AsRef<[T]>, b: impl AsRef<[T]>) -> Vec<Edit> {
    let (a, b) = (a.as_ref(), b.as_ref());
    let (mut script, mut i, mut j) = (Vec::new(), 0, 0);
    for (kept_i, kept_j) in matched_pairs(a, b, last_row).into_iter().chain([(a.len(), b.len())]) {
        let replaced = (kept_i - i).min(kept_j - j);
        script.extend((0..replaced).map(|step| Edit::Replace(i + step, j + step)));
        script.extend((i + replaced..kept_i).map(Edit::Delete));
        script.extend((j + replaced..kept_j).map(Edit::Insert));
        if kept_i < a.len() {
            script.push(Edit::Keep(kept_i, kept_j));
        }
        (i, j) = (kept_i + 1, kept_j + 1);
    }
    script
}

fn last_row(a: &[u32], b: &[u32], masks: &mut [u64]) -> Vec<isize> {
    // How the distance changes at each column, along the bottom of the bands so far.
    let mut changes = vec![1i8; b.len()];
    for band in a.chunks(64) {
        for (bit, &letter) in band.iter().enumerate() {
            masks[letter as usize] |= 1 << bit;
        }
        let bottom = band.len() - 1;
        let (mut rises_down, mut falls_down) = (u64::MAX, 0);
        for (change, &letter) in changes.iter_mut().zip(b) {
            let (top_rises, top_falls) = ((*change > 0) as u64, (*change < 0) as u64);
            let free = masks[letter as usize] | top_falls;
            // The cells that equal their neighbour up and to the left.
            let level =
                ((free & rises_down).wrapping_add(rises_down) ^ rises_down) | free | falls_down;
            let rises_across = falls_down | !(level | rises_down);
            let falls_across = rises_down & level;
            *change = (rises_across >> bottom & 1) as i8 - (falls_across >> bottom & 1) as i8;
            let rises_above = rises_across << 1 | top_rises;
            rises_down = falls_across << 1 | top_falls | !(level | rises_above);
            falls_down = rises_above & level;
        }
        for &letter in band {
            masks[letter as usize] = 0;
        }
    }
    let mut row = vec![a.len() as isize; b.len() + 1];
    for at in 0..b.len() {
        row[at + 1] = row[at] + changes[at] as isize;
    }
    row
}
