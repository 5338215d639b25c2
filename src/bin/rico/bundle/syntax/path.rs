//! Paths such as `crate::io::Reader`.

use super::{Token, Tree, Trees};

#[derive(Clone, Default)]
pub struct Path<'t, 'a> {
    /// A leading `::`, or the `$` of `$crate`.
    pub lead: Option<&'t Token<'a>>,
    pub segments: Vec<&'t Token<'a>>,
}

impl<'t, 'a> Path<'t, 'a> {
    /// The path that `trees` starts with, up to any generic arguments.
    pub fn starting(trees: &'t [Tree<'a>]) -> Option<Self> {
        let has_lead = trees.text(0) == "::" || (trees.text(0), trees.text(1)) == ("$", "crate");
        let mut at = usize::from(has_lead);
        let first = trees.word(at)?;
        if is_keyword(first.text) {
            return None;
        }
        let mut segments = vec![first];
        while let ("::", Some(word)) = (trees.text(at + 1), trees.word(at + 2)) {
            segments.push(word);
            at += 2;
        }
        Some(Path { lead: has_lead.then(|| trees[0].first()), segments })
    }

    /// How many trees it spans.
    pub fn length(&self) -> usize {
        usize::from(self.lead.is_some()) + 2 * self.segments.len() - 1
    }

    pub fn last_name(&self) -> &'a str {
        self.segments.last().map_or("", |word| word.name())
    }

    /// The name, if the path is only that.
    pub fn sole_name(&self) -> Option<&'a str> {
        (self.lead.is_none() && self.segments.len() == 1).then(|| self.last_name())
    }

    /// Whether `trees`, which start with this path, go on with `!` and a group.
    pub fn is_macro_call(&self, trees: &[Tree]) -> bool {
        trees.text(self.length()) == "!" && trees.group(self.length() + 1).is_some()
    }
}

/// Whether the word is a keyword that no path can start with.
#[rustfmt::skip]
pub fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "_" | "as" | "async" | "break" | "const" | "continue" | "dyn" | "else" | "enum" | "extern"
            | "false" | "fn" | "for" | "if" | "impl" | "in" | "let" | "loop" | "match" | "mod"
            | "move" | "mut" | "pub" | "ref" | "return" | "static" | "struct" | "trait" | "true"
            | "type" | "unsafe" | "use" | "where" | "while"
    )
}
