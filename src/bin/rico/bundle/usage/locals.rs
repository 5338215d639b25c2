//! The written type of a local variable, where a plain `let` earlier in the same block gives it.

use super::std_names;
use crate::bundle::syntax::{split_commas, walk, Tree, Trees};

/// `earlier` are the block's statements before the use. `None` wherever the name may have been bound in
/// any other way.
pub fn type_of<'t, 'a>(earlier: &'t [Tree<'a>], name: &str) -> Option<&'t [Tree<'a>]> {
    for at in (0..earlier.len()).rev() {
        let is_own_macro =
            earlier.text(at) == "!" && !std_names::is_macro(earlier.text_before(at, 1));
        if is_own_macro && mentions(earlier.inside(at + 1), name) {
            return None;
        }
        if earlier.text(at) != "let" {
            continue;
        }
        let rest = earlier.tail(at + 1);
        let binding = &rest[..rest.iter().position(|tree| matches!(tree.text(), "=" | ";"))?];
        if mentions(binding, name) {
            let is_statement = matches!(earlier.text_before(at, 1), "" | ";" | "{");
            if !is_statement {
                return None;
            }
            let colon = binding.index_of(":")?;
            return part_for(name, &binding[..colon], &binding[colon + 1..]);
        }
    }
    None
}

/// The part of a pattern's type that goes with the name.
fn part_for<'t, 'a>(
    name: &str,
    pattern: &[Tree],
    written: &'t [Tree<'a>],
) -> Option<&'t [Tree<'a>]> {
    let bare = pattern.tail(usize::from(pattern.text(0) == "mut"));
    if bare.len() == 1 && bare.text(0) == name {
        return Some(written);
    }
    let is_tuple = |trees: &[Tree]| trees.len() == 1 && trees.text(0) == "(";
    // A comma between angle brackets, or a `..`, would put the parts out of step.
    if !is_tuple(pattern) || !is_tuple(written) || mentions(written, "<") || mentions(pattern, ".")
    {
        return None;
    }
    let mut parts = split_commas(pattern.inside(0)).zip(split_commas(written.inside(0)));
    let (pattern, written) = parts.find(|(pattern, _)| mentions(pattern, name))?;
    part_for(name, pattern, written)
}

fn mentions(trees: &[Tree], name: &str) -> bool {
    let mut is_there = false;
    walk(trees, &mut |trees, at| is_there |= trees.text(at).trim_start_matches("r#") == name);
    is_there
}
