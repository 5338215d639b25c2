//! Reading the header: the list right under a solution's title. A line elsewhere that looks like
//! one of its entries is named, so that no key is dropped in silence.

use super::helper::Role;
use super::settings::{Header, KEYS};
use crate::base::{text::edit_distance, Diagnostic};

/// The keys that a verdict depends on.
const DECISIVE: [&str; 8] =
    ["judge", "time", "memory", "compare", "checker", "interactor", "input-file", "output-file"];

#[derive(Debug)]
pub struct Parsed {
    pub header: Header,
    pub warnings: Vec<Diagnostic>,
    /// Lines that were plainly meant to decide verdicts, and do not.
    pub doubts: Vec<Diagnostic>,
}

/// `file` names the source in a message.
pub fn parse(file: &str, source: &str) -> Result<Parsed, Diagnostic> {
    let lines: Vec<(usize, &str)> =
        (1..).zip(source.trim_start_matches('\u{feff}').lines().map(str::trim)).collect();
    let list = list_under_title(&lines);
    let mut header = Header::default();
    let mut given: Vec<(String, usize)> = Vec::new();
    for &(number, entry) in &list {
        let fault = |cause| Diagnostic::at_line(file, number, cause);
        let Some((key, value)) = entry.split_once(':') else {
            return Err(fault(format!("expected `key: value`, found `{}`", entry.trim())));
        };
        let key = key.trim().to_lowercase();
        if given.iter().any(|(earlier, _)| *earlier == key) {
            return Err(fault(format!("`{key}` is given twice")));
        }
        header.set(&key, value.trim()).map_err(fault)?;
        given.push((key, number));
    }

    let (mut warnings, mut doubts) = (Vec::new(), Vec::new());
    let compare = given.iter().find(|(key, _)| key == "compare");
    if let (Some(&(_, number)), Some(_)) = (compare, header.program(Role::Checker)) {
        warnings.push(Diagnostic::at_line(
            file,
            number,
            "`compare:` is ignored, since the checker decides",
        ));
    }
    let mut is_above_code = true;
    for &(number, line) in &lines {
        is_above_code &= !line.starts_with("fn ");
        let is_listed = list.iter().any(|&(listed, _)| listed == number);
        if is_listed || !(is_above_code || line.starts_with("//")) {
            continue;
        }
        if let Some(key) = stray_key(line, is_above_code) {
            let cause = format!(
                "`{key}` is ignored here; a header is one unbroken list of `//! - key: value` \
                 lines, right under the title at the top of the file"
            );
            // A plain comment such as `// time: 84 ms` may be a note of what the judge measured.
            let is_meant =
                line.starts_with("//!") || entry(line.trim_start_matches(['/', ' '])).is_some();
            let is_overruled = given.iter().any(|(own, _)| *own == key);
            if is_meant && !is_overruled && DECISIVE.contains(&key) {
                doubts.push(Diagnostic::at_line(file, number, cause));
            } else {
                warnings.push(Diagnostic::at_line(file, number, cause));
            }
        }
    }
    Ok(Parsed { header, warnings, doubts })
}

/// The entries without their bullets, each with its line's number.
fn list_under_title<'s>(lines: &[(usize, &'s str)]) -> Vec<(usize, &'s str)> {
    let mut docs = Vec::new();
    for &(number, line) in lines {
        let is_preamble = docs.is_empty() && (line.starts_with("//") || line.starts_with("#!"));
        if let Some(text) = line.strip_prefix("//!") {
            docs.push((number, text.trim()));
        } else if !line.is_empty() && !is_preamble {
            break;
        }
    }
    let is_blank = |(_, text): &(usize, &str)| text.is_empty();
    let is_title = |line: &(usize, &str)| !is_blank(line) && entry(line.1).is_none();
    let after_title =
        docs.into_iter().skip_while(is_blank).skip_while(is_title).skip_while(is_blank);
    after_title.map_while(|(number, text)| Some((number, entry(text)?))).collect()
}

/// The line without its bullet, if it has one.
fn entry(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['-', '*'])?;
    let is_entry =
        rest.starts_with(char::is_whitespace) || KEYS.iter().any(|key| rest.starts_with(key));
    is_entry.then_some(rest)
}

/// The key of a line that reads as an entry, however it is marked up. Prose such as
/// `Time: O(n)` does not, and nor does an entry that is commented out.
fn stray_key(line: &str, is_above_code: bool) -> Option<&'static str> {
    let comment = line.trim_start_matches(['/', '!']).trim_start();
    if comment.starts_with("//") {
        return None;
    }
    let text = comment.trim_start_matches(|first: char| !first.is_alphabetic());
    let marks = &comment[..comment.len() - text.len()];
    let has_bullet = marks.contains(['-', '*', '+', '•', '·', '–', '—', '.', ')']);
    let starts_with =
        |key: &&str| text.get(..key.len()).is_some_and(|it| it.eq_ignore_ascii_case(key));
    let joined = KEYS.into_iter().filter(|key| key.contains('-')).find(starts_with);
    let length = joined.map(str::len).or_else(|| text.find(|letter: char| !letter.is_alphabetic()));
    let (word, rest) = text.split_at(length?);
    let word = word.to_lowercase();
    let rest = rest.trim_start_matches(['*', '`', '_', '-', ' ', '\t']);
    let rest =
        rest.strip_prefix("limit").or(rest.strip_prefix("Limit")).unwrap_or(rest).trim_start();
    let has_colon = rest.starts_with([':', '：', '=']);
    let value = rest
        .trim_start_matches([':', '：', '=', '*', '`'])
        .trim_end_matches("*/")
        .trim()
        .trim_end_matches('`');

    let letters = |text: &str| text.chars().take(16).collect::<Vec<_>>();
    let key = KEYS.into_iter().find(|key| edit_distance(&letters(&word), &letters(key)) <= 1)?;
    let is_valid = Header::default().set(key, value).is_ok();
    // Nearly any words make a valid program and its arguments.
    let takes_any_words = !["url", "judge", "time", "memory", "compare"].contains(&key);
    let is_in_docs = line.starts_with("//!");
    let reads_as_entry = if !has_colon {
        is_valid && !takes_any_words && has_bullet
    } else if is_in_docs && has_bullet && word == key {
        !value.starts_with("O(")
    } else {
        is_valid && (is_in_docs || (line.starts_with('/') && is_above_code) || has_bullet)
    };
    reads_as_entry.then_some(key)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{Comparison, Helper};
    use ricochet::random::Random;
    use std::time::Duration;

    fn header(source: &str) -> Header {
        parse("p.rs", source).unwrap().header
    }

    fn line_of(diagnostic: &Diagnostic) -> usize {
        diagnostic.place.as_ref().unwrap().line
    }

    #[test]
    fn reads_only_the_list_under_the_title() {
        let source = "\u{feff}//! Title\r\n//!\r\n//! - Time: 0.5 초 (추가 시간 없음)\r\n//! - memory: 1GB\r\n//! - compare: float 1e-9\r\n\
                      //! - checker: check 'a b'\r\n//!\r\n//! - note: prose\r\n";
        let checker =
            Helper { arguments: vec!["a b".into()], ..Helper::named(Role::Checker, "check") };
        let expected = Header {
            time: Some(Duration::from_millis(500)),
            memory_kb: Some(1 << 20),
            compare: Comparison::parse("float 0.000000001").ok(),
            programs: vec![checker],
            ..Header::default()
        };
        assert_eq!(header(source), expected);
        assert_eq!(header("//! Title\n//!\n//! Prose.\n//!\n//! - time: 9 s\n"), Header::default());
        assert_eq!(header("fn main() {}"), Header::default());
    }

    #[test]
    fn a_mistake_names_its_line() {
        for entry in [
            "tiem: 1 s",
            "time: 1",
            "time: -1 s",
            "time: inf s",
            "memory: 0 MB",
            "compare: float",
            "compare: float nan",
            "checker: ../x",
            "checker: a; b",
            "url:",
            "time 1 s",
            "judge: nowhere",
        ] {
            let error = parse("p.rs", &format!("//! T\n//!\n//! - {entry}\n")).unwrap_err();
            assert_eq!(line_of(&error), 3, "{entry}");
        }
        assert_eq!(line_of(&parse("p.rs", "//! - time: 1 s\n//! - time: 2 s").unwrap_err()), 2);
    }

    #[test]
    fn prose_and_code_get_no_warning() {
        let source = "//! T\n//!\n//! - time: 1 s\n// //! - time: 5 s\n//!\n//! Time: O(n).\n//! - memory: O(n)\n\
                      struct Event {\n    time: u8,\n    viewer: u8,\n}\nfn main() {\n    // reference: the editorial\n}";
        let parsed = parse("p.rs", source).unwrap();
        assert_eq!([parsed.warnings, parsed.doubts], [[], []]);
    }

    #[test]
    fn whatever_the_layout_each_key_is_obeyed_or_named() {
        let entries = [
            ("time", "7 s"),
            ("memory", "64 MB"),
            ("compare", "exact"),
            ("judge", "dmoj"),
            ("viewer", "show 1"),
        ];
        let forms = [
            "//! - K: V",
            "//! - K: V",
            "//! - K: V",
            "  //!* K:V",
            "//! K: V",
            "/// - K: V",
            "// - K: V",
            "//! + K = V",
            "//! 1. **K**: V",
            "//! - `K`: `V`",
            "/*! - K: V */",
            "//! • K：V",
        ];
        let fillers = [
            "",
            "//!",
            "//! Title",
            "//! Prose.",
            "// note",
            "/* by me */",
            "#![allow(\n    dead_code\n)]",
            "//!   time)",
            "use std::io;",
        ];
        let mut random = Random::new(1);
        let mut obeyed = 0;
        for _ in 0..5000 {
            let mut source = String::new();
            let mut numbers = Vec::new();
            for (key, value) in entries {
                while random.chance(0.25) {
                    source += &format!("{}\n", random.pick(&fillers));
                }
                let key = if random.chance(0.2) { key.to_uppercase() } else { key.into() };
                source +=
                    &format!("{}\n", random.pick(&forms).replace('V', value).replace('K', &key));
                numbers.push(source.lines().count());
            }
            let (header, warnings) = match parse("p.rs", &source) {
                Ok(parsed) => (parsed.header, [parsed.warnings, parsed.doubts].concat()),
                Err(error) => {
                    assert!(numbers.contains(&line_of(&error)), "{source}");
                    continue;
                }
            };
            let is_obeyed = [
                header.time == Some(Duration::from_secs(7)),
                header.memory_kb == Some(64 << 10),
                header.compare.is_some(),
                header.judge.is_some(),
                header.program(Role::Viewer).is_some(),
            ];
            for (number, is_obeyed) in numbers.into_iter().zip(is_obeyed) {
                let is_named = warnings.iter().any(|warning| line_of(warning) == number);
                assert!(is_obeyed != is_named, "line {number} of\n{source}");
                obeyed += usize::from(is_obeyed);
            }
        }
        assert!(obeyed > 1000);
    }
}
