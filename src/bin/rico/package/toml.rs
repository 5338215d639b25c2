//! Enough TOML to read any Cargo.toml. Asking cargo would take longer than bundling does.

use crate::base::Diagnostic;
use std::ops::Range;

#[derive(Debug, PartialEq)]
pub enum Value {
    Text(String),
    List(Vec<Value>),
    Table(Vec<(String, Value)>),
    /// A number, a date or a boolean, as written.
    Other(String),
}

/// A `[header]` or `[[header]]` and its keys. The first section has no header.
#[derive(Debug, Default)]
pub struct Section {
    pub name: String,
    /// Dotted keys are kept as one string.
    pub entries: Vec<(String, Value)>,
    /// From the header to the end of the last entry.
    pub span: Range<usize>,
}

impl Section {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(name, _)| name == key).and_then(|(_, value)| value.text())
    }
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list that holds only strings.
    pub fn texts(&self) -> Option<Vec<String>> {
        let Value::List(items) = self else { return None };
        items.iter().map(|item| item.text().map(String::from)).collect()
    }
}

/// `file` names the text in an error.
pub fn parse(file: &str, text: &str) -> Result<Vec<Section>, Diagnostic> {
    let mut parser = TomlParser { length: text.len(), rest: text.trim_start_matches('\u{feff}') };
    parser
        .sections()
        .map_err(|cause| Diagnostic::at_line(file, text[..parser.at()].split('\n').count(), cause))
}

type Parsed<T> = Result<T, &'static str>;

struct TomlParser<'a> {
    length: usize,
    rest: &'a str,
}

impl<'a> TomlParser<'a> {
    fn at(&self) -> usize {
        self.length - self.rest.len()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()));
        taken
    }

    fn skip_blanks(&mut self) {
        while !self.take_while(char::is_whitespace).is_empty() || self.rest.starts_with('#') {
            if self.rest.starts_with('#') {
                self.take_while(|letter| letter != '\n');
            }
        }
    }

    /// Stays where it is if the token is not next, so that an error names the unfinished line.
    fn eat(&mut self, token: &str) -> bool {
        let before = self.rest;
        self.skip_blanks();
        let after = self.rest.strip_prefix(token);
        self.rest = after.unwrap_or(before);
        after.is_some()
    }

    fn sections(&mut self) -> Parsed<Vec<Section>> {
        let mut sections = Vec::new();
        let mut section = Section::default();
        loop {
            self.skip_blanks();
            let start = self.at();
            if self.rest.is_empty() {
                sections.push(section);
                return Ok(sections);
            } else if self.eat("[") {
                let close = if self.eat("[") { "]]" } else { "]" };
                let name = self.key()?;
                if !self.eat(close) {
                    return Err("expected a closing bracket");
                }
                sections.push(std::mem::replace(
                    &mut section,
                    Section { name, entries: Vec::new(), span: start..start },
                ));
            } else {
                section.entries.push(self.entry(0)?);
            }
            section.span.end = self.at();
        }
    }

    fn key(&mut self) -> Parsed<String> {
        let mut parts = Vec::new();
        while parts.is_empty() || self.eat(".") {
            self.skip_blanks();
            parts.push(
                match self.take_while(|letter| letter.is_alphanumeric() || "_-".contains(letter)) {
                    "" if self.rest.starts_with(['"', '\'']) => self.string()?,
                    "" => return Err("expected a key"),
                    bare => bare.into(),
                },
            );
        }
        Ok(parts.join("."))
    }

    fn entry(&mut self, depth: usize) -> Parsed<(String, Value)> {
        let key = self.key()?;
        if self.eat("=") {
            Ok((key, self.value(depth)?))
        } else {
            Err("expected `=`")
        }
    }

    fn value(&mut self, depth: usize) -> Parsed<Value> {
        self.skip_blanks();
        if depth > 100 {
            Err("values nest too deep")
        } else if self.eat("[") {
            self.list("]", |parser| parser.value(depth + 1)).map(Value::List)
        } else if self.eat("{") {
            self.list("}", |parser| parser.entry(depth + 1)).map(Value::Table)
        } else if self.rest.starts_with(['"', '\'']) {
            self.string().map(Value::Text)
        } else {
            let word = self.take_while(|letter| !",]}#\r\n".contains(letter)).trim();
            if word.is_empty() {
                Err("expected a value")
            } else {
                Ok(Value::Other(word.into()))
            }
        }
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            self.eat(",");
        }
        Ok(items)
    }

    fn string(&mut self) -> Parsed<String> {
        let is_long = self.rest.starts_with("\"\"\"") || self.rest.starts_with("'''");
        let (quote, inside) = self.rest.split_at(if is_long { 3 } else { 1 });
        let mut text = String::new();
        let mut letters = inside.chars();
        // A long string may end in quotes of its own.
        while !letters.as_str().starts_with(quote)
            || (is_long && letters.as_str()[1..].starts_with(quote))
        {
            match letters
                .next()
                .filter(|&letter| is_long || letter != '\n')
                .ok_or("a string is never closed")?
            {
                '\\' if quote.starts_with('"') => text.extend(match letters.next() {
                    Some(size @ ('u' | 'U')) => {
                        let digits: String =
                            letters.by_ref().take(if size == 'u' { 4 } else { 8 }).collect();
                        u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32)
                    }
                    Some('n') => Some('\n'),
                    Some('t') => Some('\t'),
                    other => other,
                }),
                letter => text.push(letter),
            }
        }
        self.rest = &letters.as_str()[quote.len()..];
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_hide_no_sections() {
        let text = "a.b = '''\n[lib]\n'''' # [x]\r\n[ \"lib\" ]\nname = \"\\u0041\\\"\"\nl = \
            [\n1, # ]\n{ k = 'v' },\n]\n[[bin]]\n";
        let sections = parse("Cargo.toml", text).unwrap();
        assert_eq!(
            sections.iter().map(|section| &section.name[..]).collect::<Vec<_>>(),
            ["", "lib", "bin"]
        );
        assert_eq!(sections[0].text("a.b"), Some("\n[lib]\n'"));
        assert_eq!(sections[1].text("name"), Some("A\""));
        assert_eq!(&text[sections[2].span.clone()], "[[bin]]");
        let error = parse("Cargo.toml", "[package]\nname = \"x\n").unwrap_err();
        assert_eq!(error.to_string(), "Cargo.toml:2: a string is never closed");
    }

    #[test]
    fn an_unfinished_line_is_named_and_not_the_next() {
        for line in ["oops", "[lib"] {
            let error = parse("Cargo.toml", &format!("a = 1\n{line}\n\nb = 2\n")).unwrap_err();
            assert!(error.to_string().starts_with("Cargo.toml:2: "), "{error}");
        }
    }
}
