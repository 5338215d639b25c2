//! A problem's own cases, in `inputs/` and `expected/`.

use crate::base::files;
use crate::problem::cases::CaseFolders;
use crate::problem::Located;
use crate::testset::recipe::Recipe;
use crate::testset::{Expected, InputSource, Kind, Terms, TestSet};

/// Those that every `rico test` runs.
pub fn own(located: &Located) -> Result<TestSet, String> {
    read(&located.case_folders(), "", None)
}

/// Those that wait for `--full`.
pub fn own_large(located: &Located) -> Result<TestSet, String> {
    read(&located.case_folders().full(), "full/", Some(Kind::Large))
}

fn read(folders: &CaseFolders, prefix: &str, kind: Option<Kind>) -> Result<TestSet, String> {
    let mut set = TestSet::new("its own cases", &folders.inputs, Terms::default());
    let cases = folders.cases()?;
    set.warnings = folders.strays(&cases);
    for case in cases {
        let name = format!("{prefix}{}", case.name);
        let kind = kind.unwrap_or(Kind::by_name(&name));
        if !case.is_recipe() {
            set.add(&name, kind, InputSource::file(case.input), Expected::file(case.expected));
            continue;
        }
        let usual = if files::exists(&case.expected) {
            Expected::file(case.expected)
        } else {
            Expected::FromReference
        };
        let (input, expected) = Recipe::test_at(&case.input, usual);
        set.add(&name, kind, input, expected);
    }
    Ok(set)
}
