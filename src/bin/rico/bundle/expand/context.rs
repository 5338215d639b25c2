//! What is known of the surroundings of the trees being expanded.

use super::modules::Folder;
use crate::bundle::syntax::{is_keyword, Tree, Trees};

/// Which part of the paste a crate is. A library loses its docs and its stricter lints.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Solution,
    Library,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    Items,
    /// Fields, variants or parameters, where `<` is always a bracket.
    Types,
    Code,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InMacro {
    No,
    Definition,
    /// What a call passes, or the pattern that a rule holds it against.
    Arguments,
}

#[derive(Clone, Copy)]
pub struct Context<'f> {
    pub folder: &'f Folder,
    pub contents: Contents,
    pub in_macro: InMacro,
    /// Under a `cfg` that only the judge's compiler can settle, where a file may rightly be absent.
    pub may_be_off: bool,
    pub depth: usize,
}

impl Context<'_> {
    /// The context inside the group at `at`. `declares` is the last keyword that declared something.
    pub fn inside(self, trees: &[Tree], at: usize, declares: &str) -> Self {
        let contents = match (declares, trees.text(at), self.contents) {
            (_, "[", _) => Contents::Code,
            ("struct" | "enum", _, _) | ("fn", "(", _) | (_, "{", Contents::Types) => {
                Contents::Types
            }
            _ => Contents::Code,
        };
        let follows_name =
            || at >= 2 && trees.word(at - 2).is_some_and(|word| !is_keyword(word.text));
        let mut in_macro = self.in_macro;
        let is_pattern = in_macro == InMacro::Definition && trees.text(at + 1) == "=>";
        if is_pattern || (trees.text_before(at, 1) == "!" && follows_name()) {
            in_macro = InMacro::Arguments;
        } else if trees.text_before(at, 3) == "macro_rules" && in_macro == InMacro::No {
            in_macro = InMacro::Definition;
        }
        Context { contents, in_macro, ..self }
    }
}
