//! What string literals say.

/// The value of a plain or raw string literal.
pub fn string_value(literal: &str) -> Option<String> {
    let inside = literal.get(literal.find('"')? + 1..literal.rfind('"')?)?;
    if literal.starts_with('r') {
        return Some(inside.into());
    }
    if !literal.starts_with('"') {
        return None;
    }
    let mut value = String::new();
    let mut rest = inside;
    while let Some((plain, escape)) = rest.split_once('\\') {
        value += plain;
        let code =
            |digits: &str| char::from_u32(u32::from_str_radix(&digits.replace('_', ""), 16).ok()?);
        let (letter, after) = match escape.chars().next()? {
            '\n' => (None, escape.trim_start()),
            'x' => (code(escape.get(1..3)?), &escape[3..]),
            'u' => escape.get(2..)?.split_once('}').map(|(digits, after)| (code(digits), after))?,
            'n' => (Some('\n'), &escape[1..]),
            'r' => (Some('\r'), &escape[1..]),
            't' => (Some('\t'), &escape[1..]),
            '0' => (Some('\0'), &escape[1..]),
            other => (Some(other), &escape[other.len_utf8()..]),
        };
        value.extend(letter);
        rest = after;
    }
    Some(value + rest)
}

/// The names that a format string may capture: `x` and `width` in `{x:width$}`.
pub fn format_captures(format: &str) -> Vec<&str> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut names = Vec::new();
    for placeholder in format.split('{').skip(1) {
        let placeholder = placeholder.split('}').next().unwrap_or_default();
        names.extend(placeholder.split(':').next().map(str::trim));
        for (dollar, _) in placeholder.match_indices('$') {
            let word = placeholder[..dollar].rsplit(|letter| !is_in_name(letter)).next();
            // The zero in `{:0width$}` is a flag.
            names.extend(word.map(|word| word.trim_start_matches('0')));
        }
    }
    names
}
