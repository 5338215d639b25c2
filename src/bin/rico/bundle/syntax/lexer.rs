//! Source text to tokens. Every byte lands in some token's `before`, `text` or `after`.

use super::token::{Lexeme, Token, TokenKind};
use crate::base::Diagnostic;
use crate::bundle::sources::SourceFile;
use std::rc::Rc;
use std::sync::Arc;

/// Gives a file's tokens, the last of which is `End`.
pub struct Lexer<'a> {
    file: &'a Arc<SourceFile>,
    cursor: Cursor<'a>,
    /// Where the last token ended.
    taken: usize,
    /// Lexemes that may come again, each in the slot that its text picks.
    recent: Vec<Option<Rc<Lexeme<'a>>>>,
}

impl<'a> Lexer<'a> {
    pub fn new(file: &'a Arc<SourceFile>) -> Self {
        let source = file.text.as_str();
        let slots = (source.len() / 8).next_power_of_two().min(1 << 16);
        Lexer {
            file,
            cursor: Cursor { source, at: shebang_length(source) },
            taken: 0,
            recent: vec![None; slots],
        }
    }

    pub fn token(&mut self) -> Result<Token<'a>, Diagnostic> {
        let Lexer { file, cursor, .. } = self;
        let source = cursor.source;
        cursor.skip_trivia().map_err(|cause| file.error(cursor.at, cause))?;
        let offset = cursor.at;
        let kind = cursor.token().map_err(|cause| file.error(offset, cause))?;
        let end = cursor.at;
        cursor.skip_closing_comment();
        let lexeme = Lexeme {
            kind,
            before: &source[self.taken..offset],
            text: &source[offset..end],
            after: &source[end..cursor.at],
            file,
        };
        let whole = &source[self.taken..cursor.at];
        self.taken = cursor.at;
        Ok(Token { lexeme: self.share(lexeme, whole), offset })
    }

    /// `whole` is the lexeme's text with what is before and after it.
    fn share(&mut self, lexeme: Lexeme<'a>, whole: &str) -> Rc<Lexeme<'a>> {
        let hash = whole
            .bytes()
            .rev()
            .take(8)
            .fold(whole.len(), |hash, byte| hash.wrapping_mul(41).wrapping_add(byte.into()));
        let mask = self.recent.len() - 1;
        let slot = &mut self.recent[hash & mask];
        match slot {
            Some(old)
                if (old.text, old.before, old.after)
                    == (lexeme.text, lexeme.before, lexeme.after) =>
            {
                old.clone()
            }
            _ => slot.insert(Rc::new(lexeme)).clone(),
        }
    }
}

fn shebang_length(source: &str) -> usize {
    let mut cursor = Cursor { source, at: 2 };
    if !source.starts_with("#!") || (cursor.skip_trivia().is_ok() && cursor.peek(0) == b'[') {
        return 0;
    }
    source.find('\n').unwrap_or(source.len())
}

fn is_space(letter: char) -> bool {
    matches!(
        letter,
        ' ' | '\t'..='\r' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}'
    )
}

/// Generous beyond ASCII: the compiler refuses what is no name.
fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !(letter.is_ascii() || is_space(letter))
}

fn is_doc(comment: &str) -> bool {
    match comment.as_bytes() {
        [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*' | b'/', ..] => false,
        [b'/', b'/', b'/' | b'!', ..] | [b'/', b'*', b'*' | b'!', ..] => true,
        _ => false,
    }
}

type Step<T = ()> = Result<T, &'static str>;

struct Cursor<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn peek(&self, ahead: usize) -> u8 {
        self.source.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.at += self.rest().find(|letter| !wanted(letter)).unwrap_or(self.rest().len());
    }

    fn skip_trivia(&mut self) -> Step {
        loop {
            self.skip_while(is_space);
            if self.peek(0) != b'/' || !matches!(self.peek(1), b'/' | b'*') || is_doc(self.rest()) {
                return Ok(());
            }
            self.skip_comment()?;
        }
    }

    fn skip_closing_comment(&mut self) {
        let rest = self.rest().trim_start_matches([' ', '\t']);
        if rest.starts_with("//") && !is_doc(rest) {
            self.skip_while(|letter| letter != '\n');
        }
    }

    fn skip_comment(&mut self) -> Step {
        if self.peek(1) == b'/' {
            self.skip_while(|letter| letter != '\n');
            return Ok(());
        }
        let mut length = 2;
        let mut depth = 1;
        while depth > 0 {
            match self.rest().as_bytes()[length..] {
                [] => return Err("this comment is never closed"),
                [b'/', b'*', ..] => {
                    length += 2;
                    depth += 1;
                }
                [b'*', b'/', ..] => {
                    length += 2;
                    depth -= 1;
                }
                _ => length += 1,
            }
        }
        self.at += length;
        Ok(())
    }

    fn token(&mut self) -> Step<TokenKind> {
        if self.rest().starts_with(is_in_word) && !self.peek(0).is_ascii_digit() {
            return self.word_or_prefixed_literal();
        }
        let (kind, length) = match self.rest().as_bytes() {
            [] => (TokenKind::End, 0),
            [b'/', b'/' | b'*', ..] => return self.skip_comment().map(|()| TokenKind::Doc),
            [b'"', ..] => return self.string(),
            [b'\'', ..] => return self.character_or_lifetime(),
            [b'0'..=b'9', ..] => return Ok(self.number()),

            [b'(' | b'[' | b'{', ..] => (TokenKind::Open, 1),
            [b')' | b']' | b'}', ..] => (TokenKind::Close, 1),
            [b':', b':', ..] | [b'-' | b'=', b'>', ..] => (TokenKind::Punct, 2),
            _ => (TokenKind::Punct, 1),
        };
        self.at += length;
        Ok(kind)
    }

    fn word_or_prefixed_literal(&mut self) -> Step<TokenKind> {
        let start = self.at;
        self.skip_while(is_in_word);
        let after_hashes = || self.rest().trim_start_matches('#');
        match (&self.source[start..self.at], self.peek(0)) {
            ("b" | "c", b'"') => self.string(),
            ("b", b'\'') => self.character_or_lifetime(),
            ("r" | "br" | "cr", b'"' | b'#') if after_hashes().starts_with('"') => {
                self.raw_string()
            }
            ("r", b'#') if self.rest()[1..].starts_with(is_in_word) => {
                self.at += 1;
                self.skip_while(is_in_word);
                Ok(TokenKind::Word)
            }
            _ => Ok(TokenKind::Word),
        }
    }

    /// Skips from an opening quote past the closing one and any suffix.
    fn quoted(&mut self, may_span_lines: bool) -> Option<()> {
        let bytes = self.rest().as_bytes();
        let mut length = 1;
        while *bytes.get(length)? != bytes[0] {
            match bytes[length] {
                b'\n' if !may_span_lines => return None,
                b'\\' => length += 2,
                _ => length += 1,
            }
        }
        self.at += length + 1;
        self.skip_while(is_in_word);
        Some(())
    }

    fn string(&mut self) -> Step<TokenKind> {
        self.quoted(true).map(|()| TokenKind::Text).ok_or("this string is never closed")
    }

    fn raw_string(&mut self) -> Step<TokenKind> {
        let hashes = self.rest().find('"').unwrap_or(0);
        let closing = format!("\"{}", &self.rest()[..hashes]);
        let inside =
            self.rest()[hashes + 1..].find(&closing).ok_or("this raw string is never closed")?;
        self.at += inside + 2 * closing.len();
        self.skip_while(is_in_word);
        Ok(TokenKind::Text)
    }

    fn character_or_lifetime(&mut self) -> Step<TokenKind> {
        let mut letters = self.rest().chars().skip(1);
        if letters.next().is_some_and(is_in_word) && letters.next() != Some('\'') {
            self.at += if self.rest().starts_with("'r#") { 3 } else { 1 };
            self.skip_while(is_in_word);
            return Ok(TokenKind::Lifetime);
        }
        self.quoted(false)
            .map(|()| TokenKind::Literal)
            .ok_or("this character literal is never closed")
    }

    fn number(&mut self) -> TokenKind {
        let start = self.at;
        self.skip_while(is_in_word);
        let only = |text: &str, others: &str| {
            text.chars().all(|c| c.is_ascii_digit() || others.contains(c))
        };
        // `1..2` is a range, and `1.max(2)` a call.
        let ends_number =
            |letter: char| letter == '.' || (is_in_word(letter) && !letter.is_ascii_digit());
        if only(&self.source[start..self.at], "_")
            && self.peek(0) == b'.'
            && !self.rest()[1..].starts_with(ends_number)
        {
            self.at += 1;
            self.skip_while(is_in_word);
        }
        let mantissa = self.source[start..self.at].strip_suffix(['e', 'E']);
        if mantissa.is_some_and(|digits| only(digits, "_.")) && matches!(self.peek(0), b'+' | b'-')
        {
            self.at += 1;
            self.skip_while(is_in_word);
        }
        TokenKind::Literal
    }
}
