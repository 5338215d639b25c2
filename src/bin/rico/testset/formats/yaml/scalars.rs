//! YAML's ways to write text: in quotes, and as a block of lines.

/// The text in the quotes that `source` starts with, and what follows them.
/// `None` if they are not closed.
pub fn quoted(source: &str) -> Result<Option<(String, &str)>, String> {
    let quote = source.chars().next().unwrap_or_default();
    let mut rest = &source[1..];
    let mut text = String::new();
    // The spaces before a line's end are dropped, unless they were written as escapes.
    let mut kept = 0;
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        if letter == '\n' {
            text.truncate(text.trim_end_matches([' ', '\t']).len().max(kept));
            let after = rest.trim_start_matches([' ', '\t', '\n']);
            let blank_lines = rest[..rest.len() - after.len()].matches('\n').count();
            text += &if blank_lines == 0 { " ".into() } else { "\n".repeat(blank_lines) };
            rest = after;
        } else if letter == '\'' && quote == '\'' && rest.starts_with('\'') {
            text.push('\'');
            rest = &rest[1..];
        } else if letter == quote {
            return Ok(Some((text, rest)));
        } else if letter == '\\' && quote == '"' && !rest.is_empty() {
            rest = unescape(rest, &mut text)?;
            kept = text.len();
        } else {
            text.push(letter);
        }
    }
    Ok(None)
}

/// Adds what the escape after a backslash stands for, and returns what follows it.
fn unescape<'s>(escape: &'s str, text: &mut String) -> Result<&'s str, String> {
    let unknown = || format!("`\\{escape:.5}` is no escape that is read");
    let (kind, rest) = (escape.chars().next().ok_or_else(unknown)?, escape.get(1..));
    let rest = rest.ok_or_else(unknown)?;
    let digits = match kind {
        '\n' => return Ok(rest.trim_start_matches([' ', '\t'])),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        _ => {
            let at = "ntr0abefv_ \"\\/\t".find(kind).ok_or_else(unknown)?;
            text.extend("\n\t\r\0\x07\x08\x1b\x0c\x0b\u{a0} \"\\/\t".chars().nth(at));
            return Ok(rest);
        }
    };
    let code = rest.get(..digits).and_then(|digits| u32::from_str_radix(digits, 16).ok());
    // Half of a UTF-16 pair, as JSON writers leave in a title, is no letter alone.
    text.push(char::from_u32(code.ok_or_else(unknown)?).unwrap_or(char::REPLACEMENT_CHARACTER));
    Ok(&rest[digits..])
}

/// What follows a key as `|`, `>-` or `|2+`.
pub struct BlockStyle {
    is_folded: bool,
    /// `-` drops the last line's end, and `+` keeps the blank lines after it.
    chomping: Option<char>,
    /// How much deeper than its key the text is, if that is stated.
    pub indent: Option<usize>,
}

impl BlockStyle {
    pub fn parse(header: &str) -> Result<Self, String> {
        let mut style =
            BlockStyle { is_folded: header.starts_with('>'), chomping: None, indent: None };
        for letter in header.chars().skip(1) {
            match letter {
                '-' | '+' => style.chomping = Some(letter),
                '1'..='9' => style.indent = letter.to_digit(10).map(|digit| digit as usize),
                _ => return Err(format!("expected the text on the lines below `{header:.1}`")),
            }
        }
        Ok(style)
    }

    /// The text of lines that have lost their indentation.
    pub fn join(&self, lines: &[&str]) -> String {
        let filled = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
        let is_prose = |line: &&str| !line.is_empty() && !line.starts_with([' ', '\t']);
        let mut text = String::new();
        for (at, line) in lines[..filled].iter().enumerate() {
            text += line;
            let next_filled = lines[at + 1..].iter().find(|line| !line.is_empty());
            if !(self.is_folded && is_prose(line) && next_filled.is_some_and(is_prose)) {
                text.push('\n');
            } else if !lines[at + 1].is_empty() {
                text.push(' ');
            }
        }
        match self.chomping {
            Some('-') => text.trim_end_matches('\n').into(),
            Some(_) => text + &"\n".repeat(lines.len() - filled),
            None => text,
        }
    }
}
