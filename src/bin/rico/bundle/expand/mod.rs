//! A crate as one tree: modules and includes inlined, `cfg` settled, tests and library docs gone.

mod attributes;
mod cfg;
mod extent;
mod includes;
mod modules;
mod splice;
mod unfold;

use super::sources::Sources;
use super::syntax::{
    is_keyword, parse, Attribute, Group, Token, TokenKind, Tree, Trees, MAX_DEPTH,
};
use super::Crate;
use attributes::Settled;
use modules::Folder;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct Expanded<'a> {
    pub root: Group<'a>,
    /// Whether the file, as written, would mean something else on a judge.
    pub needed_cargo: bool,
}

pub fn expand<'a>(
    sources: &mut Sources<'a>,
    krate: &'a Crate,
    path: &Path,
    text: &str,
    is_library: bool,
) -> Result<Expanded<'a>, String> {
    let root = parse(sources.add(path, text))?;
    let open_files = Vec::from_iter(path.canonicalize());
    let mut expander = Expander {
        sources,
        krate,
        is_library,
        open_files,
        needed_cargo: false,
        unfolded: HashMap::new(),
        unfolded_size: 0,
    };
    let folder = Folder::beside(path);
    let context = Context {
        folder: &folder,
        holds: Holds::Items,
        in_macro: InMacro::No,
        may_be_off: false,
        depth: 0,
    };
    let trees = expander.expand(&root.trees, context)?;
    Ok(Expanded { root: Group { trees, ..root }, needed_cargo: expander.needed_cargo })
}

struct Expander<'s, 'a> {
    sources: &'s mut Sources<'a>,
    krate: &'a Crate,
    is_library: bool,
    /// The files being inlined, outermost first, to tell a cycle.
    open_files: Vec<PathBuf>,
    needed_cargo: bool,
    /// The rules of the macros whose calls are unfolded here, and how many trees those have made.
    unfolded: HashMap<&'a str, Vec<Tree<'a>>>,
    unfolded_size: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Items,
    /// Fields, variants or parameters, where `<` is always a bracket.
    Types,
    Code,
}

#[derive(Clone, Copy, PartialEq)]
enum InMacro {
    No,
    Definition,
    Arguments,
}

#[derive(Clone, Copy)]
struct Context<'f> {
    folder: &'f Folder,
    holds: Holds,
    in_macro: InMacro,
    /// Under a `cfg` that only the judge's compiler can settle, where a file may rightly be absent.
    may_be_off: bool,
    depth: usize,
}

impl<'a> Expander<'_, 'a> {
    fn expand(&mut self, trees: &[Tree<'a>], context: Context) -> Result<Vec<Tree<'a>>, String> {
        if let Some(tree) = trees.first().filter(|_| context.depth > MAX_DEPTH) {
            return Err(tree.first().error(&format!(
                "modules, includes and brackets nest past the limit of {MAX_DEPTH}"
            )));
        }
        let mut out = Vec::with_capacity(trees.len());
        let mut outer = Context { depth: context.depth + 1, ..context };
        let (mut at, mut doubt_ends) = (0, 0);
        let mut settled = Settled::default();
        // The space before attributes that were dropped, for what they were on.
        let mut space = None;
        let mut declares = "";
        while at < trees.len() {
            let context = Context { may_be_off: outer.may_be_off || at < doubt_ends, ..outer };
            let (rest, written) = (&trees[at..], out.len());
            let attribute = Attribute::starting(rest).filter(|_| context.in_macro == InMacro::No);
            if let Some(attribute) = attribute {
                let length;
                (settled, length) = self.settle(rest, written, context)?;
                let extent = || extent::of(trees, at, length, context.holds);
                match settled.is_on {
                    Some(false) if attribute.is_inner && context.holds == Holds::Items => {
                        return self.made("#![cfg(any())]", rest[0].first());
                    }
                    Some(true) => {}
                    _ if attribute.is_inner => outer.may_be_off = true,
                    is_on => match extent() {
                        Some(end) if is_on == Some(false) => {
                            at = end;
                            settled = Settled::default();
                            continue;
                        }
                        end => doubt_ends = doubt_ends.max(end.unwrap_or(trees.len())),
                    },
                }
                space = space.or(Some(rest[0].first().before));
                out.append(&mut settled.kept);
                at += length;
            } else if rest.text(0) == "mod" && trees.text_before(at, 1) != "$" {
                at += self.module(rest, std::mem::take(&mut settled), &mut out, context)?;
            } else if let Some(length) = self.unfold(rest, &mut out, context)? {
                at += length;
            } else if let Some(length) = self.include(rest, &mut out, context)? {
                at += length;
            } else {
                match &trees[at] {
                    Tree::Leaf(token) if self.is_dropped_doc(token, context) => {
                        space = space.or(Some(token.before))
                    }
                    Tree::Leaf(token) => out.push(Tree::Leaf(*token)),
                    Tree::Group(group) => {
                        let inner = Context {
                            holds: holds(declares, group, context.holds),
                            in_macro: in_macro(trees, at, context.in_macro),
                            ..context
                        };
                        let inside = match (trees.text_before(at, 2), trees.text_before(at, 1)) {
                            (_, "cfg" | "cfg_attr") | ("cfg", "!") => {
                                self.pin_features(&group.trees)
                            }
                            _ => self.expand(&group.trees, inner)?,
                        };
                        out.push(Tree::group(group.open, inside, group.close));
                    }
                }
                match rest.text(0) {
                    "struct" | "enum" | "fn" => declares = rest.text(0),
                    ";" | "{" | "=" => (declares, settled) = ("", Settled::default()),
                    _ => {}
                }
                at += 1;
            }
            if let Some(next) = out.get_mut(written).filter(|_| space.is_some()) {
                self.move_space(space.take().unwrap_or_default(), next.first_mut());
            }
        }
        Ok(out)
    }

    /// A macro's arguments keep their docs, since its rules may ask for them.
    fn is_dropped_doc(&self, token: &Token, context: Context) -> bool {
        token.kind == TokenKind::Doc && self.is_library && context.in_macro == InMacro::Definition
    }

    /// Trees for text that the bundler wrote, which errors will place at `origin`.
    fn made(&mut self, text: &str, origin: &Token<'a>) -> Result<Vec<Tree<'a>>, String> {
        fn place<'a>(trees: &mut [Tree<'a>], origin: &Token<'a>) {
            for tree in trees {
                let token = tree.first_mut();
                (token.file, token.offset) = (origin.file, origin.offset);
                if let Tree::Group(group) = tree {
                    (group.close.file, group.close.offset) = (origin.file, origin.offset);
                    place(&mut group.trees, origin);
                }
            }
        }
        let mut trees = parse(self.sources.add(&origin.file.path, text))?.trees;
        place(&mut trees, origin);
        Ok(trees)
    }

    /// Puts `space` before the token in place of its own, and keeps the comments of both.
    fn move_space(&mut self, space: &'a str, token: &mut Token<'a>) {
        token.before = match token.before.trim_start() {
            _ if std::ptr::eq(space, token.before) => space,
            "" => space,
            comments => self.sources.keep(format!("{space}{comments}")),
        };
    }
}

/// What a group holds, given the last keyword that declared something, and what is around it.
fn holds(declares: &str, group: &Group, around: Holds) -> Holds {
    match (declares, group.open.text) {
        (_, "[") => Holds::Code,
        ("struct" | "enum", _) | ("fn", "(") => Holds::Types,
        _ if around == Holds::Types && group.open.text == "{" => Holds::Types,
        _ => Holds::Code,
    }
}

fn in_macro(trees: &[Tree], group: usize, around: InMacro) -> InMacro {
    let follows_name =
        group >= 2 && trees.word(group - 2).is_some_and(|word| !is_keyword(word.text));
    if trees.text_before(group, 1) == "!" && follows_name {
        InMacro::Arguments
    } else if trees.text_before(group, 3) == "macro_rules" && around == InMacro::No {
        InMacro::Definition
    } else {
        around
    }
}
