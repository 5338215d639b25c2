//! A token, with the white space and comments around it.

use crate::base::{Diagnostic, Place};
use crate::bundle::sources::SourceFile;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Lifetime,
    /// A string literal of any form.
    Text,
    /// A number or a character.
    Literal,
    /// One character, or `::`, `->` or `=>`.
    Punct,
    Open,
    Close,
    /// A doc comment, which is an attribute and so a token.
    Doc,
    /// The end of a file, which carries its last comments.
    End,
    /// What cannot be bundled. Its text says why, and is an error if it reaches the paste.
    Fault,
    /// The unseen brackets around what a macro variable stood for. The text is its kind, as in `$ty`.
    Fragment,
}

/// All of a token but its place. Tokens that read alike share one, which keeps large tables small.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub kind: TokenKind,
    pub before: &'a str,
    pub text: &'a str,
    /// A comment that ends the line. It goes where its token goes.
    pub after: &'a str,
    pub file: &'a Arc<SourceFile>,
}

/// It has the fields of its [`Lexeme`], and changing one changes this token alone.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub lexeme: Rc<Lexeme<'a>>,
    pub offset: usize,
}

impl<'a> Deref for Token<'a> {
    type Target = Lexeme<'a>;

    fn deref(&self) -> &Lexeme<'a> {
        &self.lexeme
    }
}

impl DerefMut for Token<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        Rc::make_mut(&mut self.lexeme)
    }
}

impl<'a> Token<'a> {
    /// A name without the `r#` of a raw identifier.
    pub fn name(&self) -> &'a str {
        self.text.strip_prefix("r#").unwrap_or(self.text)
    }

    /// A bare token that errors will place where this one is.
    pub fn made(&self, kind: TokenKind, text: &'a str) -> Self {
        let lexeme = Lexeme { kind, text, before: "", after: "", file: self.file };
        Token { lexeme: Rc::new(lexeme), offset: self.offset }
    }

    pub fn spaced(mut self, before: &'a str, after: &'a str) -> Self {
        self.before = before;
        self.after = after;
        self
    }

    /// Tells it from every other token, for as long as its tree stays where it is.
    pub fn address(&self) -> usize {
        self as *const Token as usize
    }

    pub fn place(&self) -> Place {
        self.file.place(self.offset)
    }

    pub fn error(&self, cause: &str) -> Diagnostic {
        self.file.error(self.offset, cause)
    }
}
