//! A token, with the white space and comments around it.

use crate::bundle::sources::SourceFile;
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
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub before: &'a str,
    pub text: &'a str,
    /// A comment that ends the line. It goes where its token goes.
    pub after: &'a str,
    pub file: &'a Arc<SourceFile>,
    pub offset: usize,
}

impl<'a> Token<'a> {
    /// A name without the `r#` of a raw identifier.
    pub fn name(&self) -> &'a str {
        self.text.strip_prefix("r#").unwrap_or(self.text)
    }

    /// A bare token that errors will place where this one is.
    pub fn made(&self, kind: TokenKind, text: &'a str) -> Self {
        Token { kind, text, before: "", after: "", ..*self }
    }

    pub fn error(&self, cause: &str) -> String {
        self.file.error(self.offset, cause)
    }
}
