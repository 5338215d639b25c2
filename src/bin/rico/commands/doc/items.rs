//! Cuts source text into items, each with its doc comment. It never fails, since help is also wanted
//! while a file is half written.

/// An item, a field or a variant.
#[derive(Default)]
pub struct Item<'s> {
    /// The lines of its doc comment, without their slashes.
    pub comment: Vec<&'s str>,
    /// What is between the square brackets of each attribute.
    pub attributes: Vec<&'s str>,
    /// From its visibility up to its body, as in `pub fn len(&self) -> usize`.
    pub head: &'s str,
    /// What is between its braces.
    pub body: Option<&'s str>,
}

/// What separates the items that have no body.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Semicolon,
    Comma,
}

pub fn items(mut rest: &str, separator: Separator) -> Vec<Item<'_>> {
    let (mut items, mut item) = (Vec::new(), Item::default());
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || ",;\u{feff}".contains(it));
        if rest.is_empty() {
            return items;
        }
        let length = if is_comment(rest) {
            let comment = &rest[..token_length(rest)];
            item.comment.extend(doc_lines(comment));
            comment.len()
        } else if rest.starts_with("#[") {
            let brackets = &rest[1..1 + tree_length(&rest[1..])];
            item.attributes.push(inside(brackets));
            1 + brackets.len()
        } else if rest.starts_with("#![") {
            2 + tree_length(&rest[2..])
        } else {
            let head = head_length(rest, separator);
            let braces = if rest[head..].starts_with('{') { tree_length(&rest[head..]) } else { 0 };
            item.head = rest[..head].trim_end();
            item.body = (braces > 0).then(|| inside(&rest[head..head + braces]));
            items.push(std::mem::take(&mut item));
            head + braces
        };
        rest = &rest[length..];
    }
}

/// The tokens, with each pair of brackets and its contents as one. Comments are left out.
pub fn trees(mut rest: &str) -> Vec<&str> {
    let mut trees = Vec::new();
    while !rest.is_empty() {
        let (tree, tail) = rest.split_at(tree_length(rest));
        if !tree.trim().is_empty() && !is_comment(tree) {
            trees.push(tree);
        }
        rest = tail;
    }
    trees
}

/// What is between a tree's brackets, of which the last may be missing.
pub fn inside(tree: &str) -> &str {
    let Some(rest) = tree.strip_prefix(['(', '[', '{']) else { return "" };
    rest.strip_suffix([')', ']', '}']).unwrap_or(rest)
}

pub fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

fn doc_lines(comment: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    if let Some(line) = comment.strip_prefix("///").filter(|line| !line.starts_with('/')) {
        lines.push(line);
    } else if let Some(block) = comment.strip_prefix("/**").filter(|it| !it.starts_with('*')) {
        let text = block.trim_end_matches('/').trim_end_matches('*');
        lines.extend(text.lines().map(|line| line.trim_start().strip_prefix('*').unwrap_or(line)));
    }
    lines.iter().map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end()).collect()
}

fn head_length(text: &str, separator: Separator) -> usize {
    let is_import = text.split_whitespace().take(2).any(|word| word == "use");
    let (mut at, mut angles) = (0, 0usize);
    while at < text.len() {
        match text.as_bytes()[at] {
            b';' => break,
            b'{' if !is_import => break,
            b',' if separator == Separator::Comma && angles == 0 => break,
            b'<' => angles += 1,
            b'>' if !text[..at].ends_with('-') => angles = angles.saturating_sub(1),
            _ => {}
        }
        at += tree_length(&text[at..]);
    }
    at
}

fn tree_length(text: &str) -> usize {
    let (mut at, mut depth) = (0, 0);
    while at < text.len() {
        match text.as_bytes()[at] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += token_length(&text[at..]);
        if depth <= 0 {
            break;
        }
    }
    at
}

/// A comment, a literal, a word, or else one character.
fn token_length(text: &str) -> usize {
    let through = |start: usize, end: &str| {
        let found = text.get(start..).and_then(|rest| rest.find(end));
        found.map_or(text.len(), |at| start + at + end.len())
    };
    let word = text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len());
    if matches!(&text[..word], "r" | "br" | "cr") {
        let quote = text.len() - text[word..].trim_start_matches('#').len();
        if text[quote..].starts_with('"') {
            return through(quote + 1, &format!("\"{}", &text[word..quote]));
        }
    }
    match text.as_bytes() {
        [b'/', b'/', ..] => through(2, "\n"),
        [b'/', b'*', ..] => block_comment_length(text),
        [b'"', ..] => {
            let mut end = through(1, "\"");
            while end < text.len() && is_escaped(&text[..end - 1]) {
                end = through(end, "\"");
            }
            end
        }
        [b'\'', b'\\', ..] => through(3, "'"),
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => through(1, "'"),
        _ => word.max(text.chars().next().map_or(0, char::len_utf8)),
    }
}

/// Whether what follows `before` is escaped.
fn is_escaped(before: &str) -> bool {
    (before.len() - before.trim_end_matches('\\').len()) % 2 == 1
}

fn block_comment_length(text: &str) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}
