//! The shapes of std's types, as far as they can be told from the text of a type or an expression.

use super::names::Names;
use super::std_names;
use crate::bundle::syntax::{
    is_keyword, outermost_path, walk, ImplHeader, ItemKind, TokenKind, Tree, Trees,
};

/// A primitive's name, `String`, `Vec`, or the first token of a tuple, array, slice or reference.
pub type Shape<'a> = &'a str;

/// Stands for all shapes, where the type cannot be told.
pub const ANY: Shape = "_";

/// What std's operators give, as far as it has a shape.
const ARITHMETIC: &str =
    "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f16 f32 f64 f128 String";

/// Whether the word is such a name, and no item of the program takes it.
fn is_named_shape(names: &Names, word: &str) -> bool {
    (std_names::is_primitive(word) || matches!(word, "String" | "Vec"))
        && names.bound_anywhere(word).is_empty()
}

/// The shape of the type that an impl is for.
pub fn of_impl<'a>(names: &Names, header: &ImplHeader<'_, 'a>) -> Option<Shape<'a>> {
    let first = header.self_type.text(0);
    if matches!(first, "(" | "[" | "&") {
        // In `(T)`, the brackets only group.
        let is_grouping = first == "(" && header.self_type.inside(0).index_of(",").is_none();
        return (!is_grouping).then_some(first);
    }
    let name = outermost_path(header.self_type)?.sole_name()?;
    (is_named_shape(names, name) && !header.parameters.contains(&name)).then_some(name)
}

/// Every shape in a type that is written out in full.
pub fn of_type<'a>(names: &Names, written: &[Tree<'a>]) -> Vec<Shape<'a>> {
    let is_plain_type = |word| {
        let bound = names.bound_anywhere(word);
        let is_plain = |&id: &_| {
            let item = names.outline[id].item;
            match item.kind {
                ItemKind::Struct | ItemKind::Enum => item.rest.text(2) != "<",
                ItemKind::Use => {
                    names.outline[id]
                        .import
                        .as_ref()
                        .is_some_and(|import| import.path.last_name() == word)
                        && names.imported_nodes(id).next().is_some()
                }
                _ => false,
            }
        };
        !bound.is_empty() && bound.iter().all(is_plain)
    };
    let mut shapes = Vec::new();
    walk(written, &mut |trees, at| match trees.text(at) {
        "<" | ">" | "," | ";" => {}
        shape @ ("(" | "[" | "&") => shapes.push(shape),
        word if is_named_shape(names, word) => shapes.push(word),
        word if trees[at].first().kind == TokenKind::Literal || is_plain_type(word) => {}
        _ => shapes.push(ANY),
    });
    shapes
}

/// The shapes that a value may have, if it is a number, a cast or the result of one of std's
/// arithmetic operators.
pub fn of_value<'a>(names: &Names, value: &[Tree<'a>], has_own_operators: bool) -> Vec<Shape<'a>> {
    let mut has_operator = false;
    let mut follows_operand = false;
    for (at, tree) in value.iter().enumerate() {
        let token = tree.first();
        match token.text {
            "as" if at + 2 == value.len() && !has_operator => {
                return of_type(names, &value[at + 1..])
            }
            "+" | "-" | "*" | "/" | "%" => has_operator |= follows_operand,
            "." if value.text(at + 1) != "." => {}
            "(" | "[" => {}
            word if token.kind == TokenKind::Word && !is_keyword(word) => {}
            _ if token.kind == TokenKind::Literal => {}
            _ => return vec![ANY],
        }
        follows_operand = token.kind != TokenKind::Punct;
    }
    let is_number = |tree: &Tree| tree.text().starts_with(|first: char| first.is_ascii_digit());
    let is_literal = value.iter().all(|tree| tree.text() == "-" || is_number(tree));
    if is_literal || (has_operator && !has_own_operators) {
        return ARITHMETIC.split(' ').collect();
    }
    vec![ANY]
}
