//! How many trees a macro variable such as `$t:ty` takes.

use super::item::Item;
use super::path::is_keyword;
use super::token::TokenKind;
use super::tree::{Tree, Trees};

#[derive(Debug, PartialEq)]
pub enum Extent {
    /// No such fragment starts there.
    None,
    Exact(usize),
    /// Going by the next separator, where only a full parser could be sure.
    Guess(usize),
}

/// The operators that are one token to the compiler, and several here. Longer ones come first.
const OPERATORS: [&str; 21] = [
    "<<=", ">>=", "..=", "...", "..", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "+=", "-=",
    "*=", "/=", "%=", "^=", "&=", "|=",
];

/// `follower` is the token after the variable in its pattern.
pub fn extent(kind: &str, input: &[Tree], follower: &str) -> Extent {
    let first = input.first().map(|tree| tree.first().kind);
    let is_separator =
        |at: usize| matches!(input.text(at), "," | ";" | "=>") || input.text(at) == follower;
    // Found only on demand: a search for every `tt` of a long list would be quadratic.
    let to_separator = || (0..input.len()).find(|&at| is_separator(at)).unwrap_or(input.len());
    let length = match (kind, input.text(0)) {
        ("vis", "pub") => 1 + usize::from(input.text(1) == "("),
        ("vis", "$vis") => 1,
        ("vis", _) => return Extent::Exact(0),
        (_, "") => 0,
        ("tt" | "ident", "$") if input.text(1) == "crate" => 2,
        ("tt", _) => operator_length(input),
        ("ident", text) => usize::from(first == Some(TokenKind::Word) && text != "_"),
        ("lifetime", _) => usize::from(first == Some(TokenKind::Lifetime)),
        ("block", text) => usize::from(matches!(text, "{" | "$block")),
        ("literal", "true" | "false" | "$literal") | ("item", "$item") => 1,
        ("literal", "$expr") => return Extent::Guess(1),
        ("literal", "-") => input.len().min(2),
        ("literal", _) => usize::from(matches!(first, Some(TokenKind::Literal | TokenKind::Text))),
        ("item", _) => Item::starting(input).trees.len(),
        ("ty", _) => match type_end(input, 0) {
            Some(end) if input.text(end) == "+" => return Extent::Guess(to_separator()),
            end => end.unwrap_or(0),
        },
        ("path", _) => path_end(input, 0).unwrap_or(0),
        ("expr" | "pat" | "pat_param" | "stmt", _) if to_separator() == 0 => 0,
        ("expr", _) if is_plain_expression(&input[..to_separator()]) => to_separator(),
        ("pat" | "pat_param", _) if to_separator() == 1 + usize::from(input.text(0) == "&") => {
            to_separator()
        }
        ("meta", _) if to_separator() > 0 && path_end(input, 0).is_some() => to_separator(),
        ("meta", "$meta") => 1,
        (_, _) => return Extent::Guess(to_separator()),
    };
    if length == 0 {
        Extent::None
    } else {
        Extent::Exact(length)
    }
}

fn operator_length(input: &[Tree]) -> usize {
    let spells = |operator: &&str| {
        (0..operator.len()).all(|at| {
            input.text(at) == &operator[at..=at] && (at == 0 || input[at].first().before.is_empty())
        })
    };
    OPERATORS.into_iter().find(spells).map_or(1, str::len)
}

fn type_end(trees: &[Tree], mut at: usize) -> Option<usize> {
    while matches!(trees.text(at), "&" | "*" | "mut" | "const" | "unsafe" | "extern" | "?")
        || (at > 0 && trees.text(at).starts_with(['\'', '"']))
    {
        at += 1;
    }
    match trees.text(at) {
        "(" | "[" | "!" | "_" | "$ty" => Some(at + 1),
        "fn" => return_type_end(trees, at + 2),
        "for" => type_end(trees, angles_end(trees, at + 1)?),
        "dyn" | "impl" => loop {
            at += 1;
            at = if trees.text(at).starts_with('\'') { at + 1 } else { type_end(trees, at)? };
            if trees.text(at) != "+" {
                return Some(at);
            }
        },
        "<" => path_end(trees, angles_end(trees, at)?),
        _ => {
            let end = path_end(trees, at)?;
            Some(if trees.text(end) == "!" && trees.group(end + 1).is_some() {
                end + 2
            } else {
                end
            })
        }
    }
}

fn path_end(trees: &[Tree], mut at: usize) -> Option<usize> {
    match trees.text(at) {
        "$path" | "$ty" => return Some(at + 1),
        "::" | "$" => at += 1,
        _ => {}
    }
    loop {
        if is_keyword(trees.word(at)?.text) {
            return None;
        }
        at += 1;
        if (trees.text(at), trees.text(at + 1)) == ("::", "<") {
            at += 1;
        }
        match trees.text(at) {
            "<" => at = angles_end(trees, at)?,
            "(" => at = return_type_end(trees, at + 1)?,
            _ => {}
        }
        if trees.text(at) != "::" {
            return Some(at);
        }
        at += 1;
    }
}

fn return_type_end(trees: &[Tree], at: usize) -> Option<usize> {
    if trees.text(at) == "->" {
        type_end(trees, at + 1)
    } else {
        Some(at.min(trees.len()))
    }
}

fn angles_end(trees: &[Tree], open: usize) -> Option<usize> {
    let inside = trees.tail(open + 1);
    Some(open + 2 + inside.find_outside_angles(|at| inside.text(at) == ">")?)
}

/// Whether the trees are operands with operators between them, and so surely one whole expression.
fn is_plain_expression(trees: &[Tree]) -> bool {
    let mut wants_operand = true;
    let mut at = 0;
    while let Some(tree) = trees.get(at) {
        let is_operand = match tree.first().kind {
            TokenKind::Word => !is_keyword(tree.text()) || matches!(tree.text(), "true" | "false"),
            TokenKind::Punct | TokenKind::Lifetime | TokenKind::Doc => false,
            _ => !matches!(tree.text(), "$ty" | "$item" | "$vis" | "$meta" | "$pat" | "$stmt"),
        };
        let next = match (wants_operand, tree.text()) {
            (true, "-" | "!" | "*" | "&" | "$") | (false, "(" | "[" | "?") => Some(at + 1),
            (false, "!") if trees.group(at + 1).is_some() => Some(at + 2),
            (false, "::") if trees.text(at + 1) == "<" => angles_end(trees, at + 1),
            (false, "as") => type_end(trees, at + 1),
            (
                false,
                "+" | "-" | "*" | "/" | "%" | "^" | "&" | "|" | "<" | ">" | "=" | "!" | "." | "::",
            ) => {
                wants_operand = true;
                Some(at + operator_length(&trees[at..]))
            }
            (true, _) if is_operand => {
                wants_operand = false;
                Some(at + 1)
            }
            (_, _) => None,
        };
        let Some(next) = next else { return false };
        at = next;
    }
    !wants_operand
}
