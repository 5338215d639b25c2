//! A command line as words, split as a shell would, with nothing expanded.

pub fn split(line: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut letters = line.chars().peekable();
    while let Some(mut letter) = letters.next() {
        match (quote, letter) {
            (None, _) if letter.is_ascii_whitespace() => {
                words.extend(word.take());
                continue;
            }
            (None, '"' | '\'') | (Some('"'), '"') | (Some('\''), '\'') => {
                quote = quote.xor(Some(letter));
                word.get_or_insert_with(String::new);
                continue;
            }
            // On Windows it separates the parts of a path.
            (_, '\\') if cfg!(windows) => {}
            (None, '\\') => letter = letters.next().unwrap_or('\\'),
            (Some('"'), '\\') => {
                letter = letters.next_if(|next| "\"\\$`".contains(*next)).unwrap_or('\\')
            }
            _ => {}
        }
        word.get_or_insert_with(String::new).push(letter);
    }
    words.extend(word);
    if let Some(quote) = quote {
        return Err(format!("a {quote} is never closed"));
    }
    if words.is_empty() {
        return Err("it names no program".into());
    }
    Ok(words)
}

/// One word, as it must be typed at a shell.
pub fn quote(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word.chars().all(|letter| {
            letter.is_alphanumeric()
                || "_-./".contains(letter)
                || letter == std::path::MAIN_SEPARATOR
        });
    if is_plain {
        word.into()
    } else if cfg!(windows) {
        // Both of its shells take these, and no file's name has one.
        format!("\"{word}\"")
    } else if word.contains(super::text::is_hidden) {
        // A report would show such a letter as an escape of its own, which no shell knows.
        format!("$'{}'", word.as_bytes().escape_ascii())
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// As [`quote`], for a path that must not be taken for a flag.
pub fn quote_path(path: &str) -> String {
    if path.starts_with('-') {
        quote(&format!("./{path}"))
    } else {
        quote(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(windows)]
    fn a_backslash_is_plain() {
        assert_eq!(
            split(r#"C:\py\python.exe "내 문제\a.py""#).unwrap(),
            [r"C:\py\python.exe", r"내 문제\a.py"]
        );
    }

    #[test]
    #[cfg(unix)]
    fn splits_as_a_shell_does() {
        let words = split(r#" python3 'my file.py' a\ b "x\"y\n" '' $HOME; "#).unwrap();
        assert_eq!(words, ["python3", "my file.py", "a b", "x\"y\\n", "", "$HOME;"]);
        assert_eq!(
            split(&words.iter().map(|word| quote(word) + " ").collect::<String>()).unwrap(),
            words
        );
        assert!(split("a 'b").is_err() && split("  ").is_err());
    }
}
