//! Reading for the references and the checker, with std alone.

// No program needs all of it.
#![allow(dead_code)]

use std::fmt::Display;

/// Testlib's exit codes.
pub const WRONG: i32 = 1;
pub const BROKEN: i32 = 3;

#[derive(Clone)]
pub struct Tokens {
    words: std::str::SplitAsciiWhitespace<'static>,
    /// What a fault in this text means.
    status: i32,
}

pub fn problem() -> String {
    std::env::args().nth(1).expect("the problem's name")
}

pub fn print_row(values: impl IntoIterator<Item = impl Display>) {
    println!("{}", values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" "));
}

impl Tokens {
    pub fn new(text: String, status: i32) -> Self {
        Tokens { words: Box::leak(text.into_boxed_str()).split_ascii_whitespace(), status }
    }

    pub fn stdin() -> Self {
        Self::new(std::io::read_to_string(std::io::stdin()).expect("text"), BROKEN)
    }

    pub fn refuse(&self, reason: &str) -> ! {
        eprintln!("{reason}");
        std::process::exit(self.status)
    }

    pub fn require(&self, holds: bool, otherwise: &str) {
        if !holds {
            self.refuse(otherwise);
        }
    }

    pub fn word(&mut self) -> &'static str {
        self.words.next().unwrap_or_else(|| self.refuse("the text ends too soon"))
    }

    pub fn number(&mut self) -> i64 {
        let word = self.word();
        word.parse().unwrap_or_else(|_| self.refuse(&format!("expected a number, found {word:?}")))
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
