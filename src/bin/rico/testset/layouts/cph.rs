//! The `.prob` file that the cph extension keeps for a source file.

use crate::base::{files, json::Json};
use crate::problem::{Likeness, Spacing};
use crate::testset::terms::{mebibytes, seconds};
use crate::testset::{listing, Checking, Content, Expected, InputSource, Interaction, Kind};
use crate::testset::{Terms, TestSet};
use std::path::Path;

pub fn read(path: &Path) -> Result<TestSet, String> {
    let in_file = |cause: String| format!("{}: {cause}", files::shown(path));
    let problem = Json::parse(&listing::read_text(path)?).map_err(in_file)?;
    let number = |key: &str| match problem.get(key) {
        Json::Null => Ok(None),
        Json::Number(number) => Ok(Some(*number)),
        other => {
            let number = other.text().and_then(|text| text.trim().parse::<f64>().ok());
            number.map(Some).ok_or_else(|| in_file(format!("`{key}` cannot be {other}")))
        }
    };
    // A limit of 0 stands for one that is not known.
    let limit = |key: &str| Ok::<_, String>(number(key)?.filter(|&number| number != 0.0));
    let unfit = |key: &str| in_file(format!("`{key}` cannot be {}", problem.get(key)));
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
        time: limit("timeLimit")?
            .map(|ms| seconds(ms / 1000.0).ok_or_else(|| unfit("timeLimit")))
            .transpose()?,
        memory_kb: limit("memoryLimit")?
            .map(|mb| mebibytes(mb).ok_or_else(|| unfit("memoryLimit")))
            .transpose()?,
        checking: Some(checking),
        interaction: is_interactive.then_some(Interaction::Missing),
        ..Terms::default()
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
        let input = InputSource::Stored(Content::Text(input.into()));
        let expected = Expected::Stored(Content::Text(output.into()));
        set.add(&number.to_string(), Kind::Case, input, expected);
    }
    Ok(set)
}
