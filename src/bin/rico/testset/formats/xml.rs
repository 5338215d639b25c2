//! XML's elements, attributes and text.

use crate::base::Diagnostic;

const MAX_DEPTH: usize = 64;
/// Elements and attributes take more memory than their text, so their number has a limit of its own.
const MAX_NAMES: usize = 500_000;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    /// All that is directly in it, trimmed.
    pub text: String,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// The elements at a path such as `tests/test`.
    pub fn all(&self, path: &str) -> Vec<&Element> {
        let mut found = vec![self];
        for name in path.split('/') {
            let children = found.iter().flat_map(|element| &element.children);
            found = children.filter(|child| child.name == name).collect();
        }
        found
    }

    pub fn first(&self, path: &str) -> Option<&Element> {
        self.all(path).first().copied()
    }
}

/// The root element. `file` names the text in a message.
pub fn parse(file: &str, text: &str) -> Result<Element, Diagnostic> {
    let mut parser = XmlParser { rest: text, line: 1, names: 0 };
    parser.document().map_err(|cause| Diagnostic::at_line(file, parser.line, cause))
}

struct XmlParser<'t> {
    rest: &'t str,
    line: usize,
    names: usize,
}

impl<'t> XmlParser<'t> {
    fn document(&mut self) -> Result<Element, String> {
        self.skip_asides()?;
        if !self.eat("<") {
            return Err("expected an XML element".into());
        }
        let root = self.element(0)?;
        self.skip_asides()?;
        if !self.rest.is_empty() {
            return Err(format!("expected nothing after </{}>", root.name));
        }
        Ok(root)
    }

    fn advance(&mut self, length: usize) -> &'t str {
        let (passed, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += passed.matches('\n').count();
        passed
    }

    fn eat(&mut self, start: &str) -> bool {
        let is_there = self.rest.starts_with(start);
        if is_there {
            self.advance(start.len());
        }
        is_there
    }

    /// What comes before `end`, which is passed too.
    fn until(&mut self, end: &str) -> Result<&'t str, String> {
        let length = self.rest.find(end).ok_or(format!("the file ends before a `{end}`"))?;
        let passed = self.advance(length);
        self.advance(end.len());
        Ok(passed)
    }

    fn skip_spaces(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    /// Spaces, comments and declarations.
    fn skip_asides(&mut self) -> Result<(), String> {
        loop {
            self.skip_spaces();
            if self.eat("<!--") {
                self.until("-->")?;
            } else if self.eat("<?") {
                self.until("?>")?;
            } else if self.rest.starts_with("<!") {
                return Err("a DOCTYPE is not read".into());
            } else {
                return Ok(());
            }
        }
    }

    fn name(&mut self) -> Result<String, String> {
        self.names += 1;
        if self.names > MAX_NAMES {
            return Err(format!("there are over {MAX_NAMES} elements and attributes"));
        }
        let is_end = |letter: char| !letter.is_alphanumeric() && !"-_.:".contains(letter);
        match self.rest.find(is_end) {
            None => Err("the file ends inside a tag".into()),
            Some(0) => Err("expected a name".into()),
            Some(length) => Ok(self.advance(length).into()),
        }
    }

    /// From just after its `<`.
    fn element(&mut self, depth: usize) -> Result<Element, String> {
        if depth > MAX_DEPTH {
            return Err(format!("elements are nested over {MAX_DEPTH} deep"));
        }
        let mut element = Element { line: self.line, name: self.name()?, ..Element::default() };
        loop {
            self.skip_spaces();
            if self.eat("/>") {
                return Ok(element);
            }
            if self.eat(">") {
                self.content(&mut element, depth)?;
                return Ok(element);
            }
            element.attributes.push(self.attribute()?);
        }
    }

    fn attribute(&mut self) -> Result<(String, String), String> {
        let name = self.name()?;
        self.skip_spaces();
        let has_sign = self.eat("=");
        self.skip_spaces();
        match ["\"", "'"].into_iter().find(|quote| has_sign && self.eat(quote)) {
            Some(quote) => Ok((name, unescape(self.until(quote)?)?)),
            None => Err(format!("expected `=` and a quoted value after `{name}`")),
        }
    }

    fn content(&mut self, element: &mut Element, depth: usize) -> Result<(), String> {
        loop {
            let text =
                self.until("<").map_err(|_| format!("<{}> is never closed", element.name))?;
            element.text += &unescape(text)?;
            if self.eat("!--") {
                self.until("-->")?;
            } else if self.eat("![CDATA[") {
                element.text += self.until("]]>")?;
            } else if self.eat("/") {
                if self.until(">")?.trim() != element.name {
                    return Err(format!("expected </{}>", element.name));
                }
                element.text = element.text.trim().into();
                return Ok(());
            } else {
                element.children.push(self.element(depth + 1)?);
            }
        }
    }
}

fn unescape(text: &str) -> Result<String, String> {
    let mut parts = text.split('&');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (entity, rest) = part.split_once(';').unwrap_or_default();
        plain.push(letter_of(entity).ok_or(format!("`&{part:.12}` is no entity that is read"))?);
        plain += rest;
    }
    Ok(plain)
}

fn letter_of(entity: &str) -> Option<char> {
    match entity {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => match entity.strip_prefix("#x") {
            Some(digits) => char::from_u32(u32::from_str_radix(digits, 16).ok()?),
            None => char::from_u32(entity.strip_prefix('#')?.parse().ok()?),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_elements_attributes_and_text() {
        let text = "<?xml version='1.0'?>\r\n<!-- a -->\n<p a = 'x&amp;&#x41;&#66;'>\n\
                    <t><c n=\"1\"/><!-- <c/> --><c n='2'> 5 &lt;<![CDATA[<6>]]> </c></t></p>\n";
        let root = parse("f", text).unwrap();
        assert_eq!(root.attribute("a"), Some("x&AB"));
        let found = root.all("t/c");
        assert_eq!(found.len(), 2);
        assert_eq!(found[1].text, "5 <<6>");
        assert_eq!(found[1].line, 4);
    }

    #[test]
    fn refuses_the_rest_with_its_line() {
        for (text, line) in [
            ("", 1),
            ("\n<!DOCTYPE p>\n<p/>", 2),
            ("<p>\n<q>\n</p>", 3),
            ("<p>\n<q a=1/></p>", 2),
            ("<p\na='&nbsp;'/>", 2),
            ("<p/>\n<p/>", 2),
            ("<p>\n<q", 2),
            (&"<p>".repeat(10_000), 1),
            (&format!("<p>{}</p>", "<q/>".repeat(MAX_NAMES)), 1),
        ] {
            assert_eq!(parse("f", text).unwrap_err().place.unwrap().line, line, "{text:.40}");
        }
    }
}
