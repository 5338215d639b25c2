//! The command that keeps a failing input as a case.

use crate::base::{files, words::quote_path};
use crate::problem::Located;
use crate::scaffold::cases;
use std::path::Path;

pub fn hint(located: &Located, stem: &str, input: &Path, answer: Option<&Path>) -> String {
    let mut names = (1..).map(|number| format!("{stem}-{number}"));
    let name = names.find(|name| cases::check_name(located, name).is_ok()).unwrap_or_default();
    let shown = |path| quote_path(&files::shown(path));
    let expected = answer.map_or(String::new(), |answer| format!(" --expected {}", shown(answer)));
    format!(
        "to keep it: rico add {} {name} --input {}{expected}\n",
        located.operand(),
        shown(input)
    )
}
