//! Text for people: made safe to show, sorted, counted and guessed at.

/// Whether a terminal or an editor would hide the character, or obey it.
pub fn is_invisible(letter: char) -> bool {
    // Soft hyphens, zero widths, direction marks, the Hangul filler and non-characters.
    let is_formatting = matches!(
        letter,
        '\u{ad}' | '\u{61c}' | '\u{3164}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    ) || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    is_formatting || letter.is_control() || (letter.is_whitespace() && letter != ' ')
}

/// The bytes on one line, with whatever is invisible or not UTF-8 written as an escape.
/// Spaces of other widths stay, since a path that has one must work when it is copied.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    escaped(bytes.as_ref(), is_hidden)
}

/// As [`visible`], for data, in which a space of another width is a difference to be seen.
pub fn revealed(bytes: impl AsRef<[u8]>) -> String {
    escaped(bytes.as_ref(), is_invisible)
}

/// Whether [`visible`] writes it as an escape.
pub fn is_hidden(letter: char) -> bool {
    let is_space = matches!(letter, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}');
    is_invisible(letter) && !is_space
}

fn escaped(mut rest: &[u8], needs_escape: fn(char) -> bool) -> String {
    let mut shown = String::new();
    while !rest.is_empty() {
        let valid = std::str::from_utf8(rest).map_or_else(|error| error.valid_up_to(), str::len);
        for letter in String::from_utf8_lossy(&rest[..valid]).chars() {
            if !needs_escape(letter) {
                shown.push(letter);
            } else if letter.is_ascii() {
                shown.extend((letter as u8).escape_ascii().map(char::from));
            } else {
                shown.extend(letter.escape_unicode());
            }
        }
        if let Some(byte) = rest.get(valid) {
            shown += &format!("\\x{byte:02x}");
        }
        rest = &rest[rest.len().min(valid + 1)..];
    }
    shown
}

/// As [`visible`], but line breaks stay.
pub fn visible_lines(text: &str) -> String {
    text.split('\n').map(visible).collect::<Vec<_>>().join("\n")
}

/// The columns that the text takes in a terminal, where Korean and Chinese letters take two.
pub fn width(text: &str) -> usize {
    let is_wide = |letter| matches!(letter, '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' | '\u{ff00}'..='\u{ff60}');
    text.chars().map(|letter| 1 + usize::from(is_wide(letter))).sum()
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A key that sorts `2` before `10`.
pub fn natural_key(name: &str) -> (Vec<(String, usize, String)>, String) {
    let mut parts = Vec::new();
    let mut rest = name;
    while !rest.is_empty() {
        let (letters, tail) =
            rest.split_at(rest.find(|letter: char| letter.is_ascii_digit()).unwrap_or(rest.len()));
        rest = tail.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number = tail[..tail.len() - rest.len()].trim_start_matches('0');
        parts.push((letters.into(), number.len(), number.into()));
    }
    (parts, name.into())
}

/// `; did you mean ...?` for the candidate nearest to `typed`, if one is near.
pub fn suggestion<S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = S>) -> String {
    let letters = |text: &str| text.to_lowercase().chars().take(64).collect::<Vec<_>>();
    let typed = letters(typed);
    let rated = candidates.into_iter().map(|candidate| {
        let known = letters(candidate.as_ref());
        let is_part = typed.len() > 2 && (known.starts_with(&typed) || known.ends_with(&typed));
        (edit_distance(&typed, &known).min(if is_part { 1 } else { usize::MAX }), candidate)
    });
    match rated.min_by_key(|(distance, _)| *distance) {
        Some((distance, nearest)) if distance <= (typed.len() / 3).clamp(1, 3) => {
            format!("; did you mean `{}`?", nearest.as_ref())
        }
        _ => String::new(),
    }
}

/// Insertions, deletions, changes and swaps of neighbours.
pub fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut table: Vec<Vec<usize>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let change = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            table[i][j] = change.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[a.len()][b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_what_a_terminal_would_hide_or_obey() {
        assert_eq!(
            visible(b"a\x1b[2J\t\xff\r\xed\x95\x9c\xe2\x80\xae"),
            r"a\x1b[2J\t\xff\r한\u{202e}"
        );
    }

    #[test]
    fn sorts_numbers_by_value() {
        let mut names = ["10", "b1", "2", "a10", "a9", "a", "02", "99999999999999999999999"];
        names.sort_by_key(|name| natural_key(name));
        assert_eq!(names, ["02", "2", "10", "99999999999999999999999", "a", "a9", "a10", "b1"]);
    }

    #[test]
    fn suggests_only_what_is_near() {
        assert_eq!(suggestion("tset", ["bundle", "test"]), "; did you mean `test`?");
        assert_eq!(suggestion("xyzzy", ["bundle", "test"]), "");
    }
}
