//! Runs. Under the order of the letters or its reverse, one period of each run reaches exactly from some
//! suffix to the next smaller suffix. So there are 2n candidates, each extended both ways.
//!
//! A stack finds the next smaller suffixes. As in the Z function, inside the match that reaches furthest
//! the comparisons repeat earlier ones, so that takes linear time (Ellert's method).

/// A run: `start..end` has the least period `period`, is at least twice that long, and would lose the
/// period by growing either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Repetition {
    /// The least period.
    pub period: usize,
    /// The first index.
    pub start: usize,
    /// The index past the last.
    pub end: usize,
}

/// All runs, by period and then by start. There are fewer than n, and each square lies in one. O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let found = maximal_repetitions("aababa");
/// assert_eq!(found[0], Repetition { period: 1, start: 0, end: 2 });
/// assert_eq!(found[1..], [Repetition { period: 2, start: 1, end: 6 }]);
/// ```
#[doc(alias("runs", "run enumerate", "tandem repeats", "squares", "Main-Lorentz"))]
#[doc(alias("반복 문자열"))]
pub fn maximal_repetitions<T: Ord>(text: impl AsRef<[T]>) -> Vec<Repetition> {
    let text = text.as_ref();
    let mut found = Vec::new();
    for is_reversed in [false, true] {
        let mut next = next_smaller(text, is_reversed);
        for root in 0..text.len() {
            let (period, agreed) = (next[root].distance as usize, next[root].agreed as usize);
            if agreed == 0 {
                continue;
            }
            // The later periods of this run would only find it again.
            for later in 1..=agreed / period {
                next[root + later * period].agreed = 0;
            }
            // This stops within the shorter of two neighbouring Lyndon words: O(n log n) in all.
            let mut start = root;
            while start > 0 && text[start - 1] == text[start - 1 + period] {
                start -= 1;
            }
            let end = root + period + agreed;
            // A run that ends the text is found under both orders.
            if end - start >= 2 * period && !(is_reversed && end == text.len()) {
                found.push(Repetition { period, start, end });
            }
        }
    }
    // Under each order, the runs of one period were found from left to right: a stable sort gains by it.
    found.sort_by_key(|run| (run.period as u64) << 32 | run.start as u64);
    found
}

/// The nearest smaller suffix on one side: how far off it starts (0 for none), and how far the two agree.
#[derive(Clone, Copy, Default)]
struct Smaller {
    distance: u32,
    agreed: u32,
}

fn next_smaller<T: Ord>(text: &[T], is_reversed: bool) -> Vec<Smaller> {
    let n = text.len();
    let (mut next, mut previous) = (vec![Smaller::default(); n], vec![Smaller::default(); n]);
    // The match that reaches furthest ends at `reach`, and repeats the text `shift` before it.
    let (mut reach, mut shift) = (0, 0);
    for right in 1..n {
        let (mut left, mut agreed) = (right - 1, 0);
        loop {
            if right + agreed < reach {
                let earlier = next[left - shift];
                let is_next = earlier.distance as usize == right - left;
                let known = if is_next { earlier } else { previous[right - shift] };
                agreed = (known.agreed as usize).min(reach - right);
            }
            if right + agreed >= reach {
                while right + agreed < n && text[left + agreed] == text[right + agreed] {
                    agreed += 1;
                }
                (reach, shift) = (right + agreed, right - left);
            }
            let pair = Smaller { distance: (right - left) as u32, agreed: agreed as u32 };
            if right + agreed < n && (text[left + agreed] < text[right + agreed]) != is_reversed {
                previous[right] = pair;
                break;
            }
            // Pop `left`, and with it each suffix that agrees with it further than `right` does.
            next[left] = pair;
            while previous[left].agreed > pair.agreed {
                left -= previous[left].distance as usize;
                next[left] = Smaller { distance: (right - left) as u32, ..pair };
            }
            let below = previous[left];
            if below.distance == 0 {
                break;
            }
            left -= below.distance as usize;
            if below.agreed < pair.agreed {
                previous[right] = Smaller { distance: (right - left) as u32, ..below };
                break;
            }
        }
    }
    next
}
