//! Which other crates a source may be naming, told from its tokens alone.

use super::syntax::{walk, Token, Tree, Trees};
use super::usage::may_be_crate;
use crate::bundle::tables::HashSet;

/// Whether the word is there, other than as the name that `mod` or `fn` declares.
pub fn has_word(trees: &[Tree], name: &str) -> bool {
    (0..trees.len()).any(|at| {
        let is_use = trees.word(at).is_some_and(|word| word.name() == name)
            && !matches!(trees.text_before(at, 1), "mod" | "fn");
        is_use || has_word(trees.inside(at), name)
    })
}

/// The first place where `name` starts a path or an import.
pub fn first_use<'t, 'a>(trees: &'t [Tree<'a>], name: &str) -> Option<&'t Token<'a>> {
    (0..trees.len()).find_map(|at| {
        let word = trees.word(at).filter(|word| word.name() == name && starts_path(trees, at));
        word.or_else(|| first_use(trees.inside(at), name))
    })
}

/// Whether some path starts with a name that the source neither declares nor imports from elsewhere.
pub fn names_stranger(trees: &[Tree], own_library: &str) -> bool {
    let mut known = HashSet::from_iter([own_library]);
    let mut heads = Vec::new();
    walk(trees, &mut |trees, at| {
        if trees.text_before(at, 1) == "::" {
            walk(trees.inside(at), &mut |list, at| _ = known.insert(list.text(at)));
        }
        let Some(word) = trees.word(at) else { return };
        if matches!(trees.text_before(at, 1), "mod" | "as" | "fn" | "$")
            || continues_path(trees, at)
        {
            known.insert(word.name());
        } else if starts_path(trees, at) && may_be_crate(word.name()) {
            heads.push(word.name());
        }
    });
    heads.iter().any(|head| !known.contains(head))
}

fn continues_path(trees: &[Tree], at: usize) -> bool {
    let owner = at.checked_sub(2).and_then(|before| trees.word(before));
    trees.text_before(at, 1) == "::" && owner.is_some_and(|word| word.text != "use")
}

fn starts_path(trees: &[Tree], at: usize) -> bool {
    let has_more = trees.text(at + 1) == "::" && trees.text(at + 2) != "<";
    has_more || matches!(trees.text_before(at, 1), "use" | "crate")
}
