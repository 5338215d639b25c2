//! A problem of Library Checker's repository, once its cases are generated.

use super::plain;
use crate::base::files;
use crate::package::{Manifest, Value};
use crate::problem::{Helper, Role};
use crate::testset::terms::seconds;
use crate::testset::{listing, Checking, Terms, TestSet};
use std::collections::BTreeSet;
use std::path::Path;

pub fn read(folder: &Path) -> Result<TestSet, String> {
    let info = Manifest::read(&folder.join("info.toml")).map_err(|fault| fault.to_string())?;
    // That judge gives every problem as much.
    let mut terms = Terms { memory_kb: Some(1024 << 10), ..Terms::default() };
    if let Some(Value::Other(limit)) = info.get("timelimit") {
        let unfit = || format!("{}: `timelimit` cannot be {limit}", files::shown(&info.path));
        terms.time = Some(limit.parse().ok().and_then(seconds).ok_or_else(unfit)?);
    }
    let program = |role, stem: &str| {
        let places =
            ["cpp", "py", "rs"].map(|extension| folder.join(format!("{stem}.{extension}")));
        Helper::at(role, places.iter().find(|path| path.is_file())?)
    };
    terms.checking = program(Role::Checker, "checker").map(Checking::testlib);
    let mut set = TestSet::new("a Library Checker problem", folder, terms);
    set.title = info.text_at("title").map(String::from);
    set.validator = program(Role::Validator, "verifier");
    set.references.extend(program(Role::Reference, "sol/correct"));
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
