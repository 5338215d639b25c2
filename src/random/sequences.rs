//! Random permutations, samples, words and sums.

use super::Random;
use std::collections::HashSet;
use std::ops::RangeBounds;

impl Random {
    /// The numbers `0..n` in a uniformly random order. O(n).
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..n).collect();
        self.shuffle(&mut order);
        order
    }

    /// `count` different integers of a range, in a random order. O(count), however wide the range.
    ///
    /// ```
    /// let mut values = ricochet::random::Random::new(1).distinct(3, 7..=9);
    /// values.sort();
    /// assert_eq!(values, [7, 8, 9]);
    /// ```
    ///
    /// # Panics
    /// If the range has fewer values, or as [`range`](Self::range) does.
    #[track_caller]
    pub fn distinct<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        count: usize,
        range: impl RangeBounds<T>,
    ) -> Vec<T> {
        if count == 0 {
            return Vec::new();
        }
        let (low, high) = super::ends(range);
        assert!(count as i128 <= high - low + 1, "the range has fewer than {count} values");
        // Floyd's method: each step widens the range by one value, which stands in for a repeat.
        let mut taken = HashSet::new();
        let mut values = Vec::new();
        for top in high - count as i128 + 1..=high {
            let drawn = self.range(low..=top);
            let value = if taken.contains(&drawn) { top } else { drawn };
            taken.insert(value);
            values.push(T::try_from(value).ok().unwrap());
        }
        self.shuffle(&mut values);
        values
    }

    /// `len` letters of `alphabet`, in which a letter may repeat to be more likely. O(len).
    ///
    /// # Panics
    /// If a letter is needed and the alphabet is empty.
    #[track_caller]
    pub fn word(&mut self, len: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let mut word = String::new();
        for _ in 0..len {
            word.push(*self.pick(&letters));
        }
        word
    }

    /// `parts` numbers that add up to `sum`, each at least `least`; any such list is as likely. O(parts log parts).
    ///
    /// ```
    /// let sizes = ricochet::random::Random::new(1).partition(200_000, 5, 1);
    /// assert_eq!(sizes.iter().sum::<usize>(), 200_000);
    /// ```
    ///
    /// # Panics
    /// If there is no such list.
    #[track_caller]
    pub fn partition(&mut self, sum: usize, parts: usize, least: usize) -> Vec<usize> {
        let spare = parts.checked_mul(least).and_then(|needed| sum.checked_sub(needed));
        let Some(spare) = spare.filter(|&spare| parts > 0 || spare == 0) else {
            panic!("{sum} is no sum of {parts} numbers of at least {least}")
        };
        if parts == 0 {
            return Vec::new();
        }
        // Stars and bars: the bars take some of the places, and the stars between them are the parts.
        let places = spare + parts - 1;
        let mut bars = self.distinct(parts - 1, 0..places);
        bars.sort_unstable();
        bars.push(places);
        let mut sizes = Vec::new();
        let mut start = 0;
        for bar in bars {
            sizes.push(least + bar - start);
            start = bar + 1;
        }
        sizes
    }
}
