//! The names that a solution answers to.

use super::located::Located;
use super::pages;
use super::sites::{is_number, Site};
use crate::base::{files, wildcard, Error};

impl Located {
    /// Its id first. Others may share the rest.
    fn names(&self) -> Vec<String> {
        let unit = self.unit_name();
        let mut names = vec![self.id.clone(), unit.trim_start_matches('_').into(), unit];
        names.extend(self.package.binary_name(&self.path));
        names.extend(self.alias().map(String::from));
        let naming = self.naming();
        if !naming.is_variant && is_number(&naming.problem) {
            names.push(format!("{}{}", naming.site.map_or("", |site| site.prefix), naming.problem));
        }
        names
    }

    /// By any of its names, perhaps after its package's folder, as in `abc300/a`. A bare number
    /// also stands for Baekjoon's problem.
    pub(super) fn answers_to(&self, typed: &str) -> bool {
        let (folder, name) = typed.rsplit_once('/').unwrap_or(("", typed));
        let is_it = |own: &String| {
            own.eq_ignore_ascii_case(name)
                || (is_number(name) && own.strip_prefix("boj") == Some(name))
        };
        self.package.root.ends_with(folder) && self.names().iter().any(is_it)
    }

    pub(super) fn fits(&self, pattern: &str) -> bool {
        let mut names = self.names();
        names.push(format!("{}/{}", files::name_of(&self.package.root), self.unit_name()));
        names.push(files::shown(&self.path));
        names.iter().any(|name| wildcard::matches_name(pattern, name))
    }

    /// Whether it solves the problem that has this id when it is started, and this address.
    /// `cf1850_a` and `1850/a.rs` are `cf1850a` too, unless they have another address.
    pub fn solves(&self, id: &str, url: Option<&str>) -> bool {
        if let Some(own) = self.url() {
            // One that was named for its title may share its page with the rest of a contest.
            let is_titled = self.id.rsplit('_').next().is_some_and(is_digest);
            return pages::id_of(&own).map_or(Some(&*own) == url && !is_titled, |own| own == id);
        }
        let site = Site::of(url, id);
        let Some(number) = site.number_in(id) else { return false };
        let mut names = self.names();
        let folder = files::name_of(self.unit().parent().unwrap_or(&self.path));
        names.push(format!("{folder}_{}", self.unit_name()));
        // Any judge has a problem 1000, and any may have one called `sum`.
        let is_telling =
            !is_number(number) && number.contains(|letter: char| letter.is_ascii_digit());
        names.iter().any(|name| {
            parts(name) == parts(id)
                || (parts(name) == parts(number) && (is_telling || self.is_on(site)))
        })
    }

    fn is_on(&self, site: &Site) -> bool {
        self.with(Default::default(), None).site == site && self.problem_on(site, None).is_some()
    }
}

fn is_digest(word: &str) -> bool {
    word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The runs of letters and of digits in a name, in lower case.
fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.to_lowercase().chars() {
        if spaced.ends_with(|last: char| last.is_ascii_digit() != letter.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// The one that is meant among those that answer to a name: the one whose id it is, or else the
/// only one below the current folder.
pub(super) fn choose(typed: &str, found: &[Located]) -> Result<Located, Error> {
    let with_id = |id: &str| found.iter().filter(|it| it.id == id).cloned().collect::<Vec<_>>();
    for group in [with_id(typed), with_id(&format!("boj{typed}")), nearby(found.to_vec())] {
        if let [only] = &group[..] {
            return Ok(only.clone());
        }
    }
    Err(Error::Usage(format!(
        "`{typed}` is both {} and {}; give a path",
        files::shown(&found[0].path),
        files::shown(&found[1].path)
    )))
}

/// Those below the current folder, or all if none is.
pub(super) fn nearby(mut solutions: Vec<Located>) -> Vec<Located> {
    let here = files::real(".".as_ref()).unwrap_or_default();
    if solutions.iter().any(|located| located.path.starts_with(&here)) {
        solutions.retain(|located| located.path.starts_with(&here));
    }
    solutions
}
