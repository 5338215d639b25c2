//! `src/lib.rs`, which holds the user's lines as well as the tool's.

use super::survey::ROOT;
use crate::scaffold::fingerprint::{fingerprint, is_version};

/// The new `src/lib.rs`.
pub struct Root {
    pub text: String,
    /// Whether it is the tool's own text, and not the user's with lines added.
    pub is_carried: bool,
    pub is_there_already: bool,
}

/// The texts that the new root is made from.
#[derive(Default)]
pub struct Roots {
    pub old: String,
    pub carried: String,
    /// The fingerprint of what an earlier tool wrote there.
    pub recorded: Option<u64>,
}

/// The module that a line such as `pub mod io;` declares.
pub fn declared_by(line: &str) -> Option<&str> {
    let mut words =
        line.split("//").next()?.split([' ', '\t', ';', '{']).filter(|word| !word.is_empty());
    words.find(|word| *word == "mod")?;
    words.next()
}

impl Roots {
    pub fn declares(&self, module: &str) -> bool {
        self.old.lines().any(|line| declared_by(line) == Some(module))
    }

    /// The root that declares each carried module, but the new ones that are held back.
    pub fn merged(&self, is_held: impl Fn(&str) -> bool) -> Root {
        let found = self.old.as_bytes();
        let is_wanted = |line: &&str| {
            declared_by(line).map_or(true, |module| self.declares(module) || !is_held(module))
        };
        let lines = self.carried.lines().filter(is_wanted);
        let carried: String = lines.clone().flat_map(|line| [line, "\n"]).collect();
        let is_there_already = fingerprint(ROOT, found) == fingerprint(ROOT, carried.as_bytes());
        if is_there_already
            || self.recorded.is_some_and(|recorded| is_version(ROOT, found, recorded))
        {
            return Root { text: carried, is_carried: true, is_there_already };
        }
        let newline = if self.old.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = self.old.clone();
        for line in
            lines.filter(|line| declared_by(line).is_some_and(|module| !self.declares(module)))
        {
            if !text.ends_with('\n') {
                text += newline;
            }
            text.extend([line, newline]);
        }
        Root { is_there_already: text == self.old, text, is_carried: false }
    }
}
