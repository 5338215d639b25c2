//! Putting the file of a module or an include in the place that names it.

use super::{Expander, Level, Result};
use crate::bundle::expand::context::{Contents, Context, InMacro, Part};
use crate::bundle::expand::includes::{self, Included};
use crate::bundle::expand::modules::{is_named_by_variable, Folder};
use crate::bundle::expand::splice::{is_item_start, splice_items};
use crate::bundle::syntax::{parse, Group, Token, TokenKind, Tree, Trees};
use std::mem::take;
use std::path::Path;

impl<'a> Expander<'_, 'a> {
    pub(super) fn module(&mut self, level: &mut Level<'a>, context: Context) -> Result<()> {
        let paths = take(&mut level.paths);
        let trees = &mut level.input[level.at..];
        let context = Context { contents: Contents::Items, ..context };
        let (Some(name), "{" | ";") = (trees.word(1).cloned(), trees.text(2)) else {
            let mut keyword = trees[0].first().clone();
            // The solution's macros stay even when every call of them has been unfolded.
            if self.part == Part::Library && is_named_by_variable(trees) {
                keyword = keyword.made(
                    TokenKind::Fault,
                    "the file of this module cannot be inlined where its macro is called",
                );
            }
            level.out.push(Tree::Leaf(keyword));
            level.at += 1;
            return Ok(());
        };
        level.at += 3;
        if let Tree::Group(body) = &mut trees[2] {
            let folder = context
                .folder
                .of_inline(name.name(), paths.first().map(|first| first.path.as_str()));
            let inside =
                self.expand(take(&mut body.trees), Context { folder: &folder, ..context })?;
            let body = Tree::group(body.open.clone(), inside, body.close.clone());
            level.out.extend([trees[0].clone(), trees[1].clone(), body]);
            return Ok(());
        }
        let trees = &level.input[level.at - 3..];
        // Each `cfg_attr(.., path = ..)` that is left to the judge gets a module of its own.
        let attributes =
            if paths.is_empty() { Vec::new() } else { level.out.split_off(level.attributes_start) };
        let choices = paths.iter().map(|own| (own.predicate.as_deref(), Some(own.path.as_str())));
        let mut earlier: Vec<&str> = Vec::new();
        for (predicate, path) in choices.chain([(None, None)]) {
            let is_conditional = predicate.is_some() || !earlier.is_empty();
            if is_conditional {
                let guard = format!(
                    "\n#[cfg(all({}, not(any({}))))]",
                    predicate.unwrap_or("all()"),
                    earlier.join(", ")
                );
                level.out.extend(self.synthesise(&guard, trees[0].first())?);
            }
            let context = Context { may_be_off: context.may_be_off || is_conditional, ..context };
            let body = self.read_module(&name, path, trees[2].first().clone(), context)?;
            level.out.extend(attributes.iter().chain(&trees[..2]).cloned().chain([body]));
            let Some(predicate) = predicate else { break };
            earlier.push(predicate);
        }
        Ok(())
    }

    /// The module's file in braces, to stand in place of the semicolon.
    fn read_module(
        &mut self,
        name: &Token<'a>,
        path: Option<&str>,
        semicolon: Token<'a>,
        context: Context,
    ) -> Result<Tree<'a>> {
        let (file, folder) = match context.folder.locate(name.name(), path, self.sources) {
            Ok(found) => found,
            // A macro may read `mod name;` in a way of its own.
            Err(_) if context.in_macro != InMacro::No => return Ok(Tree::Leaf(semicolon)),
            Err(cause) if context.may_be_off => {
                return Ok(self
                    .synthesise(&format!(" {{ compile_error!({cause:?}); }}"), name)?
                    .remove(0))
            }
            Err(cause) => return Err(name.error(&cause)),
        };
        let Group { trees, close, .. } =
            self.load(&file, &semicolon, Context { folder: &folder, ..context })?;
        let after = self.sources.keep(format!("{}\n", semicolon.after));
        let before = self.sources.keep(format!("{}\n", close.before.trim_end()));
        Ok(Tree::group(
            semicolon.made(TokenKind::Open, "{").spaced(" ", after),
            trees,
            close.made(TokenKind::Close, "}").spaced(before, ""),
        ))
    }

    /// Returns whether the next trees were a call of `include!` or its kin, and are inlined.
    pub(super) fn include(&mut self, level: &mut Level<'a>, context: Context) -> Result<bool> {
        let rest = &level.input[level.at..];
        if matches!(level.out.text_before(level.out.len(), 1), "$" | "::") {
            return Ok(false);
        }
        let Some((included, mut length)) = includes::read(rest, self.krate, self.sources) else {
            return Ok(false);
        };
        self.has_inlined = true;
        let first = rest[0].first();
        let after = rest[length - 1].last().after;
        let token = |kind, text| Tree::Leaf(first.made(kind, text).spaced(first.before, after));
        match included {
            Included::Literal(text) => {
                level.out.push(token(TokenKind::Text, self.sources.keep(text)))
            }
            Included::Fault(_) if context.may_be_off => return Ok(false),
            Included::Fault(cause) if context.in_macro == InMacro::No => {
                return Err(first.error(&cause))
            }
            Included::Fault(cause) => {
                level.out.push(token(TokenKind::Fault, self.sources.keep(cause)))
            }
            Included::Code(file) => {
                let folder = Folder::beside(&file);
                let trees = self.load(&file, first, Context { folder: &folder, ..context })?.trees;
                let has_semicolon = rest.text(length) == ";";
                let is_item = has_semicolon || rest.text(length - 1) == "{";
                if context.contents == Contents::Items && is_item && is_item_start(&level.out) {
                    splice_items(&trees, first, &mut level.out);
                    length += usize::from(has_semicolon);
                } else {
                    let open = first.made(TokenKind::Open, "(").spaced(first.before, "");
                    level.out.push(Tree::group(
                        open,
                        trees,
                        first.made(TokenKind::Close, ")").spaced("", after),
                    ));
                }
            }
        }
        level.at += length;
        Ok(true)
    }

    /// The expanded trees of a file that `asker` names.
    fn load(&mut self, file: &Path, asker: &Token, context: Context) -> Result<Group<'a>> {
        if let Some(stub) = self.stubs.get(file.as_os_str()) {
            self.sources.files_wanted.push(file.into());
            let mut root = parse(self.sources.add(file, stub))?;
            root.trees = self.expand(root.trees, context)?;
            return Ok(root);
        }
        let text = self.sources.read_text(file).map_err(|fault| asker.error(&fault.to_string()))?;
        let identity = file.canonicalize().unwrap_or_else(|_| file.into());
        if self.open_files.contains(&identity) {
            let name = self.sources.name_of(file);
            return Err(
                asker.error(&format!("{name} includes itself: a cycle of modules or includes"))
            );
        }
        self.has_inlined = true;
        let mut root = parse(self.sources.add(file, &text))?;
        self.open_files.push(identity);
        root.trees = self.expand(root.trees, context)?;
        self.open_files.pop();
        Ok(root)
    }
}
