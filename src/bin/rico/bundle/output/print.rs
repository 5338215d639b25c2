//! Trees back to text, as written or minified.

use super::{comments, edits::Edits, source_map::SourceMap};
use crate::base::Diagnostic;
use crate::bundle::syntax::{walk, Group, Token, TokenKind, Tree, Trees};

/// A minified line ends at the first gap past this length.
const LINE_LENGTH: usize = 200;

/// How the libraries are printed. The solution is always as written.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    #[default]
    AsWritten,
    Minified,
}

pub struct Printer<'p> {
    edits: &'p Edits,
    text: String,
    map: SourceMap,
    /// The last token's kind, if nothing was written after it.
    last: Option<TokenKind>,
    in_line_comment: bool,
    /// Set when trees were erased right after an opening bracket: whether they began a line.
    erased_first: Option<bool>,
    /// Whether a blank line went with erased trees.
    erased_gap: bool,
    is_library: bool,
    minify: bool,
    uses_tabs: bool,
    /// `stringify!` shows where a macro's tokens had spaces.
    has_stringify: bool,
    macro_depth: usize,
    line_start: usize,
}

impl<'p> Printer<'p> {
    pub fn new(edits: &'p Edits) -> Self {
        Printer {
            edits,
            text: String::new(),
            map: SourceMap::default(),
            last: None,
            in_line_comment: false,
            erased_first: None,
            erased_gap: false,
            is_library: false,
            minify: false,
            uses_tabs: false,
            has_stringify: false,
            macro_depth: 0,
            line_start: 0,
        }
    }

    pub fn finish(self) -> (String, SourceMap) {
        (self.text, self.map)
    }

    /// Writes whole lines of the bundler's own.
    pub fn lines(&mut self, lines: &str) {
        if !lines.is_empty() {
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            self.text += lines;
            self.last = None;
            self.in_line_comment = false;
        }
    }

    /// Writes the last trees of a file, and the comments after them.
    pub fn file(&mut self, trees: &[Tree], file: &Group) -> Result<(), Diagnostic> {
        self.trees(trees)?;
        self.token(&file.close)
    }

    pub fn library(
        &mut self,
        library: &Group,
        layout: Layout,
        uses_tabs: bool,
    ) -> Result<(), Diagnostic> {
        self.is_library = true;
        self.uses_tabs = uses_tabs;
        self.minify = layout == Layout::Minified;
        if self.minify {
            walk(&library.trees, &mut |trees, at| {
                self.has_stringify |= trees.text(at) == "stringify"
            });
        }
        self.line_start = self.text.len();
        self.file(&library.trees, library)?;
        self.is_library = false;
        self.minify = false;
        self.uses_tabs = false;
        Ok(())
    }

    pub fn trees(&mut self, trees: &[Tree]) -> Result<(), Diagnostic> {
        let mut at = 0;
        while let Some(tree) = trees.get(at) {
            let erases = self.edits.get(tree.first()).map_or(0, |edit| edit.erases);
            if erases > 0 {
                let before = tree.first().before;
                if at == 0 {
                    // A file's licence stands before its first item, whichever that is.
                    self.lines(&comments::licences(before));
                    self.erased_first = Some(before.contains('\n') || self.text.ends_with('\n'));
                } else {
                    self.erased_gap |= before.starts_with("\n\n");
                }
                at += erases;
                continue;
            }
            match tree {
                Tree::Leaf(token) => self.token(token)?,
                Tree::Group(group) => {
                    let is_macro = usize::from(
                        trees.text_before(at, 1) == "!" || trees.text_before(at, 2) == "!",
                    );
                    self.token(&group.open)?;
                    self.macro_depth += is_macro;
                    self.trees(&group.trees)?;
                    self.token(&group.close)?;
                    self.macro_depth -= is_macro;
                }
            }
            at += 1;
        }
        Ok(())
    }

    fn token(&mut self, token: &Token) -> Result<(), Diagnostic> {
        if token.kind == TokenKind::Fault {
            return Err(token.error(token.text));
        }
        let edit = self.edits.get(token);
        self.space_before(token);
        self.text += edit.map_or("", |edit| &edit.prefix);
        self.map.note(self.text.len(), token.file, token.offset);
        self.text += edit.and_then(|edit| edit.replacement.as_deref()).unwrap_or(token.text);
        let after = if self.minify {
            ""
        } else if self.is_library {
            comments::without_closing_remark(token.after)
        } else {
            token.after
        };
        self.text += after;
        self.in_line_comment = after.trim_start().starts_with("//") && !after.ends_with('\n')
            || (token.kind == TokenKind::Doc && token.text.starts_with("//"));
        if let Some(edit) = edit.filter(|edit| !edit.suffix.is_empty()) {
            self.text += &edit.suffix;
            self.in_line_comment = false;
        }
        self.last = after.is_empty().then_some(token.kind);
        Ok(())
    }

    fn space_before(&mut self, token: &Token) {
        if self.minify {
            self.lines(&comments::licences(token.before));
        }
        let written = if self.is_library && !self.minify {
            comments::without_remarks(token.before)
        } else {
            token.before.into()
        };
        let mut space = &*written;
        // A shebang is no comment anywhere else.
        if space.starts_with("#!") && !self.text.is_empty() {
            space = space.trim_start_matches(|letter| letter != '\n');
        }
        let lacks_gap = std::mem::take(&mut self.erased_gap)
            && space.starts_with('\n')
            && !space.starts_with("\n\n");
        if lacks_gap
            && !self.minify
            && self.erased_first.is_none()
            && !matches!(token.kind, TokenKind::Close | TokenKind::End)
        {
            self.text.push('\n');
        }
        match self.erased_first.take() {
            Some(true) => {
                let blank = &space[..space.len() - space.trim_start().len()];
                space = &space[blank
                    .rfind('\n')
                    .map_or(0, |at| at + usize::from(self.text.ends_with('\n')))..];
            }
            Some(false) if space == " " => space = "",
            _ => {}
        }
        if self.minify && !space.is_empty() {
            let must_stay = self.would_fuse(token) || (self.has_stringify && self.macro_depth > 0);
            space = if self.text.len() - self.line_start >= LINE_LENGTH {
                "\n"
            } else if must_stay {
                " "
            } else {
                ""
            };
        } else if space.is_empty()
            && token.kind == TokenKind::Word
            && self.last == Some(TokenKind::Word)
            && self.would_fuse(token)
        {
            space = " ";
        }
        if self.in_line_comment && !space.starts_with('\n') && token.kind != TokenKind::End {
            self.text.push('\n');
        }
        if self.uses_tabs && space.contains('\n') {
            self.text += &space.replace("    ", "\t");
        } else {
            self.text += space;
        }
        if space == "\n" {
            self.line_start = self.text.len();
        }
    }

    /// Whether the token, written with no space before it, could be read in another way.
    fn would_fuse(&self, token: &Token) -> bool {
        use TokenKind::{Lifetime, Literal, Punct, Text, Word};
        const OPERATORS: &str =
            ":: -> => <- == != <= >= && || << >> .. .= += -= *= /= %= ^= &= |= // /* */ ## #!";
        let (Some(last), Some(end), Some(start)) =
            (self.last, self.text.chars().next_back(), token.text.chars().next())
        else {
            return false;
        };
        match (last, token.kind) {
            (Word | Lifetime | Literal | Text, Word | Lifetime | Literal | Text) => end != ':',
            (Word | Lifetime | Text, Punct) => start == '#',
            (Literal, Punct) => {
                matches!(start, '.' | '+' | '-' | '#') && (start == '.' || !end.is_ascii_digit())
            }
            (Punct, Literal | Text) => matches!(end, '.' | '#'),
            (Punct, Punct | TokenKind::Doc) => OPERATORS
                .split(' ')
                .any(|operator| operator.starts_with(end) && operator.ends_with(start)),
            _ => false,
        }
    }
}
