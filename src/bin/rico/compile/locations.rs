//! Makes messages about the paste point at the user's own files.

use crate::base::Place;
use crate::bundle::Bundle;

/// What the compiler knows every paste as.
pub const PASTE: &str = "paste.rs";

/// Rewrites each `paste.rs:line:column`, and the line numbers beside the compiler's excerpts.
pub fn restore(message: &str, bundle: &Bundle) -> String {
    let mut restored = String::new();
    for line in message.split_inclusive('\n') {
        let renumbered = restore_margin(line, bundle);
        restored += &restore_places(renumbered.as_deref().unwrap_or(line), bundle);
    }
    restored
}

/// Rewrites only the places, for a program's own stderr.
pub fn restore_places(message: &str, bundle: &Bundle) -> String {
    let marker = format!("{PASTE}:");
    let mut pieces = message.split(&marker);
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let place = || {
            let (line, rest) = leading_number(piece)?;
            let Some((column, rest)) = rest.strip_prefix(':').and_then(leading_number) else {
                return Some(format!(
                    "{}{rest}",
                    Place { column: None, ..bundle.origin(line, 0)? }
                ));
            };
            Some(format!("{}{rest}", bundle.origin(line, column)?))
        };
        restored += &place().unwrap_or_else(|| format!("{marker}{piece}"));
    }
    restored
}

fn restore_margin(line: &str, bundle: &Bundle) -> Option<String> {
    let (number, rest) = leading_number(line.trim_start())?;
    if ![" |", " -", " +", " ~"].iter().any(|mark| rest.starts_with(mark)) {
        return None;
    }
    let own = bundle.origin(number, 0)?.line;
    Some(format!("{own:>width$}{rest}", width = line.len() - rest.len()))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
