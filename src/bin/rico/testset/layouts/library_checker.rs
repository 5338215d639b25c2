//! A problem of Library Checker's repository, once its cases are generated.

use super::plain;
use crate::base::files;
use crate::package::{Manifest, Value};
use crate::testset::terms::seconds;
use crate::testset::{listing, Checking, Terms, TestSet};
use std::collections::BTreeSet;
use std::path::Path;

pub fn read(folder: &Path) -> Result<TestSet, String> {
    let info = Manifest::read(&folder.join("info.toml")).map_err(|fault| fault.to_string())?;
    let mut terms = Terms::default();
    if let Some(Value::Other(limit)) = info.get("timelimit") {
        let unfit = || format!("{}: `timelimit` cannot be {limit}", files::shown(&info.path));
        terms.time = Some(limit.parse().ok().and_then(seconds).ok_or_else(unfit)?);
    }
    if let Some(checker) = plain::named(listing::entries(folder)?.iter(), &plain::CHECKERS) {
        terms.checking = Checking::Testlib(checker);
    }
    let mut set = TestSet::new("a Library Checker problem", folder, terms);
    set.title = info.text_at("title").map(String::from);
    if !folder.join("in").is_dir() {
        return Err(format!(
            "{} has no in/ yet; the repository's generate.py makes the cases",
            files::shown(folder)
        ));
    }
    // The inputs in `gen/` are in `in/` as well.
    let mut all = BTreeSet::new();
    for inner in ["in", "out"].map(|name| folder.join(name)).iter().filter(|path| path.is_dir()) {
        all.extend(listing::all_below(inner, |_| Ok(()))?);
    }
    plain::add_pairs(&mut set, &all)?;
    Ok(set)
}
