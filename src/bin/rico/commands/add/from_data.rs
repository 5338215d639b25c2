//! `rico add --from`

use crate::base::terminal::{self, Stream};
use crate::base::{files, text::count, words::quote_path, Error};
use crate::commands::shared;
use crate::plan::{Plan, Request};
use crate::problem::Located;
use crate::scaffold::import;
use crate::testset;
use std::collections::BTreeMap;
use std::path::Path;

/// How many of the cases that are left out for one reason are named.
const NAMED: usize = 10;

/// Each case keeps its name, after `prefix` if there is one.
pub fn add(located: &Located, path: &Path, prefix: Option<&str>) -> Result<(), Error> {
    let data = testset::named_by_user(path, located)?;
    shared::warn_of_each(&data.warnings);
    shared::warn_of_each(&data.doubts);
    let (mut added, mut known) = (0, 0);
    let mut left_out: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for test in &data.tests {
        let name =
            prefix.map_or(test.file_name(), |prefix| format!("{prefix}-{}", test.file_name()));
        match import::stored_parts(test) {
            Err(cause) => left_out.entry(cause).or_default().push(&test.name),
            Ok((input, answer)) => match import::copy(located, &name, &input, &answer)? {
                Some(_) => added += 1,
                None => known += 1,
            },
        }
    }
    for (cause, names) in &left_out {
        let mut list = names[..names.len().min(NAMED)].join(", ");
        if names.len() > NAMED {
            list += &format!(" and {} more", names.len() - NAMED);
        }
        terminal::warning(&format!("not copied, since {cause}: {list}"));
    }
    let judge_there = format!(
        "`rico test {} --cases {}`",
        located.operand(),
        quote_path(&files::shown(&data.path))
    );
    if added + known == 0 {
        return Err(format!("no case was added; {judge_there} runs them where they are").into());
    }
    let folder = files::shown(&located.case_folders().inputs);
    let mut summary =
        format!("added {} to {folder} from {}", count(added, "case"), data.described());
    if known > 0 {
        summary += &format!("; {known} there already");
    }
    Stream::Out.say(&summary);
    let plan = Plan::resolve(shared::read(located, None)?, &Request::default())?;
    let left = import::left_behind(&data, &plan.rules);
    if !left.is_empty() {
        terminal::warning(&format!(
            "only cases are copied, and the header is as it was; {judge_there} uses the rest:\n  {}",
            left.join("\n  ")
        ));
    }
    Ok(())
}
