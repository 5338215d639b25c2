//! JSON: a strict reader, and a writer.

use super::text::is_invisible;
use std::fmt::{self, Display, Formatter};

const MAX_DEPTH: usize = 64;
/// A value takes more memory than its text, so their number has a limit of its own.
const MAX_VALUES: usize = 100_000;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Json, String> {
        Json::parse_up_to(text, MAX_VALUES + 1)
    }

    pub fn parse_up_to(text: &str, values_left: usize) -> Result<Json, String> {
        let mut parser = JsonParser { rest: text.trim_start_matches('\u{feff}'), values_left };
        let cause = match parser.value(0) {
            Ok(value) if parser.rest.trim().is_empty() => return Ok(value),
            Ok(_) => "there is more after the value",
            Err(cause) => cause,
        };
        Err(format!("bad JSON at byte {}: {cause}", text.len() - parser.rest.len()))
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Json::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A list's items; none for anything else.
    pub fn items(&self) -> &[Json] {
        let Json::List(items) = self else { return &[] };
        items
    }

    /// An object's field; null if there is none.
    pub fn get(&self, key: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Null };
        fields.iter().find(|(name, _)| name == key).map_or(&Json::Null, |(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Json> {
        let Json::Object(fields) = self else { return None };
        fields.iter_mut().find(|(name, _)| name == key).map(|(_, value)| value)
    }
}

impl Display for Json {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            Json::Null => formatter.write_str("null"),
            Json::Bool(value) => write!(formatter, "{value}"),
            Json::Number(value) => write!(formatter, "{value}"),
            Json::Text(text) => formatter.write_str(&string(text)),
            Json::List(items) => {
                let items: Vec<_> = items.iter().map(Json::to_string).collect();
                write!(formatter, "[{}]", items.join(","))
            }
            Json::Object(fields) => {
                let field = |(name, value): &(String, Json)| format!("{}:{value}", string(name));
                write!(formatter, "{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(","))
            }
        }
    }
}

pub fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        if matches!(letter, '"' | '\\') {
            quoted.extend(['\\', letter]);
        } else if is_invisible(letter) {
            quoted += &format!("\\u{:04x}", letter as u32);
        } else {
            quoted.push(letter);
        }
    }
    quoted + "\""
}

struct JsonParser<'a> {
    rest: &'a str,
    values_left: usize,
}

type Parsed<T> = Result<T, &'static str>;

impl JsonParser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
        let Some(rest) = self.rest.strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn value(&mut self, depth: usize) -> Parsed<Json> {
        self.values_left = self.values_left.saturating_sub(1);
        if depth > MAX_DEPTH || self.values_left == 0 {
            Err("it is nested over 64 deep, or has over 100,000 values")
        } else if self.eat("{") {
            self.list("}", |parser| parser.field(depth + 1)).map(Json::Object)
        } else if self.eat("[") {
            self.list("]", |parser| parser.value(depth + 1)).map(Json::List)
        } else if self.eat("\"") {
            self.text().map(Json::Text)
        } else if self.eat("null") {
            Ok(Json::Null)
        } else if self.eat("true") {
            Ok(Json::Bool(true))
        } else if self.eat("false") {
            Ok(Json::Bool(false))
        } else {
            self.number()
        }
    }

    fn field(&mut self, depth: usize) -> Parsed<(String, Json)> {
        if !self.eat("\"") {
            return Err("expected a key");
        }
        let key = self.text()?;
        if !self.eat(":") {
            return Err("expected a colon");
        }
        Ok((key, self.value(depth)?))
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err("expected a comma or a closing bracket");
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn number(&mut self) -> Parsed<Json> {
        let after = self
            .rest
            .trim_start_matches(|letter: char| letter.is_ascii_digit() || "+-.eE".contains(letter));
        let number =
            self.rest[..self.rest.len() - after.len()].parse().map_err(|_| "expected a value")?;
        self.rest = after;
        Ok(Json::Number(number))
    }

    /// The rest of a string, after its opening quote.
    fn text(&mut self) -> Parsed<String> {
        let mut units = Vec::new();
        let mut letters = self.rest.chars();
        loop {
            match letters.next().ok_or("a string is never closed")? {
                '"' => break,
                '\\' => units.push(match letters.next().unwrap_or_default() {
                    'u' => u16::from_str_radix(&letters.by_ref().take(4).collect::<String>(), 16)
                        .map_err(|_| "a bad \\u escape")?,
                    'b' => 8,
                    't' => 9,
                    'n' => 10,
                    'f' => 12,
                    'r' => 13,
                    plain @ ('"' | '\\' | '/') => plain as u16,
                    _ => return Err("an unknown escape"),
                }),
                letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
        self.rest = letters.as_str();
        Ok(String::from_utf16_lossy(&units))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_escapes_and_what_it_writes() {
        let value =
            Json::parse(r#" {"a": [1.5e1, null, true], "b": "\ud83d\ude00\n\uD55C\/"} "#).unwrap();
        assert_eq!(
            value.get("a"),
            &Json::List(vec![Json::Number(15.0), Json::Null, Json::Bool(true)])
        );
        assert_eq!(value.get("b"), &Json::Text("😀\n한/".into()));
        assert_eq!(Json::parse(&value.to_string()), Ok(value));
        let awkward = "a\"b\\c\n\x1b\u{2028}한";
        assert_eq!(Json::parse(&string(awkward)), Ok(Json::Text(awkward.into())));
    }

    #[test]
    fn refuses_what_is_broken_or_too_deep() {
        for text in
            ["", "{", "[1,]", "[1 2]", "{\"a\" 1}", "\"\\x\"", "1 1", "nul", &"[".repeat(100_000)]
        {
            assert!(Json::parse(text).is_err(), "{text:.20}");
        }
    }
}
