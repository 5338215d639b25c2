//! The one rule for which problem a solution's path names. Look-up, letters, the judge and
//! collections all go by it.

use super::contest::is_letter;
use super::located::Located;
use super::pages;
use super::sites::{is_number, Site, SITES};
use crate::base::files;
use std::path::Path;

/// Folders that say that a number is of a judge whose settings the tool lacks.
const OTHER_JUDGES: [&str; 7] =
    ["leetcode", "programmers", "프로그래머스", "swea", "goormlevel", "euler", "uva"];

#[derive(Debug, PartialEq)]
pub struct Naming {
    /// The judge, if the path names one.
    pub site: Option<&'static Site>,
    /// The problem's number or name there, in lower case.
    pub problem: String,
    /// Whether more follows the number, as in `1260_fast`.
    pub is_variant: bool,
}

impl Naming {
    fn of(name: &str) -> Self {
        let name = name.to_lowercase().replace("baekjoon", "boj");
        let name = name.trim_start_matches('_');
        let on_site = SITES.iter().find_map(|site| Some((site, after_prefix(site, name)?)));
        let (site, rest) = (on_site.map(|(site, _)| site), on_site.map_or(name, |(_, rest)| rest));
        let suffix = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number = &rest[..rest.len() - suffix.len()];
        // `1850_a` is a contest's problem, but Baekjoon has no letters.
        let has_word = suffix
            .strip_prefix(['_', '-', '.'])
            .is_some_and(|word| !is_letter(word.split(['_', '-']).next().unwrap_or(word)));
        let is_variant =
            !number.is_empty() && !suffix.is_empty() && (has_word || site == Some(&SITES[0]));
        Naming { site, problem: if is_variant { number } else { rest }.into(), is_variant }
    }
}

fn after_prefix<'n>(site: &Site, name: &'n str) -> Option<&'n str> {
    let set_off = || name.strip_prefix(site.prefix)?.strip_prefix(['_', '-']);
    let starts_with_digit = |rest: &&str| rest.starts_with(|first: char| first.is_ascii_digit());
    site.number_in(name).or_else(|| set_off().filter(starts_with_digit))
}

/// The 1000 of a folder `1000. A+B`, as BaekjoonHub names them.
fn number_before_title(folder: &Path) -> Option<String> {
    let name = files::name_of(folder);
    let (number, title) = name.split_once('.')?;
    (is_number(number) && title.starts_with(char::is_whitespace)).then(|| number.into())
}

impl Located {
    /// The file, or for a `main.rs` the folder, whose name is the problem's.
    pub fn unit(&self) -> &Path {
        let mut unit = self.path.as_path();
        if unit.ends_with("main.rs") {
            unit = unit.parent().unwrap_or(unit);
            if unit.ends_with("src") {
                unit = unit.parent().unwrap_or(unit);
            }
        }
        unit
    }

    pub fn unit_name(&self) -> String {
        files::name_of(self.unit()).trim_end_matches(".rs").into()
    }

    pub fn is_in_titled_folder(&self) -> bool {
        self.path.parent().and_then(number_before_title).is_some()
    }

    pub fn naming(&self) -> Naming {
        let folder = self.path.parent().unwrap_or(&self.path);
        if let Some(problem) = number_before_title(folder) {
            let site = Some(&SITES[0]).filter(|site| !self.is_filed_under_other_than(site));
            return Naming { site, problem, is_variant: false };
        }
        let mut name = self.unit_name();
        if ["solution", "solve", "sol", "answer", "code"].contains(&&*name.to_lowercase()) {
            name = files::name_of(folder).into();
        }
        let by_path = Naming::of(&name);
        // An id may say more than the file's name, as `cf1850_a` does for `cf1850/a.rs`.
        let by_id = Naming::of(&self.id);
        let is_binary = self.package.binary_name(&self.path).as_ref() == Some(&self.id);
        if by_id.site.is_some()
            || (is_binary && by_path.site.is_none() && is_number(&by_id.problem))
        {
            by_id
        } else {
            by_path
        }
    }

    /// What its problem is called on a judge. `None` where that is not sure.
    pub fn problem_on(&self, site: &Site, url: Option<&str>) -> Option<String> {
        // The address comes first, since a second solution of a problem has a name of its own.
        if let Some(id) = url.and_then(pages::id_of) {
            return site.number_in(&id).map(String::from);
        }
        let naming = self.naming();
        let is_elsewhere = match naming.site {
            Some(own) => own != site,
            None => url.is_some() || self.is_filed_under_other_than(site),
        };
        (!is_elsewhere && !is_letter(&naming.problem)).then_some(naming.problem)
    }

    fn is_filed_under_other_than(&self, site: &Site) -> bool {
        for folder in self.path.ancestors().skip(1).take(4) {
            let name = files::name_of(folder).to_lowercase();
            let names = |site: &Site| name == site.key || name == site.prefix.trim_end_matches('_');
            if names(site) || name == "백준" {
                return false;
            }
            if OTHER_JUDGES.contains(&&*name) || SITES.iter().any(names) {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_after_a_number_is_a_variant_and_a_letter_is_not() {
        for (name, judge, problem) in [
            ("_4000", None, "4000"),
            ("BOJ_4000", Some("boj"), "4000"),
            ("boj4000b", Some("boj"), "4000"),
            ("1260_fast", None, "1260"),
            ("1850_a", None, "1850_a"),
            ("1850_c1_slow", None, "1850_c1_slow"),
            ("cf1850a", Some("codeforces"), "1850a"),
            ("bojangles", None, "bojangles"),
        ] {
            let naming = Naming::of(name);
            assert_eq!((naming.site.map(|site| site.key), &*naming.problem), (judge, problem));
        }
    }
}
