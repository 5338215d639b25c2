//! Makes messages about the paste point at the user's own files.

use super::PASTE;
use crate::bundle::Bundle;

/// Rewrites each `paste.rs:line:column`, and the line numbers beside the compiler's excerpts.
pub fn restore(message: &str, bundle: &Bundle) -> String {
    message
        .split_inclusive('\n')
        .map(|line| {
            restore_places(&restore_margin(line, bundle).unwrap_or_else(|| line.into()), bundle)
        })
        .collect()
}

/// Rewrites only the places, for a program's own stderr.
pub fn restore_places(message: &str, bundle: &Bundle) -> String {
    let marker = format!("{PASTE}:");
    let mut pieces = message.split(&marker);
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let place = || {
            let (line, rest) = leading_number(piece)?;
            let (column, rest) =
                rest.strip_prefix(':').and_then(leading_number).unwrap_or((0, rest));
            let (file, line, column) = bundle.origin(line, column)?;
            Some(format!("{file}:{line}:{column}{rest}"))
        };
        restored += &place().unwrap_or_else(|| format!("{marker}{piece}"));
    }
    restored
}

fn restore_margin(line: &str, bundle: &Bundle) -> Option<String> {
    let (number, rest) = leading_number(line.trim_start())?;
    let is_margin = [" |", " -", " +", " ~"].iter().any(|mark| rest.starts_with(mark));
    let (_, own, _) = bundle.origin(number, 0).filter(|_| is_margin)?;
    Some(format!("{own:>width$}{rest}", width = line.len() - rest.len()))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
