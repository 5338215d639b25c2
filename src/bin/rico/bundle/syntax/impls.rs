//! The parts of an `impl` header.

use super::{Path, TokenKind, Tree, Trees};

pub struct ImplHeader<'t, 'a> {
    /// The names of its own type and const parameters.
    pub parameters: Vec<&'a str>,
    /// Empty for an inherent impl.
    pub of_trait: &'t [Tree<'a>],
    pub self_type: &'t [Tree<'a>],
}

impl<'t, 'a> ImplHeader<'t, 'a> {
    /// Parses from the `impl`.
    pub fn of(trees: &'t [Tree<'a>]) -> Self {
        let (parameters, rest) = parameters(trees.tail(1));
        let end = rest.find_outside_angles(|at| matches!(rest.text(at), "{" | "where" | ";"));
        let rest = &rest[..end.unwrap_or(rest.len())];
        let binds_lifetime =
            |at: usize| rest.text(at + 1) == "<" && rest.text(at + 2).starts_with('\'');
        match rest.find_outside_angles(|at| rest.text(at) == "for" && !binds_lifetime(at)) {
            Some(at) => {
                ImplHeader { parameters, of_trait: &rest[..at], self_type: &rest[at + 1..] }
            }
            None => ImplHeader { parameters, of_trait: &[], self_type: rest },
        }
    }

    /// Parses from a `type`: an alias reads as an inherent impl on what it stands for.
    pub fn of_alias(trees: &'t [Tree<'a>]) -> Self {
        let (parameters, rest) = parameters(trees.tail(2));
        let equals = rest.find_outside_angles(|at| rest.text(at) == "=");
        ImplHeader {
            parameters,
            of_trait: &[],
            self_type: equals.map_or(&[], |at| &rest[at + 1..]),
        }
    }

    /// The generic arguments of the trait.
    pub fn trait_arguments(&self) -> Vec<&'t [Tree<'a>]> {
        self.of_trait.index_of("<").map_or(Vec::new(), |at| split_angles(&self.of_trait[at..]).0)
    }
}

/// The comma-separated parts of the `<...>` that `trees` may start with, and what follows it.
fn split_angles<'t, 'a>(trees: &'t [Tree<'a>]) -> (Vec<&'t [Tree<'a>]>, &'t [Tree<'a>]) {
    let mut parts = Vec::new();
    let mut rest = trees;
    let mut goes_on = trees.text(0) == "<";
    while goes_on {
        let inside = &rest[1..];
        let end = inside
            .find_outside_angles(|at| matches!(inside.text(at), "," | ">"))
            .unwrap_or(inside.len());
        parts.push(&inside[..end]);
        goes_on = inside.text(end) == ",";
        rest = inside.tail(end + usize::from(!goes_on));
    }
    (parts, rest)
}

/// The names in the `<...>` that `trees` may start with, and what follows it.
fn parameters<'t, 'a>(trees: &'t [Tree<'a>]) -> (Vec<&'a str>, &'t [Tree<'a>]) {
    let (parts, rest) = split_angles(trees);
    let name = |part: &&[Tree<'a>]| {
        (0..part.len())
            .filter_map(|at| part.word(at))
            .map(|word| word.name())
            .find(|&name| name != "const")
    };
    (parts.iter().filter_map(name).collect(), rest)
}

/// The path that a type starts with, looking through references and `dyn`: `Vec` in `&Vec<T>`.
pub fn outermost_path<'t, 'a>(trees: &'t [Tree<'a>]) -> Option<Path<'t, 'a>> {
    let is_prefix = |tree: &Tree| {
        matches!(tree.text(), "&" | "mut" | "dyn" | "!") || tree.first().kind == TokenKind::Lifetime
    };
    Path::starting(&trees[trees.iter().position(|tree| !is_prefix(tree))?..])
}
