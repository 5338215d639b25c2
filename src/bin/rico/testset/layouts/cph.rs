//! The `.prob` file that the cph extension keeps for a source file.

use crate::base::{files, json::Json};
use crate::problem::{Likeness, Spacing};
use crate::testset::terms::{mebibytes, seconds};
use crate::testset::{listing, Checking, Content, Expected, Interaction, Kind, Origin};
use crate::testset::{Terms, TestSet};
use std::path::Path;

pub fn read(path: &Path) -> Result<TestSet, String> {
    let in_file = |cause: String| format!("{}: {cause}", files::shown(path));
    let problem = Json::parse(&listing::read_text(path)?).map_err(in_file)?;
    let number = |key| match problem.get(key) {
        Json::Number(number) => Some(*number),
        _ => None,
    };
    let checking = match problem.get("customCheckerPath").text().filter(|path| !path.is_empty()) {
        Some(checker) => Checking::Unsupported(in_file(format!(
            "cph's custom checker {checker} is not run; name a `checker:` in the header"
        ))),
        None => {
            Checking::Compare(Likeness::of(Spacing::TrimmedLines), "cph's trimmed lines".into())
        }
    };
    let is_interactive = matches!(problem.get("interactive"), Json::Bool(true));
    let terms = Terms {
        time: number("timeLimit").and_then(|ms| seconds(ms / 1000.0)),
        memory_kb: number("memoryLimit").and_then(mebibytes),
        output_bytes: None,
        checking,
        interaction: if is_interactive { Interaction::Missing } else { Interaction::None },
    };
    let mut set = TestSet::new("a cph problem", path, terms);
    set.title = problem.get("name").text().map(String::from);
    for (number, test) in (1..).zip(problem.get("tests").items()) {
        let [Some(input), Some(output)] = ["input", "output"].map(|key| test.get(key).text())
        else {
            return Err(in_file(format!("test {number} lacks its `input` or its `output`")));
        };
        // A problem that is made by hand starts with one.
        if input.trim().is_empty() && output.trim().is_empty() {
            set.warnings.push(in_file(format!("test {number} is empty, and is not run")));
            continue;
        }
        let input = Origin::Stored(Content::Text(input.into()));
        let expected = Expected::Stored(Content::Text(output.into()));
        set.add(&number.to_string(), Kind::Case, input, expected);
    }
    Ok(set)
}
