//! The walk over a crate's trees, which settles attributes and hands on what names a file.

mod inlining;

use super::attributes::{self, PathAttribute, Presence};
use super::cfg::Features;
use super::context::{Contents, Context, InMacro, Part};
use super::extent;
use super::modules::Folder;
use super::splice::{is_item_start, place_at, splice_items};
use super::unfold::Unfolder;
use crate::base::Diagnostic;
use crate::bundle::krate::Crate;
use crate::bundle::sources::Sources;
use crate::bundle::syntax::{parse, Attribute, Group, Token, TokenKind, Tree, Trees, MAX_DEPTH};
use crate::bundle::tables::HashMap;
use std::ffi::OsStr;
use std::mem::take;
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Diagnostic>;

pub struct Expanded<'a> {
    pub root: Group<'a>,
    /// Whether the file, as written, would mean something else on a judge.
    pub needed_cargo: bool,
}

/// The text to use in place of a file's own, by the file's path.
pub type Stubs<'s> = HashMap<&'s OsStr, &'s str>;

/// Expands the crate whose root file is `path`, and holds `text`.
pub fn expand<'a>(
    sources: &mut Sources<'a>,
    krate: &'a Crate,
    path: &Path,
    text: &str,
    part: Part,
    stubs: &Stubs,
) -> Result<Expanded<'a>> {
    let mut root = parse(sources.add(path, text))?;
    let mut expander = Expander {
        sources,
        krate,
        part,
        stubs,
        features: Features::new(&krate.features),
        unfolder: Unfolder::default(),
        open_files: Vec::from_iter(path.canonicalize()),
        has_inlined: false,
    };
    let folder = Folder::beside(path);
    let context = Context {
        folder: &folder,
        contents: Contents::Items,
        in_macro: InMacro::No,
        may_be_off: false,
        depth: 0,
    };
    root.trees = expander.expand(root.trees, context)?;
    let needed_cargo = expander.has_inlined || expander.features.are_used;
    Ok(Expanded { root, needed_cargo })
}

struct Expander<'s, 'a> {
    stubs: &'s Stubs<'s>,
    sources: &'s mut Sources<'a>,
    krate: &'a Crate,
    part: Part,
    features: Features<'a>,
    unfolder: Unfolder<'a>,
    /// The files being inlined, outermost first, to tell a cycle.
    open_files: Vec<PathBuf>,
    has_inlined: bool,
}

/// The trees of one group, on their way from `input` to `out`.
#[derive(Default)]
struct Level<'a> {
    /// Groups are moved out of it, and leave their opening bracket for looking back.
    input: Vec<Tree<'a>>,
    at: usize,
    out: Vec<Tree<'a>>,
    /// The input before this place is under a `cfg` that is left to the judge.
    unsure_until: usize,
    /// Of the last attributes: their `path`s, and where in `out` they start.
    paths: Vec<PathAttribute>,
    attributes_start: usize,
    /// The space before what was dropped, for the next tree that is written.
    space: Option<&'a str>,
    /// The last keyword that declared something.
    declares: &'a str,
}

impl<'a> Expander<'_, 'a> {
    fn expand(&mut self, mut trees: Vec<Tree<'a>>, context: Context) -> Result<Vec<Tree<'a>>> {
        if context.depth > MAX_DEPTH && !trees.is_empty() {
            return Err(trees[0].first().error(&format!(
                "modules, includes and brackets nest past the limit of {MAX_DEPTH}"
            )));
        }
        let context = Context { depth: context.depth + 1, ..context };
        // Most groups change only further in, and are spared a copy.
        let may_change = |tree: &Tree| {
            matches!(tree.text(), "#" | "!" | "mod") || tree.first().kind == TokenKind::Doc
        };
        if !trees.iter().any(may_change) {
            let mut declares = "";
            for at in 0..trees.len() {
                self.expand_group(&mut trees, at, declares, context)?;
                declares = declared_after(trees.text(at), declares);
            }
            return Ok(trees);
        }
        let mut level =
            Level { out: Vec::with_capacity(trees.len()), input: trees, ..Level::default() };
        while level.at < level.input.len() {
            let may_be_off = context.may_be_off || level.at < level.unsure_until;
            let written = level.out.len();
            self.step(&mut level, Context { may_be_off, ..context })?;
            if let (Some(space), Some(next)) = (level.space, level.out.get_mut(written)) {
                self.move_space(space, next.first_mut());
                level.space = None;
            }
        }
        Ok(level.out)
    }

    /// Takes the next tree, or the few that belong together.
    fn step(&mut self, level: &mut Level<'a>, context: Context) -> Result<()> {
        let at = level.at;
        let rest = &level.input[at..];
        if let Some(attribute) = Attribute::starting(rest) {
            if context.in_macro == InMacro::No {
                return self.attributes(level, context);
            }
            if self.part == Part::Library && attributes::is_idle_doc(attribute, context.in_macro) {
                level.space = level.space.or(Some(rest[0].first().before));
                level.at += attribute.trees.len();
                return Ok(());
            }
        }
        if rest.text(0) == "mod" && level.input.text_before(at, 1) != "$" {
            return self.module(level, context);
        }
        if self.unfold(level, context)? || self.include(level, context)? {
            return Ok(());
        }
        self.expand_group(&mut level.input, at, level.declares, context)?;
        let stand_in = Tree::Leaf(level.input[at].first().clone());
        let tree = std::mem::replace(&mut level.input[at], stand_in);
        level.at += 1;
        level.declares = declared_after(tree.text(), level.declares);
        if matches!(tree.text(), ";" | "{" | "=") {
            level.paths.clear();
        }
        level.out.push(tree);
        Ok(())
    }

    /// Expands the inside of the tree at `at`, if it is a group.
    fn expand_group(
        &mut self,
        trees: &mut [Tree<'a>],
        at: usize,
        declares: &str,
        context: Context,
    ) -> Result<()> {
        if trees.group(at).is_none() {
            return Ok(());
        }
        let context = context.inside(trees, at, declares);
        let is_predicate = matches!(
            (trees.text_before(at, 2), trees.text_before(at, 1)),
            (_, "cfg" | "cfg_attr") | ("cfg", "!")
        );
        if let Tree::Group(group) = &mut trees[at] {
            group.trees = if is_predicate {
                self.features.pin(&group.trees)
            } else {
                self.expand(take(&mut group.trees), context)?
            };
        }
        Ok(())
    }

    fn attributes(&mut self, level: &mut Level<'a>, context: Context) -> Result<()> {
        let rest = &level.input[level.at..];
        let is_inner = Attribute::starting(rest).is_some_and(|first| first.is_inner);
        let settled = attributes::settle(rest, &mut self.features, self.part);
        if is_inner && settled.presence == Presence::Off && context.contents == Contents::Items {
            level.out = self.synthesise("#![cfg(any())]", rest[0].first())?;
            level.at = level.input.len();
            level.space = None;
            return Ok(());
        }
        if settled.presence != Presence::On {
            let end = if is_inner {
                None
            } else {
                extent::of(&level.input, level.at, settled.length, context.contents)
            };
            if let (Presence::Off, Some(end)) = (settled.presence, end) {
                level.at = end;
                level.paths.clear();
                return Ok(());
            }
            level.unsure_until = level.unsure_until.max(end.unwrap_or(level.input.len()));
        }
        let may_be_off = context.may_be_off || settled.presence != Presence::On;
        let kept = self.expand(
            settled.kept,
            Context { in_macro: InMacro::Arguments, may_be_off, ..context },
        )?;
        level.space = level.space.or(Some(rest[0].first().before));
        level.attributes_start = level.out.len();
        level.out.extend(kept);
        level.paths = settled.paths;
        level.at += settled.length;
        Ok(())
    }

    /// Returns whether the next trees were a call to unfold.
    fn unfold(&mut self, level: &mut Level<'a>, context: Context) -> Result<bool> {
        if context.in_macro != InMacro::No || context.contents != Contents::Items {
            return Ok(false);
        }
        let rest = &level.input[level.at..];
        self.unfolder.note_definition(rest, self.part);
        if !is_item_start(&level.out) {
            return Ok(false);
        }
        let Some((made, length)) = self.unfolder.unfold(rest)? else { return Ok(false) };
        splice_items(&self.expand(made, context)?, rest[0].first(), &mut level.out);
        level.at += length;
        Ok(true)
    }

    /// Trees for text that the bundler wrote, which errors will place at `origin`.
    fn synthesise(&mut self, text: &str, origin: &Token<'a>) -> Result<Vec<Tree<'a>>> {
        let mut trees = parse(self.sources.add(&origin.file.path, text))?.trees;
        place_at(origin, &mut trees);
        Ok(trees)
    }

    /// Puts `space` before the token in place of its own, and keeps the comments of both.
    fn move_space(&mut self, space: &'a str, token: &mut Token<'a>) {
        if std::ptr::eq(space, token.before) {
            return;
        }
        token.before = match token.before.trim_start() {
            "" => space,
            comments => self.sources.keep(format!("{space}{comments}")),
        };
    }
}

/// The last keyword that declared something, once `token` is past.
fn declared_after<'a>(token: &'a str, before: &'a str) -> &'a str {
    match token {
        "struct" | "enum" | "fn" => token,
        ";" | "{" | "=" => "",
        _ => before,
    }
}
