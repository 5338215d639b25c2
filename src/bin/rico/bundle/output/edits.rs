//! Changes to make while printing. The trees stay as they are, so a token is known by its address.

use crate::bundle::syntax::{Token, Tree};
use crate::bundle::tables::HashMap;

#[derive(Default)]
pub struct Edit {
    /// How many trees to leave out, from the one that starts with this token.
    pub erases: usize,
    pub prefix: String,
    pub replacement: Option<String>,
    pub suffix: String,
}

#[derive(Default)]
pub struct Edits(HashMap<usize, Edit>);

impl Edits {
    pub fn get(&self, token: &Token) -> Option<&Edit> {
        self.0.get(&token.address())
    }

    pub fn at(&mut self, token: &Token) -> &mut Edit {
        self.0.entry(token.address()).or_default()
    }

    pub fn erase(&mut self, trees: &[Tree]) {
        if let Some(first) = trees.first() {
            let edit = self.at(first.first());
            edit.erases = edit.erases.max(trees.len());
        }
    }

    pub fn replace(&mut self, token: &Token, text: impl Into<String>) {
        self.at(token).replacement = Some(text.into());
    }
}
