//! What a `use` declaration imports.

use super::{split_commas, Group, Path, Tree, Trees};

/// One name or glob.
#[derive(Clone, Default)]
pub struct Import<'t, 'a> {
    pub path: Path<'t, 'a>,
    /// The name it makes, or `*` for a glob.
    pub name: &'a str,
}

pub enum UseTree<'t, 'a> {
    One(Import<'t, 'a>),
    /// Braces, and each of the parts in them.
    Many(&'t Group<'a>, Vec<UseTree<'t, 'a>>),
}

impl<'t, 'a> UseTree<'t, 'a> {
    /// Parses a declaration from its `use`. `None` if it is malformed, or has macro variables.
    pub fn of(declaration: &'t [Tree<'a>]) -> Option<Self> {
        Self::parse(declaration.get(1..declaration.index_of(";")?)?, Path::default())
    }

    fn parse(trees: &'t [Tree<'a>], mut path: Path<'t, 'a>) -> Option<Self> {
        let mut at = 0;
        if let Some(own) = Path::starting(trees) {
            at = own.length();
            path.lead = path.lead.or(own.lead);
            path.segments.extend(own.segments);
        } else if trees.text(0) == "::" {
            path.lead = Some(trees[0].first());
        }
        at += usize::from(trees.text(at) == "::");
        if trees.text(0) == "self" && at == 1 && path.segments.len() > 1 {
            path.segments.pop();
        }
        let name = match trees.text(at) {
            "{" => {
                let parts =
                    split_commas(trees.inside(at)).map(|part| Self::parse(part, path.clone()));
                return Some(UseTree::Many(trees.group(at)?, parts.collect::<Option<_>>()?));
            }
            "*" => "*",
            "as" => trees.word(at + 1)?.name(),
            "" => path.last_name(),
            _ => return None,
        };
        (!path.segments.is_empty()).then_some(UseTree::One(Import { path, name }))
    }

    /// The imports of a declaration, from its `use`. None if [`UseTree::of`] finds no tree.
    pub fn imports_of(declaration: &'t [Tree<'a>]) -> Vec<Import<'t, 'a>> {
        Self::of(declaration).map_or(Vec::new(), Self::imports)
    }

    pub fn imports(self) -> Vec<Import<'t, 'a>> {
        match self {
            UseTree::One(import) => vec![import],
            UseTree::Many(_, parts) => parts.into_iter().flat_map(UseTree::imports).collect(),
        }
    }
}
