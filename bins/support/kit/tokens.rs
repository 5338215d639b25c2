//! Reading for references and checkers, with std alone.

use std::collections::BTreeSet;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::str::{FromStr, SplitAsciiWhitespace};

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    words: SplitAsciiWhitespace<'a>,
    /// A fault in a solution's output is a wrong answer. In any other text it is a panic.
    is_claim: bool,
    /// The first query that may be sampled next.
    next_sampled: usize,
}

struct Refusal(String);

/// Why `judge` refused a claim, if it did.
pub fn wrong_answer(judge: impl FnOnce()) -> Option<String> {
    match catch_unwind(AssertUnwindSafe(judge)).err()?.downcast::<Refusal>() {
        Ok(refusal) => Some(refusal.0),
        Err(panic) => resume_unwind(panic),
    }
}

pub fn all_differ<T: Ord>(items: impl ExactSizeIterator<Item = T>) -> bool {
    items.len() == items.collect::<BTreeSet<_>>().len()
}

impl<'a> Tokens<'a> {
    pub fn trusted(text: &'a str) -> Self {
        Tokens { text, words: text.split_ascii_whitespace(), is_claim: false, next_sampled: 0 }
    }

    pub fn claimed(text: &'a str) -> Self {
        Tokens { is_claim: true, ..Tokens::trusted(text) }
    }

    pub fn refuse(&self, reason: &str) -> ! {
        assert!(self.is_claim, "{reason}");
        resume_unwind(Box::new(Refusal(reason.into())))
    }

    pub fn require(&self, holds: bool, otherwise: &str) {
        if !holds {
            self.refuse(otherwise);
        }
    }

    pub fn word(&mut self) -> &'a str {
        self.words.next().unwrap_or_else(|| self.refuse("the text ends too soon"))
    }

    /// The whole text, for an input whose spaces count.
    pub fn lines(&mut self) -> Vec<&'a str> {
        self.words = "".split_ascii_whitespace();
        self.text.lines().collect()
    }

    pub fn parsed<T: FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| self.refuse(&format!("expected a number, found {word:?}")))
    }

    pub fn number(&mut self) -> i64 {
        self.parsed()
    }

    /// Reads the answer to one of so many queries. Those of a sample must be what `naive` gives:
    /// the last query, and the first that has an answer in each of 40 stretches.
    pub fn sampled<T: ToString>(
        &mut self,
        query: usize,
        queries: usize,
        naive: impl FnOnce() -> T,
    ) {
        const STRETCHES: usize = 40;
        let found = self.word();
        if query >= self.next_sampled || query + 1 == queries {
            self.next_sampled = query + 1 + queries / STRETCHES;
            let expected = naive().to_string();
            self.require(
                found == expected,
                &format!("query {query}: expected {expected}, found {found}"),
            );
        }
    }

    /// A number in `0..end`.
    pub fn below(&mut self, end: usize) -> usize {
        let number = self.number();
        if !usize::try_from(number).is_ok_and(|number| number < end) {
            self.refuse(&format!("{number} is out of 0..{end}"));
        }
        number as usize
    }

    pub fn size(&mut self) -> usize {
        self.below(usize::MAX)
    }

    pub fn sizes<const N: usize>(&mut self) -> [usize; N] {
        [0; N].map(|_| self.size())
    }

    pub fn numbers(&mut self, count: usize) -> Vec<i64> {
        (0..count).map(|_| self.number()).collect()
    }

    pub fn table(&mut self, rows: usize, cols: usize) -> Vec<Vec<i64>> {
        (0..rows).map(|_| self.numbers(cols)).collect()
    }

    pub fn pairs(&mut self, count: usize) -> Vec<(i64, i64)> {
        (0..count).map(|_| (self.number(), self.number())).collect()
    }

    /// Edges whose vertices count from `first`; from 0 in the result. Without weights, each has 0.
    pub fn edges(
        &mut self,
        count: usize,
        first: usize,
        has_weights: bool,
    ) -> Vec<(usize, usize, i64)> {
        let edge = |_| {
            (self.size() - first, self.size() - first, if has_weights { self.number() } else { 0 })
        };
        (0..count).map(edge).collect()
    }

    pub fn finish(&mut self) {
        if let Some(word) = self.words.next() {
            self.refuse(&format!("expected the end, found {word:?}"));
        }
    }
}
