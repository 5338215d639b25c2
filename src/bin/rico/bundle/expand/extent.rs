//! Where the item, statement, field, arm or element under an attribute ends.
//!
//! Without a full parser that is sometimes unsure. The thing then stays, `cfg` and all, and the
//! compiler drops it.

use super::context::Contents;
use crate::bundle::syntax::{Item, ItemKind, TokenKind, Tree, Trees};

/// Whether an item or a statement may start at `at`, going by what comes before it.
pub(super) fn may_start_statement(trees: &[Tree], at: usize) -> bool {
    matches!(trees.text_before(at, 1), "" | ";" | "{" | "[")
        || trees[at - 1].first().kind == TokenKind::Doc
}

/// The place after the thing whose attributes are the `length` trees from `start`.
pub(super) fn of(trees: &[Tree], start: usize, length: usize, contents: Contents) -> Option<usize> {
    let rest = trees.tail(start + length);
    let opens_statement = contents != Contents::Types && may_start_statement(trees, start);
    let item = Item::starting(rest);
    let is_whole_call = || contents == Contents::Items || (rest.text(item.trees.len() - 1) == ";");
    let own_length = match (item.kind, rest.text(0), opens_statement) {
        (ItemKind::MacroCall, _, _) if !is_whole_call() => element(rest, contents)?,
        (ItemKind::Unknown, "let", true) => rest.index_of(";")? + 1,
        (ItemKind::Unknown, "{" | "if" | "while" | "for" | "loop" | "match" | "unsafe", true) => {
            block_like(rest)?
        }
        (ItemKind::Unknown, _, _) => element(rest, contents)?,
        (_, _, true) => item.trees.len(),
        (_, _, false) => return None,
    };
    Some(start + length + own_length)
}

/// A block, or a keyword and its blocks.
fn block_like(trees: &[Tree]) -> Option<usize> {
    let mut block = trees.index_of("{")?;
    while trees.text(block + 1) == "else" {
        block += 1 + trees.tail(block + 1).index_of("{")?;
    }
    // Each of these could own a block that comes before the body.
    let owns_block = |at: usize| match trees.text(at) {
        "match" | "unsafe" | "loop" | "const" | "async" | "|" => true,
        "if" => trees.text(at - 1) != "else",
        "{" => {
            trees[at - 1].first().kind == TokenKind::Punct
                || matches!(trees.text(at - 1), "if" | "while" | "match" | "in")
        }
        _ => false,
    };
    let next = trees.text(block + 1);
    let starts_anew = matches!(next, "" | "#")
        || (trees.word(block + 1).is_some() && !matches!(next, "in" | "as"));
    if (1..=block).any(owns_block) {
        return None;
    }
    match next {
        ";" | "," => Some(block + 2),
        _ => (starts_anew || (block == 0 && next == "{")).then_some(block + 1),
    }
}

/// Anything that runs to a comma or a semicolon, or a match arm.
fn element(trees: &[Tree], contents: Contents) -> Option<usize> {
    let mut only_types = contents == Contents::Types;
    let mut angles = 0;
    let mut is_unsure = false;
    for at in 0..trees.len() {
        match trees.text(at) {
            "=>" if trees.text(at + 1) == "{" => {
                let next = trees.text(at + 2);
                return (!matches!(next, "." | "?")).then_some(at + 2 + usize::from(next == ","));
            }
            "=>" => {
                angles = 0;
                is_unsure = false;
            }
            "," if angles > 0 && only_types => {}
            "," | ";" => {
                return (!is_unsure && (angles == 0 || trees.text(at) == ";")).then_some(at + 1)
            }
            "=" if angles == 0 => only_types = false,
            "<" => angles += 1,
            ">" if angles > 0 => angles -= 1,
            ">" | "|" => is_unsure = true,
            "{" if !matches!(trees.text(at + 1), "" | "," | ";" | "=>" | "=" | "else") => {
                return None
            }
            _ => {}
        }
    }
    (!is_unsure).then_some(trees.len())
}
