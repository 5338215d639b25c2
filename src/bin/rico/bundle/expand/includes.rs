//! The macros that read what a judge lacks: the crate's files, and cargo's variables.

use super::splice::{is_item_start, splice_items};
use super::{modules::Folder, Context, Expander, Holds, InMacro};
use crate::bundle::syntax::{literal::string_value, split_commas};
use crate::bundle::syntax::{Group, Path, Token, TokenKind, Tree, Trees};

impl<'a> Expander<'_, 'a> {
    /// If `trees` starts with such a call, writes its result and returns how many trees it was.
    pub(super) fn include(
        &mut self,
        trees: &[Tree<'a>],
        out: &mut Vec<Tree<'a>>,
        context: Context,
    ) -> Result<Option<usize>, String> {
        let start = usize::from(trees.text(0) == "::");
        let is_name = |text| matches!(text, "include" | "include_str" | "include_bytes" | "env");
        let is_from_std =
            matches!(trees.text(start), "std" | "core") && is_name(trees.text(start + 2));
        if !(is_from_std || is_name(trees.text(0)))
            || matches!(out.text_before(out.len(), 1), "$" | "::")
        {
            return Ok(None);
        }
        let Some(path) = Path::starting(trees).filter(|path| path.is_macro_call(trees)) else {
            return Ok(None);
        };
        let (first, length) = (trees[0].first(), path.length() + 2);
        let token = |kind, text| Token {
            before: first.before,
            after: trees[length - 1].last().after,
            ..first.made(kind, text)
        };
        let argument = split_commas(trees.inside(length - 1))
            .next()
            .and_then(|argument| self.constant(argument));
        let file = argument.as_ref().map(|name| first.file.path.with_file_name(name));
        let literal = match (path.last_name(), file) {
            ("env", _) => match argument.and_then(|name| self.krate.variable(&name)) {
                Some(value) => Ok(format!("{value:?}")),
                None => return Ok(None),
            },
            (_, None) => {
                Err("only a literal path, or `concat!` and `env!` of literals, can be inlined"
                    .into())
            }
            ("include_str", Some(file)) => {
                self.sources.read_text(&file).map(|text| format!("{text:?}"))
            }
            ("include_bytes", Some(file)) => {
                self.sources.read(&file).map(|bytes| format!("b\"{}\"", bytes.escape_ascii()))
            }
            (_, Some(file)) if !file.exists() => {
                Err(format!("there is no {} to include", self.sources.name_of(&file)))
            }
            (_, Some(file)) => {
                let folder = Folder::beside(&file);
                let included = self.load(&file, first, Context { folder: &folder, ..context })?;
                let ends_statement = trees.text(length) == ";";
                let is_items = context.holds == Holds::Items
                    && (ends_statement || trees.text(length - 1) == "{")
                    && is_item_start(out);
                if is_items {
                    splice_items(&included.trees, first, out);
                } else {
                    out.push(parenthesised(included, token(TokenKind::Open, "(")));
                }
                return Ok(Some(length + usize::from(is_items && ends_statement)));
            }
        };
        self.needed_cargo = true;
        match literal {
            Ok(text) => out.push(Tree::Leaf(token(TokenKind::Text, self.sources.keep(text)))),
            Err(_) if context.may_be_off => return Ok(None),
            Err(cause) if context.in_macro == InMacro::No => return Err(first.error(&cause)),
            Err(cause) => out.push(Tree::Leaf(token(TokenKind::Fault, self.sources.keep(cause)))),
        }
        Ok(Some(length))
    }

    fn constant(&self, trees: &[Tree]) -> Option<String> {
        let mut arguments = split_commas(trees.inside(trees.len() - 1));
        match trees.text_before(trees.len(), 3) {
            "concat" => arguments.map(|part| self.constant(part)).collect(),
            "env" => self.krate.variable(&self.constant(arguments.next()?)?),
            _ if trees.len() == 1 => string_value(trees.text(0)),
            _ => None,
        }
    }
}

fn parenthesised<'a>(included: Group<'a>, open: Token<'a>) -> Tree<'a> {
    let close = Token { after: open.after, ..open.made(TokenKind::Close, ")") };
    Tree::group(Token { after: "", ..open }, included.trees, close)
}
