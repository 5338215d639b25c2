//! Suffix array, by induced sorting (SA-IS). A suffix rises if it is less than the next one, and an
//! LMS suffix is a rising one after a falling one. Once those are in order, two passes place all the
//! rest; and ordering them is the same problem at half the size.

use crate::algo::structures::ranks;
use std::any::{Any, TypeId};

/// The starts of the non-empty suffixes, in sorted order. O(n) for bytes, and O(n log n) for other letters.
///
/// ```
/// use ricochet::algo::suffix_array;
///
/// assert_eq!(suffix_array("banana"), [5, 3, 1, 0, 4, 2]);
/// assert_eq!(suffix_array([70, -5, 70]), [1, 2, 0]);
/// ```
#[doc(alias("suffix array", "SA-IS", "접미사 배열과 LCP 배열"))]
pub fn suffix_array<T: Ord + 'static>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let as_byte = |letter: &T| (letter as &dyn Any).downcast_ref::<u8>().copied();
    let starts = if TypeId::of::<T>() == TypeId::of::<u8>() {
        sort(&Vec::from_iter(text.iter().map(|letter| as_byte(letter).unwrap())), 256)
    } else {
        sort(&Vec::from_iter(ranks(text).into_iter().map(|rank| rank as u32)), text.len())
    };
    starts.into_iter().map(|start| start as usize).collect()
}

fn sort<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<u32> {
    let n = text.len();
    if n < 2 {
        return vec![0; n];
    }
    let mut bounds = vec![0; alphabet + 1];
    for &letter in text {
        bounds[letter.into() as usize + 1] += 1;
    }
    for letter in 0..alphabet {
        bounds[letter + 1] += bounds[letter];
    }
    let (mut lms_starts, mut count, mut rises) = (vec![0; n / 2 + 1], 0, false);
    for at in (1..n).rev() {
        let rises_before = (text[at - 1] < text[at]) | (text[at - 1] == text[at]) & rises;
        lms_starts[count] = at as u32;
        count += (rises & !rises_before) as usize;
        rises = rises_before;
    }
    lms_starts.truncate(count);
    lms_starts.reverse();

    // A first round orders the stretches from each LMS suffix to the next, and so names them.
    let mut order = vec![0; n + 1];
    induce(text, &bounds, &lms_starts, &mut order);
    let mut numbers = vec![0; n / 2 + 1];
    for (number, &start) in (1..).zip(&lms_starts) {
        numbers[start as usize / 2] = number << 1 | start & 1;
    }
    let (mut sorted, mut found) = (vec![0; count + 1], 0);
    for &start in &order[..n] {
        let mark = numbers[start as usize / 2];
        sorted[found] = (mark >> 1).wrapping_sub(1);
        found += ((mark != 0) & (mark & 1 == start & 1)) as usize;
    }
    sorted.pop();
    let stretch = |number: u32| {
        let end = lms_starts.get(number as usize + 1)?;
        Some(&text[lms_starts[number as usize] as usize..=*end as usize])
    };
    let (mut names, mut name) = (vec![0; count], 0);
    for pair in sorted.windows(2) {
        name += !stretch(pair[0]).zip(stretch(pair[1])).is_some_and(|(a, b)| a.iter().eq(b)) as u32;
        names[pair[1] as usize] = name;
    }
    if name as usize + 1 < count {
        sorted = sort::<u32>(&names, name as usize + 1);
    }
    for number in &mut sorted {
        *number = lms_starts[*number as usize];
    }
    order.fill(0);
    induce(text, &bounds, &sorted, &mut order);
    order.pop();
    order
}

/// Fills `order`, which is all zeros and has a spare last place. Suffix 0 has none before it, so it
/// may as well stand for an empty place. A suffix that is not to be placed goes to the spare one,
/// which is quicker than a branch.
fn induce<T: Copy + Ord + Into<u32>>(
    text: &[T],
    bounds: &[u32],
    lms_starts: &[u32],
    order: &mut [u32],
) {
    let n = text.len();
    let letter = |at: usize| text[at].into() as usize;
    let mut tails = bounds[1..].to_vec();
    for &start in lms_starts.iter().rev() {
        let tail = &mut tails[letter(start as usize)];
        *tail -= 1;
        order[*tail as usize] = start;
    }
    let mut heads = bounds.to_vec();
    order[heads[letter(n - 1)] as usize] = n as u32 - 1;
    heads[letter(n - 1)] += 1;
    for place in 0..n {
        let Some(before) = (order[place] as usize).checked_sub(1) else { continue };
        let falls = text[before] >= text[before + 1];
        let head = &mut heads[letter(before)];
        order[if falls { *head as usize } else { n }] = before as u32;
        *head += falls as u32;
    }
    tails.copy_from_slice(&bounds[1..]);
    for place in (0..n).rev() {
        let Some(before) = (order[place] as usize).checked_sub(1) else { continue };
        let tail = &mut tails[letter(before)];
        let rises = (text[before] <= text[before + 1]) & (*tail as usize <= place);
        *tail -= rises as u32;
        order[if rises { *tail as usize } else { n }] = before as u32;
    }
}
