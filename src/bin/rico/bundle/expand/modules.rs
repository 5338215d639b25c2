//! `mod name;` becomes `mod name { ... }`, with the file found by rustc's rules.

use super::{attributes::Settled, Context, Expander, Holds, InMacro};
use crate::bundle::syntax::{parse, Group, Token, TokenKind, Tree, Trees};
use std::path::{Path, PathBuf};

/// Where a module's children are.
pub struct Folder {
    /// What `#[path]` is relative to.
    base: PathBuf,
    /// Where `mod name;` looks: `base`, or for a file `a.rs` the folder `a` in it.
    children: PathBuf,
}

impl Folder {
    fn at(folder: PathBuf) -> Self {
        Folder { base: folder.clone(), children: folder }
    }

    pub fn beside(file: &Path) -> Self {
        Folder::at(file.parent().unwrap_or(file).into())
    }
}

impl<'a> Expander<'_, 'a> {
    /// Writes the module that `trees` starts with, from its `mod`, and returns how many trees it was.
    pub(super) fn module(
        &mut self,
        trees: &[Tree<'a>],
        settled: Settled,
        out: &mut Vec<Tree<'a>>,
        context: Context,
    ) -> Result<usize, String> {
        let keyword = trees[0].first();
        let context = Context { holds: Holds::Items, ..context };
        let (Some(name), "{" | ";") = (trees.word(1), trees.text(2)) else {
            let cause = "the file of this module cannot be inlined where its macro is called";
            // The solution's macros stay even when every call of them has been unfolded.
            let is_by_macro = self.is_library && is_named_by_variable(trees);
            out.push(Tree::Leaf(if is_by_macro {
                keyword.made(TokenKind::Fault, cause)
            } else {
                *keyword
            }));
            return Ok(1);
        };
        if let Some(body) = trees.group(2) {
            let folder = Folder::at(match settled.paths.first() {
                Some((_, path)) => context.folder.base.join(path),
                None => context.folder.children.join(name.name()),
            });
            let inside = self.expand(&body.trees, Context { folder: &folder, ..context })?;
            out.extend([
                trees[0].clone(),
                trees[1].clone(),
                Tree::group(body.open, inside, body.close),
            ]);
            return Ok(3);
        }
        // Each `cfg_attr(.., path = ..)` that is left to the judge gets a module of its own.
        let head = if settled.paths.is_empty() { Vec::new() } else { out.split_off(settled.start) };
        let mut earlier: Vec<&str> = Vec::new();
        for (predicate, path) in settled
            .paths
            .iter()
            .map(|(when, path)| (when.as_deref(), Some(path)))
            .chain([(None, None)])
        {
            let is_conditional = predicate.is_some() || !earlier.is_empty();
            if is_conditional {
                let guard = format!(
                    "\n#[cfg(all({}, not(any({}))))]",
                    predicate.unwrap_or("all()"),
                    earlier.join(", ")
                );
                out.extend(self.made(&guard, keyword)?);
            }
            let context = Context { may_be_off: context.may_be_off || is_conditional, ..context };
            let body = match self.locate(name, path, context.folder) {
                Ok((file, folder)) => {
                    self.inline(&file, trees[2].first(), Context { folder: &folder, ..context })?
                }
                // A macro may read `mod name;` in a way of its own.
                Err(_) if context.in_macro != InMacro::No => trees[2].clone(),
                Err(cause) if context.may_be_off => {
                    self.made(&format!(" {{ compile_error!({cause:?}); }}"), name)?.remove(0)
                }
                Err(cause) => return Err(name.error(&cause)),
            };
            out.extend(head.iter().chain(&trees[..2]).cloned().chain([body]));
            let Some(predicate) = predicate else { break };
            earlier.push(predicate);
        }
        Ok(3)
    }

    fn locate(
        &self,
        name: &Token,
        path: Option<&String>,
        folder: &Folder,
    ) -> Result<(PathBuf, Folder), String> {
        let name = name.name();
        let shown = |path: &Path| self.sources.name_of(path);
        if let Some(file) = path.map(|path| folder.base.join(path)) {
            return match file.exists() {
                true => Ok((file.clone(), Folder::beside(&file))),
                false => Err(format!("module `{name}` is missing: there is no {}", shown(&file))),
            };
        }
        let children = folder.children.join(name);
        let (flat, nested) = (folder.children.join(format!("{name}.rs")), children.join("mod.rs"));
        match (flat.exists(), nested.exists()) {
            (true, false) => Ok((flat, Folder { base: folder.children.clone(), children })),
            (false, true) => Ok((nested, Folder::at(children))),
            (true, true) => Err(format!(
                "module `{name}` has two files: {} and {}",
                shown(&flat),
                shown(&nested)
            )),
            (false, false) => Err(format!(
                "module `{name}` is missing: there is no {} or {}",
                shown(&flat),
                shown(&nested)
            )),
        }
    }

    /// The file in braces, to stand in place of the semicolon.
    fn inline(
        &mut self,
        file: &Path,
        semicolon: &Token<'a>,
        context: Context,
    ) -> Result<Tree<'a>, String> {
        let Group { trees, close, .. } = self.load(file, semicolon, context)?;
        let after = self.sources.keep(format!("{}\n", semicolon.after));
        let open = Token { before: " ", after, ..semicolon.made(TokenKind::Open, "{") };
        let before = self.sources.keep(format!("{}\n", close.before.trim_end()));
        Ok(Tree::group(open, trees, Token { before, ..close.made(TokenKind::Close, "}") }))
    }

    /// The expanded trees of a file that `asker` names.
    pub(super) fn load(
        &mut self,
        file: &Path,
        asker: &Token,
        context: Context,
    ) -> Result<Group<'a>, String> {
        let text = self.sources.read_text(file).map_err(|cause| asker.error(&cause))?;
        let identity = file.canonicalize().unwrap_or_else(|_| file.into());
        if self.open_files.contains(&identity) {
            let name = self.sources.name_of(file);
            return Err(
                asker.error(&format!("{name} includes itself: a cycle of modules or includes"))
            );
        }
        self.needed_cargo = true;
        let root = parse(self.sources.add(file, &text))?;
        self.open_files.push(identity);
        let trees = self.expand(&root.trees, context)?;
        self.open_files.pop();
        Ok(Group { trees, ..root })
    }
}

/// Whether the `mod` that `trees` starts with is a macro's `mod $name;`.
pub(super) fn is_named_by_variable(trees: &[Tree]) -> bool {
    (trees.text(1), trees.text(3)) == ("$", ";")
}
