//! Library modules that are read only when they may be needed.
//!
//! `mod algo; // rico: only with algo` promises that the module matters to no program in which the
//! word `algo` is used nowhere. So a large library costs a small solution no time.

use crate::bundle::syntax::{walk, Tree, Trees};

const MARK: &str = "// rico: only with ";

/// The words that the gates met so far wait for, and the crates that are searched for them.
pub struct Gates<'t, 'a> {
    named_in: Vec<&'t [Tree<'a>]>,
    open: Vec<&'a str>,
    shut: Vec<&'a str>,
}

/// The word that a module waits for, given the comment after its semicolon.
pub fn key(comment: &str) -> Option<&str> {
    comment.trim().strip_prefix(MARK)
}

impl<'t, 'a> Gates<'t, 'a> {
    pub fn new(named_in: Vec<&'t [Tree<'a>]>) -> Self {
        Gates { named_in, open: Vec::new(), shut: Vec::new() }
    }

    pub fn lets_in(&mut self, key: &'a str) -> bool {
        let is_open =
            self.open.contains(&key) || self.named_in.iter().any(|trees| has_word(trees, key));
        if !is_open {
            self.shut.push(key);
        }
        is_open
    }

    /// Opens the gates that the library itself names. If there is any, it must be read again.
    pub fn reopen_for(&mut self, library: &[Tree]) -> bool {
        let before = self.open.len();
        self.open.extend(self.shut.drain(..).filter(|key| has_word(library, key)));
        self.open.len() > before
    }
}

/// Whether the word is written anywhere but as the name that `mod` or `fn` declares.
pub fn has_word(trees: &[Tree], name: &str) -> bool {
    let mut is_there = false;
    walk(trees, &mut |trees, at| {
        is_there |= trees.word(at).is_some_and(|word| word.name() == name)
            && !matches!(trees.text_before(at, 1), "mod" | "fn");
    });
    is_there
}
