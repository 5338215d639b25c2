//! Telling a carried file's version by its digest, whatever git, an editor or rustfmt did to it.

use crate::base::digest;

/// The library's files count without their layout. In a template, that too is the user's to choose.
pub fn fingerprint(path: &str, bytes: &[u8]) -> u64 {
    let text = tidy(bytes);
    if path.ends_with(".rs") && !path.starts_with("src/templates/") {
        digest(without_layout(&text))
    } else {
        digest(text)
    }
}

/// Whether the bytes are the recorded version. The first two releases recorded the text with its
/// layout, so a table gives the fingerprints of their files.
pub fn is_version(path: &str, bytes: &[u8], recorded: u64) -> bool {
    let found = fingerprint(path, bytes);
    recorded == found
        || recorded == digest(tidy(bytes))
        || include_str!("released_digests.txt").contains(&format!("{recorded:016x} {found:016x}"))
}

fn tidy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace('\r', "")
}

/// Without the white space and the punctuation that rustfmt adds and removes. Literals stay whole.
fn without_layout(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b'"', ..] => string_length(rest),
            [b'\'', b'\\', _, b'\'', ..] => 4,
            [b'\'', _, b'\'', ..] => 3,
            _ => first.len_utf8(),
        };
        if !first.is_whitespace() && !",;{}".contains(first) {
            kept += &rest[..length];
        }
        rest = &rest[length..];
    }
    kept
}

fn string_length(from_quote: &str) -> usize {
    let mut is_escaped = false;
    for (at, byte) in from_quote.bytes().enumerate().skip(1) {
        if byte == b'"' && !is_escaped {
            return at + 1;
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    from_quote.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_file_is_known_in_another_layout() {
        let is_released =
            |text: &str| is_version("src/puzzles/mod.rs", text.as_bytes(), 0x3720_d969_5b31_03f0);
        let text = "//! The rules of the slide-until-blocked puzzles, shared by their solutions and viewers.\n\
                    pub mod marbles; pub mod robot; pub mod robots; pub mod tiles;";
        assert!(is_released(text));
        assert!(!is_released(&text.replace("tiles", "mine")));
    }

    #[test]
    fn layout_is_no_edit_but_a_literal_or_a_comment_is() {
        let of = |text: &str| fingerprint("src/a.rs", text.as_bytes());
        let original = of("f(|x| g(' ', \"a, b\")); // so\n");
        assert_eq!(of("f(|x| {\r\n    g(\n' ',\n\"a, b\",\n)\n}); // so\r\n"), original);
        for edited in [
            "f(|x| g(',', \"a, b\")); // so",
            "f(|x| g(' ', \"a b\")); // so",
            "f(|x| g(' ', \"a, b\"));",
        ] {
            assert_ne!(of(edited), original, "{edited}");
        }
    }
}
