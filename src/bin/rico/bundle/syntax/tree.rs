//! Tokens grouped by their brackets.

use super::lexer::Lexer;
use super::token::{Token, TokenKind};
use crate::base::Diagnostic;
use crate::bundle::sources::SourceFile;
use std::sync::Arc;

/// How deep brackets, modules and includes may nest, all together.
pub const MAX_DEPTH: usize = 512;

#[derive(Clone, Debug)]
pub enum Tree<'a> {
    Leaf(Token<'a>),
    Group(Box<Group<'a>>),
}

#[derive(Clone, Debug)]
pub struct Group<'a> {
    pub open: Token<'a>,
    pub trees: Vec<Tree<'a>>,
    pub close: Token<'a>,
}

/// A file as one group, which has no brackets: both its ends are `End`.
pub fn parse(file: &Arc<SourceFile>) -> Result<Group<'_>, Diagnostic> {
    let mut lexer = Lexer::new(file);
    // Each open bracket, and where its trees start.
    let mut unclosed: Vec<(Token, usize)> = Vec::new();
    let mut trees = Vec::new();
    loop {
        let token = lexer.token()?;
        match token.kind {
            TokenKind::Open => {
                if unclosed.len() == MAX_DEPTH {
                    return Err(
                        token.error(&format!("brackets nest past the limit of {MAX_DEPTH}"))
                    );
                }
                unclosed.push((token, trees.len()));
            }
            TokenKind::Close | TokenKind::End => {
                let Some((open, start)) = unclosed.pop() else {
                    if token.kind == TokenKind::Close {
                        return Err(token.error(&format!("this `{}` closes nothing", token.text)));
                    }
                    let mut open = token.made(TokenKind::End, "");
                    open.offset = 0;
                    return Ok(Group { open, trees, close: token });
                };
                if !matches!((open.text, token.text), ("(", ")") | ("[", "]") | ("{", "}")) {
                    return Err(open.error(&format!("this `{}` is never closed", open.text)));
                }
                let inside = take_tail(&mut trees, start);
                trees.push(Tree::group(open, inside, token));
            }
            _ => trees.push(Tree::Leaf(token)),
        }
    }
}

/// As `split_off`, but it copies the shorter part, so that a huge table is never in memory twice.
fn take_tail<T>(items: &mut Vec<T>, start: usize) -> Vec<T> {
    if items.len() - start <= start.max(1 << 10) {
        return items.drain(start..).collect();
    }
    let head = items.drain(..start).collect();
    let mut tail = std::mem::replace(items, head);
    tail.shrink_to_fit();
    tail
}

impl<'a> Tree<'a> {
    pub fn group(open: Token<'a>, trees: Vec<Tree<'a>>, close: Token<'a>) -> Self {
        Tree::Group(Box::new(Group { open, trees, close }))
    }

    /// The token itself, or the opening bracket.
    pub fn first(&self) -> &Token<'a> {
        match self {
            Tree::Leaf(token) => token,
            Tree::Group(group) => &group.open,
        }
    }

    pub fn first_mut(&mut self) -> &mut Token<'a> {
        match self {
            Tree::Leaf(token) => token,
            Tree::Group(group) => &mut group.open,
        }
    }

    pub fn last(&self) -> &Token<'a> {
        match self {
            Tree::Leaf(token) => token,
            Tree::Group(group) => &group.close,
        }
    }

    pub fn text(&self) -> &'a str {
        self.first().text
    }
}

/// Looking ahead and behind without minding the ends.
pub trait Trees<'a> {
    /// The token's text, a group's opening bracket, or nothing past the end.
    fn text(&self, at: usize) -> &'a str;
    /// The same for the tree `back` places before `at`.
    fn text_before(&self, at: usize, back: usize) -> &'a str;
    fn word(&self, at: usize) -> Option<&Token<'a>>;
    fn group(&self, at: usize) -> Option<&Group<'a>>;
    /// What is inside the group, if there is one.
    fn inside(&self, at: usize) -> &[Tree<'a>];
    fn tail(&self, at: usize) -> &[Tree<'a>];
    fn index_of(&self, text: &str) -> Option<usize>;
    /// The first place outside angle brackets that is `wanted`. Sound where only types can stand.
    fn find_outside_angles(&self, wanted: impl Fn(usize) -> bool) -> Option<usize>;
}

impl<'a> Trees<'a> for [Tree<'a>] {
    fn text(&self, at: usize) -> &'a str {
        self.get(at).map_or("", Tree::text)
    }

    fn text_before(&self, at: usize, back: usize) -> &'a str {
        at.checked_sub(back).map_or("", |at| self.text(at))
    }

    fn word(&self, at: usize) -> Option<&Token<'a>> {
        self.get(at).map(Tree::first).filter(|token| token.kind == TokenKind::Word)
    }

    fn group(&self, at: usize) -> Option<&Group<'a>> {
        match self.get(at)? {
            Tree::Leaf(_) => None,
            Tree::Group(group) => Some(group),
        }
    }

    fn inside(&self, at: usize) -> &[Tree<'a>] {
        self.group(at).map_or(&[], |group| &group.trees)
    }

    fn tail(&self, at: usize) -> &[Tree<'a>] {
        &self[at.min(self.len())..]
    }

    fn index_of(&self, text: &str) -> Option<usize> {
        self.iter().position(|tree| tree.text() == text)
    }

    fn find_outside_angles(&self, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let mut depth = 0usize;
        (0..self.len()).find(|&at| {
            let is_found = depth == 0 && wanted(at);
            match self.text(at) {
                "<" => depth += 1,
                ">" => depth = depth.saturating_sub(1),
                _ => {}
            }
            is_found
        })
    }
}

pub fn split_commas<'t, 'a>(trees: &'t [Tree<'a>]) -> impl Iterator<Item = &'t [Tree<'a>]> {
    trees.split(|tree| tree.text() == ",").filter(|part| !part.is_empty())
}

/// Visits every tree at any depth, as its siblings and its place among them.
pub fn walk<'t, 'a>(trees: &'t [Tree<'a>], visit: &mut impl FnMut(&'t [Tree<'a>], usize)) {
    for at in 0..trees.len() {
        visit(trees, at);
        walk(trees.inside(at), visit);
    }
}

/// A short run of trees as text on one line.
pub fn text_of(trees: &[Tree]) -> String {
    let text = |tree: &Tree| {
        let space = if tree.first().before.is_empty() { "" } else { " " };
        match tree {
            Tree::Leaf(token) => format!("{space}{}", token.text),
            Tree::Group(group) => {
                format!("{space}{}{}{}", group.open.text, text_of(&group.trees), group.close.text)
            }
        }
    };
    trees.iter().map(text).collect::<String>().trim_start().into()
}
