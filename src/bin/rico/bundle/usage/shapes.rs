//! The shapes of std's types, as far as they can be told from the text of a type or an expression.

use super::locals;
use super::names::Names;
use super::std_names;
use crate::bundle::syntax::{
    is_keyword, outermost_path, split_commas, walk, ImplHeader, Item, ItemKind, TokenKind, Tree,
    Trees,
};

/// A primitive's name, `String`, `Vec`, or the first token of a tuple, array, slice or reference.
pub type TypeShape<'a> = &'a str;

/// Stands for all shapes, where the type cannot be told.
pub const ANY: TypeShape = "_";

/// What std's operators give, as far as it has a shape.
const ARITHMETIC: &str =
    "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f16 f32 f64 f128 String";

/// How many aliases in a row are followed.
pub const MAX_ALIASES: usize = 8;

/// Whether the word is such a name, and no item of the program takes it.
fn is_named_shape(names: &Names, word: &str) -> bool {
    (std_names::is_primitive(word) || matches!(word, "String" | "Vec"))
        && names.bound_anywhere(word).is_empty()
}

/// The shape of the type that an impl is for.
pub fn of_impl<'a>(names: &Names, header: &ImplHeader<'_, 'a>) -> Option<TypeShape<'a>> {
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
pub fn of_type<'a>(names: &Names<'a>, written: &[Tree<'a>]) -> Vec<TypeShape<'a>> {
    of_type_within(names, written, MAX_ALIASES)
}

fn of_type_within<'a>(
    names: &Names<'a>,
    written: &[Tree<'a>],
    aliases: usize,
) -> Vec<TypeShape<'a>> {
    let mut shapes = Vec::new();
    walk(written, &mut |trees, at| match trees.text(at) {
        "<" | ">" | "," | ";" => {}
        shape @ ("(" | "[" | "&") => shapes.push(shape),
        word if is_named_shape(names, word) => shapes.push(word),
        _ if trees[at].first().kind == TokenKind::Literal => {}
        word => shapes.extend(of_name(names, word, aliases).unwrap_or(vec![ANY])),
    });
    shapes
}

/// The shapes behind the name of one of the program's own types: none, unless it is an alias.
fn of_name<'a>(names: &Names<'a>, name: &str, aliases: usize) -> Option<Vec<TypeShape<'a>>> {
    let mut shapes = Vec::new();
    for item in definitions(names, name)? {
        match item.kind {
            // A default for a parameter would be a type that is not written out.
            ItemKind::Struct | ItemKind::Enum if item.rest.index_of("=").is_none() => {}
            ItemKind::Alias if item.rest.text(2) == "=" && aliases > 0 => {
                shapes.extend(of_type_within(
                    names,
                    &item.rest[3..item.rest.len() - 1],
                    aliases - 1,
                ));
            }
            _ => return None,
        }
    }
    Some(shapes)
}

/// Every item of this name, if the name is bound to nothing else.
pub fn definitions<'a>(names: &Names<'a>, name: &str) -> Option<Vec<Item<'a, 'a>>> {
    let mut items = Vec::new();
    for &id in names.bound_anywhere(name).iter() {
        match &names.outline[id].import {
            Some(import) if import.path.last_name() != name => return None,
            Some(_) => _ = names.imported_nodes(id).next()?,
            None => items.push(names.outline[id].item),
        }
    }
    (!items.is_empty()).then_some(items)
}

/// The shapes of a variable whose type is written in `earlier`, or of arithmetic on such numbers.
fn of_locals<'a>(
    names: &Names<'a>,
    value: &[Tree<'a>],
    earlier: &[Tree<'a>],
) -> Option<Vec<TypeShape<'a>>> {
    let mut shapes = Vec::new();
    for tree in value {
        if tree.first().kind == TokenKind::Word {
            let written = locals::type_of(earlier, tree.text())?;
            let is_primitive = written.len() == 1
                && std_names::is_primitive(written.text(0))
                && is_named_shape(names, written.text(0));
            if value.len() > 1 && !is_primitive {
                return None;
            }
            shapes.extend(of_type(names, written));
        } else if !is_number(tree) && !matches!(tree.text(), "+" | "-" | "*" | "/" | "%") {
            return None;
        }
    }
    (!shapes.is_empty()).then_some(shapes)
}

fn is_number(tree: &Tree) -> bool {
    tree.text().starts_with(|first: char| first.is_ascii_digit())
}

/// The shapes that a value may have, if it is a literal, a cast, a variable whose type is written in the
/// statements `earlier`, the result of one of std's arithmetic operators, or a tuple or an `if` of those.
pub fn of_value<'a>(
    names: &Names<'a>,
    value: &[Tree<'a>],
    earlier: &[Tree<'a>],
    has_own_operators: bool,
) -> Vec<TypeShape<'a>> {
    if let Some(shapes) = of_locals(names, value, earlier) {
        return shapes;
    }
    let of_part = |part: &[Tree<'a>]| of_value(names, part, earlier, has_own_operators);
    if value.len() == 1 && value.text(0).starts_with('"') {
        return vec!["&", "str"];
    }
    if value.len() == 1 && value.text(0) == "(" {
        return split_commas(value.inside(0)).flat_map(of_part).chain(["("]).collect();
    }
    let last = value.len().saturating_sub(1);
    if value.text(0) == "if" && value.index_of("else") == Some(last - 1) && value.text(last) == "{"
    {
        // An `if let` may bind a name anew.
        let of_branch = |at| of_value(names, value.inside(at), &[], has_own_operators);
        return [of_branch(last - 2), of_branch(last)].concat();
    }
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
            "::" if value.text(at + 1) != "<" => {}
            "(" | "[" => {}
            word if token.kind == TokenKind::Word && !is_keyword(word) => {}
            _ if token.kind == TokenKind::Literal => {}
            _ => return vec![ANY],
        }
        follows_operand = token.kind != TokenKind::Punct;
    }

    let is_literal =
        !value.is_empty() && value.iter().all(|tree| tree.text() == "-" || is_number(tree));
    if is_literal || (has_operator && !has_own_operators) {
        return ARITHMETIC.split(' ').collect();
    }
    vec![ANY]
}
