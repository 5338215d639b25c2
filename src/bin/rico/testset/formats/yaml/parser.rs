//! From lines of YAML to values.

use super::node::{Node, Value};
use super::scalars::{quoted, BlockStyle};
use crate::base::Diagnostic;
use std::sync::Arc;

const MAX_DEPTH: usize = 64;
/// Lines and values take more memory than their text, so their numbers have limits of their own.
const MAX_LINES: usize = 4_000_000;
const MAX_VALUES: usize = 200_000;

/// `file` names the text in a message.
pub fn parse(file: &str, text: &str) -> Result<Node, String> {
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(format!("{file} has over {MAX_LINES} lines"));
    }
    let lines = text.lines().map(Line::of).collect();
    let mut parser = YamlParser { file: Arc::new(file.into()), lines, at: 0, depth: 0, values: 0 };
    let document = parser.document();
    let line = parser.at.min(parser.lines.len().saturating_sub(1)) + 1;
    document.map_err(|cause| Diagnostic::at_line(file, line, cause).to_string())
}

#[derive(Clone, Copy)]
struct Line<'t> {
    whole: &'t str,
    /// Where `rest` starts. It moves on past the dash of a list's item.
    indent: usize,
    rest: &'t str,
}

impl<'t> Line<'t> {
    fn of(whole: &'t str) -> Self {
        let rest = whole.trim_start_matches(' ');
        Line { whole, indent: whole.len() - rest.len(), rest }
    }

    fn is_item(&self) -> bool {
        self.rest.strip_prefix('-').is_some_and(starts_with_gap)
    }

    fn is_marker(&self) -> bool {
        self.indent == 0 && matches!(without_comment(self.rest), "---" | "...")
    }
}

struct YamlParser<'t> {
    file: Arc<String>,
    lines: Vec<Line<'t>>,
    at: usize,
    depth: usize,
    values: usize,
}

impl<'t> YamlParser<'t> {
    fn document(&mut self) -> Result<Node, String> {
        if self.peek()?.is_none() && self.at < self.lines.len() {
            self.at += 1;
        }
        let root = self.block(0)?;
        while self.peek()?.is_none() && self.at < self.lines.len() {
            self.at += 1;
        }
        match self.peek()? {
            None => Ok(root),
            Some(_) if self.lines[..self.at].iter().skip(root.line).any(Line::is_marker) => {
                Err("a second YAML document is not read".into())
            }
            Some(_) => Err("this line does not line up with those above it".into()),
        }
    }

    fn node(&self, line: usize, value: Value) -> Node {
        Node { file: self.file.clone(), line: line + 1, value }
    }

    /// The next line that says something, unless the document ends first.
    fn peek(&mut self) -> Result<Option<Line<'t>>, String> {
        while let Some(&line) = self.lines.get(self.at) {
            if without_comment(line.rest).is_empty() {
                self.at += 1;
            } else if line.rest.starts_with('\t') {
                return Err("YAML is indented with spaces, not tabs".into());
            } else {
                return Ok((!line.is_marker()).then_some(line));
            }
        }
        Ok(None)
    }

    /// The value that starts on the next line, if that is indented by `least` or more.
    fn block(&mut self, least: usize) -> Result<Node, String> {
        let Some(line) = self.peek()?.filter(|line| line.indent >= least) else {
            return Ok(self.node(self.at.saturating_sub(1), Value::Null));
        };
        let start = self.at;
        self.descend()?;
        let value = if line.is_item() {
            self.list(line.indent)?
        } else if split_key(line.rest)?.is_some() {
            self.map(line.indent)?
        } else {
            self.inline(line.rest, least)?
        };
        self.depth -= 1;
        Ok(self.node(start, value))
    }

    fn count_value(&mut self) -> Result<(), String> {
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(format!("there are over {MAX_VALUES} values"));
        }
        Ok(())
    }

    fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("values are nested over {MAX_DEPTH} deep"));
        }
        Ok(())
    }

    fn list(&mut self, indent: usize) -> Result<Value, String> {
        let mut items = Vec::new();
        while let Some(line) = self.peek()?.filter(|line| line.indent == indent && line.is_item()) {
            let rest = line.rest[1..].trim_start();
            let deeper = indent + line.rest.len() - rest.len();
            self.lines[self.at] = Line { indent: deeper, rest, ..line };
            self.count_value()?;
            items.push(self.block(indent + 1)?);
        }
        Ok(Value::List(items))
    }

    fn map(&mut self, indent: usize) -> Result<Value, String> {
        let mut entries = Vec::new();
        let mut keys = std::collections::HashSet::new();
        while let Some(line) = self.peek()?.filter(|line| line.indent == indent) {
            let (key, rest) = split_key(line.rest)?.ok_or("expected `key: value`")?;
            if !keys.insert(key.clone()) {
                return Err(format!("`{key}` is given twice"));
            }
            self.count_value()?;
            let start = self.at;
            let node = if without_comment(rest).is_empty() {
                self.at += 1;
                // A list may be level with its key.
                let is_list = self.peek()?.is_some_and(|next| next.is_item());
                self.block(if is_list { indent } else { indent + 1 })?
            } else {
                let value = self.inline(rest, indent + 1)?;
                self.node(start, value)
            };
            entries.push((key, node));
        }
        Ok(Value::Map(entries))
    }

    /// The value that starts as `start` on this line, and may go on in lines indented by `least`.
    fn inline(&mut self, start: &'t str, least: usize) -> Result<Value, String> {
        if start.starts_with(['|', '>']) {
            return self.block_text(&BlockStyle::parse(without_comment(start))?, least);
        }
        let is_inside = |line: &&Line| {
            line.rest.is_empty() || line.indent >= least || line.rest.starts_with([']', '}'])
        };
        let further = self.lines[self.at + 1..].iter().take_while(is_inside);
        let mut text = String::from(start);
        for line in further.take_while(|line| !line.is_marker()) {
            text = text + "\n" + line.rest;
        }
        let (value, rest) = self.flow(&text, false)?;
        self.at += text[..text.len() - rest.len()].matches('\n').count();
        if !without_comment(rest.lines().next().unwrap_or_default()).is_empty() {
            return Err("expected the line to end after its value".into());
        }
        self.at += 1;
        Ok(value)
    }

    fn block_text(&mut self, style: &BlockStyle, least: usize) -> Result<Value, String> {
        self.at += 1;
        let first = self.lines[self.at..].iter().find(|line| !line.rest.is_empty());
        let indent = match style.indent {
            Some(deeper) => least.saturating_sub(1) + deeper,
            None => first.map_or(usize::MAX, |line| line.indent.max(least)),
        };
        let mut lines = Vec::new();
        while let Some(line) = self.lines.get(self.at) {
            if line.indent < indent && !line.rest.is_empty() {
                break;
            }
            lines.push(line.whole.get(indent..).unwrap_or_default());
            self.at += 1;
        }
        Ok(Value::Text(style.join(&lines)))
    }

    /// The value that `text` starts with, and what follows it.
    fn flow<'f>(&mut self, text: &'f str, is_inner: bool) -> Result<(Value, &'f str), String> {
        match text.chars().next() {
            Some('"' | '\'') => {
                let (text, rest) = quoted(text)?.ok_or("these quotes are never closed")?;
                Ok((Value::Text(text), rest))
            }
            Some('[') => self.collection(&text[1..], ']'),
            Some('{') => self.collection(&text[1..], '}'),
            Some(mark @ ('&' | '*' | '!' | '%' | '@' | '`')) => {
                Err(format!("anchors, tags and other values that start with `{mark}` are not read"))
            }
            _ => plain(text, is_inner),
        }
    }

    /// From just after its opening bracket.
    fn collection<'f>(&mut self, mut rest: &'f str, end: char) -> Result<(Value, &'f str), String> {
        self.descend()?;
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !skip_gaps(rest).starts_with(end) {
            self.count_value()?;
            let (value, after) = self.flow(skip_gaps(rest), true)?;
            rest = skip_gaps(after);
            match (value, rest.strip_prefix(':')) {
                (value, None) if end == ']' => items.push(self.node(self.at, value)),
                (Value::Text(key), Some(after)) if end == '}' => {
                    let (value, after) = self.flow(skip_gaps(after), true)?;
                    entries.push((key, self.node(self.at, value)));
                    rest = skip_gaps(after);
                }
                _ => return Err("expected `[a, b]` or `{key: value}`".into()),
            }
            if !rest.starts_with(end) {
                rest = rest.strip_prefix(',').ok_or(format!("expected `,` or `{end}`"))?;
            }
        }
        self.depth -= 1;
        let value = if end == ']' { Value::List(items) } else { Value::Map(entries) };
        Ok((value, &skip_gaps(rest)[1..]))
    }
}

/// Text with no quotes, whose lines are joined by spaces.
fn plain(text: &str, is_inner: bool) -> Result<(Value, &str), String> {
    let is_end = |&(at, letter): &(usize, char)| match letter {
        '#' => text[..at].ends_with([' ', '\t', '\n']),
        ':' => starts_with_gap(&text[at + 1..]),
        _ => is_inner && ",]}".contains(letter),
    };
    let length = text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at);
    let written = text[..length].trim_end();
    if !is_inner && text[length..].starts_with(':') {
        return Err("a value with `: ` in it needs quotes, or its lines do not line up".into());
    }
    let value = match written {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        _ => Value::Text(written.lines().map(str::trim).collect::<Vec<_>>().join(" ")),
    };
    Ok((value, &text[written.len()..]))
}

/// The key that a line starts with, and what follows its colon.
fn split_key(line: &str) -> Result<Option<(String, &str)>, String> {
    if line.starts_with(['"', '\'']) {
        let Some((key, rest)) = quoted(line)? else { return Ok(None) };
        return Ok(rest.trim_start().strip_prefix(':').map(|rest| (key, rest.trim_start())));
    }
    if line.starts_with("? ") || line.starts_with("<<:") {
        return Err("keys that start with `?` or `<<` are not read".into());
    }
    if line.starts_with(['[', '{', '&', '*', '!']) {
        return Ok(None);
    }
    let mut colons = without_comment(line).match_indices(':');
    let colon = colons.find(|&(at, _)| starts_with_gap(&line[at + 1..]));
    Ok(colon.map(|(at, _)| (line[..at].trim_end().into(), line[at + 1..].trim_start())))
}

fn starts_with_gap(text: &str) -> bool {
    text.is_empty() || text.starts_with([' ', '\t', '\n'])
}

fn without_comment(line: &str) -> &str {
    let mut marks = line.match_indices('#');
    let comment = marks.find(|&(at, _)| at == 0 || line[..at].ends_with([' ', '\t']));
    line[..comment.map_or(line.len(), |(at, _)| at)].trim()
}

/// Past spaces, line ends and comments.
fn skip_gaps(mut text: &str) -> &str {
    text = text.trim_start();
    while text.starts_with('#') {
        text = text.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(node: &Node) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match &node.value {
            Value::Null => "~".into(),
            Value::Text(text) => format!("{text:?}"),
            Value::List(items) => format!("[{}]", joined(items.iter().map(shape).collect())),
            Value::Map(entries) => {
                let entry = |(key, node): &(String, Node)| format!("{key}: {}", shape(node));
                format!("{{{}}}", joined(entries.iter().map(entry).collect()))
            }
        }
    }

    #[test]
    fn reads_each_way_to_write_a_value() {
        for (text, expected) in [
            ("", "~"),
            ("# note\r\n---\r\na: 1 # one\r\nb:\r\n...\r\n", r#"{a: "1", b: ~}"#),
            ("url: http://x/y#z\n'k: ': ~", r#"{url: "http://x/y#z", k: : ~}"#),
            ("a: one\n  two\n\nb: 'it''s # so'", r#"{a: "one two", b: "it's # so"}"#),
            ("a: \"\\uD55C\\n\\\"x\n  y\\\n  z\"", r#"{a: "한\n\"x yz"}"#),
            (
                "a:\n- 1\n-   b: 2\n    c: 3\n-\n  - 4\nd: 5",
                r#"{a: ["1", {b: "2", c: "3"}, ["4"]], d: "5"}"#,
            ),
            (
                "a: [x, 'y, z', {k: 1e-6}, []]\nb: [\n  1, # one\n  2,\n]",
                r#"{a: ["x", "y, z", {k: "1e-6"}, []], b: ["1", "2"]}"#,
            ),
            (
                "- in: |\n    1\n\n    # 2\n     - 3\n\n  out: |-\n    4\n",
                r#"[{in: "1\n\n# 2\n - 3\n", out: "4"}]"#,
            ),
            (
                "a: |2+\n    x\n  ---\n\nb: |\nc: >\n  d\n  e\n\n  f\n",
                r#"{a: "  x\n---\n\n", b: "", c: "d e\nf\n"}"#,
            ),
        ] {
            assert_eq!(shape(&parse("f", text).unwrap()), expected, "{text}");
        }
    }

    #[test]
    fn refuses_the_rest_with_its_line() {
        for (text, line) in [
            ("a: 1\nb: &x 2", 2),
            ("a: 1\nb: !Float 2", 2),
            ("a:\n\tb: 1", 2),
            ("a: 1\na: 2", 2),
            ("a: 1\n---\nb: 2", 3),
            ("a:\n    b: 1\n  c: 2", 3),
            ("a: 1\nb: \"open\nc: 2", 2),
            ("a: 1\nb: [1, 2\n", 2),
            ("a: 1\nb: c: d", 2),
            ("a: 1\nb: 'c' d", 2),
            ("a: 1\njust words", 2),
            (&"[".repeat(10_000), 1),
            (&"- ".repeat(10_000), 1),
            (&"-\n".repeat(MAX_VALUES + 9), MAX_VALUES + 1),
        ] {
            let message = parse("f", text).unwrap_err();
            assert!(message.starts_with(&format!("f:{line}:")), "{text:.40}: {message}");
        }
    }
}
