//! Which solutions are of one contest, told from their names and folders, and which was saved last.

use super::located::Located;
use crate::base::files;
use std::cmp::Reverse;
use std::path::PathBuf;

/// A solution's place in a contest.
pub struct Slot {
    pub contest: Contest,
    /// In lower case.
    pub letter: String,
}

#[derive(PartialEq)]
pub struct Contest {
    folder: PathBuf,
    /// What the names of its problems start with; empty where a folder holds one contest.
    prefix: String,
}

/// Such as `a`, `B`, `c2` or AtCoder's `ex`.
pub fn is_letter(name: &str) -> bool {
    match name.as_bytes() {
        [first] => first.is_ascii_alphabetic(),
        [first, second] if second.is_ascii_digit() => first.is_ascii_alphabetic(),
        _ => name.eq_ignore_ascii_case("ex"),
    }
}

/// The contest and the letter in a name such as `cf1850b2`, `abc300_a`, `a`, or cph's `A_Title`.
pub fn split(name: &str) -> Option<(&str, &str)> {
    if let Some((letter, _title)) = name.split_once(['_', '.']) {
        if is_letter(letter) && letter.starts_with(char::is_uppercase) {
            return Some(("", letter));
        }
    }
    for length in [2, 1] {
        let Some(at) = name.len().checked_sub(length) else { continue };
        let (Some(contest), Some(letter)) = (name.get(..at), name.get(at..)) else { continue };
        let is_set_off = |last: char| last.is_ascii_digit() || last == '_' || last == '-';
        if is_letter(letter) && (contest.is_empty() || contest.ends_with(is_set_off)) {
            return Some((contest.trim_end_matches(['_', '-']), letter));
        }
    }
    None
}

impl Located {
    pub fn slot(&self) -> Option<Slot> {
        let name = self.alias().map_or_else(|| self.unit_name(), String::from);
        let (prefix, letter) = split(&name)?;
        let contest = Contest { folder: self.unit().parent()?.into(), prefix: prefix.into() };
        Some(Slot { contest, letter: letter.to_lowercase() })
    }
}

/// Puts the one saved last first.
pub fn sort_by_age(solutions: &mut [Located]) {
    solutions.sort_by_cached_key(|located| Reverse(files::modified(&located.path)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_set_off_from_its_contest() {
        for (name, contest, letter) in [
            ("cf1850b2", "cf1850", "b2"),
            ("atcoder_abc300_ex", "atcoder_abc300", "ex"),
            ("abc300-a", "abc300", "a"),
            ("F", "", "F"),
            ("C1_Long_Title", "", "C1"),
        ] {
            assert_eq!(split(name), Some((contest, letter)));
        }
        for name in ["boj1000", "sum", "convex", "한", ""] {
            assert_eq!(split(name), None, "{name}");
        }
    }
}
