//! The changelog that the tool carries, and which of its rows mend a compile error.

use crate::compile::CompileError;
use crate::package::carried::FILES;
use crate::scaffold::carried::CHANGELOG;
use std::collections::HashSet;

pub fn changelog() -> Result<&'static str, String> {
    let carried = FILES.iter().find(|(path, _)| *path == CHANGELOG);
    let text = carried.and_then(|(_, bytes)| std::str::from_utf8(bytes).ok());
    text.ok_or(format!(
        "this build of rico carries no changelog; it is {CHANGELOG} in rico's source"
    ))
}

/// A row of a table of breaks.
#[derive(PartialEq)]
pub struct Step {
    pub old: String,
    pub new: String,
    pub step: String,
}

pub fn steps(changelog: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for line in changelog.lines().filter(|line| line.starts_with('|')) {
        // A cell writes a closure's bars as `\|`.
        let line = line.trim_end().replace("\\|", "\0");
        let mut cells = line.split('|').skip(1).map(|cell| cell.trim().replace('\0', "|"));
        if let (Some(old), Some(new), Some(step)) = (cells.next(), cells.next(), cells.next()) {
            steps.extend(old.contains('`').then_some(Step { old, new, step }));
        }
    }
    steps
}

/// The rows for the nearest old names: those that rustc marks, else on the error's lines, else in
/// its file, as when a changed result is used further down.
pub fn steps_for<'s>(steps: &'s [Step], error: &CompileError, source: &str) -> Vec<&'s Step> {
    let quoted = error.message.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(" ");
    let everything = format!("{source} {quoted}");
    let known: HashSet<&str> = words(&everything).collect();
    for near in [error.marked.join(" "), error.lines.join(" "), quoted, source.into()] {
        let near: HashSet<&str> = words(&near).collect();
        let is_used = |code: &str| {
            let (owner, name) = owner_and_name(code);
            near.contains(name) && owner.map_or(true, |owner| known.contains(owner))
        };
        let fits = |step: &&Step| step.old.split('`').skip(1).step_by(2).any(is_used);
        let found: Vec<&Step> = steps.iter().filter(fits).collect();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// `Bfs` and `dense` for `Bfs::dense(n)`. A module or a variable is no owner.
fn owner_and_name(code: &str) -> (Option<&str>, &str) {
    let mut path: Vec<&str> = words(code.split(['(', '<', '{']).next().unwrap_or(code)).collect();
    let name = path.pop().unwrap_or_default();
    (path.pop().filter(|owner| owner.starts_with(char::is_uppercase)), name)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "| old | new | step |\n| --- | --- | --- |\n\
        | `Rope::new(items)`, `Rope::cut` | `List` | Pass `\\|a\\| a`. |\n\
        | `board.cells()` | `places` | Rename it. |\n\
        | `widest` gave points | indices | Index the points. |\n";

    fn news(marked: &str, line: &str, source: &str) -> Vec<String> {
        let (marked, lines) = (vec![marked.into()], vec![line.into()]);
        let error = CompileError { message: "mismatched types".into(), place: None, marked, lines };
        steps_for(&steps(TABLE), &error, source).iter().map(|step| step.new.clone()).collect()
    }

    #[test]
    fn the_nearest_old_name_picks_the_row() {
        let source = "let a = widest(&points); grid.cells(); Vec::new();";
        assert_eq!(news("cells", "widest(grid.cells())", source), ["`places`"]);
        assert_eq!(news("3", "widest(3)", source), ["indices"]);
        assert_eq!(news("x", "a.x", source), ["`places`", "indices"]);
    }

    #[test]
    fn a_method_counts_only_where_its_type_is_used() {
        assert!(news("new", "Vec::new(1)", "Vec::new(1)").is_empty());
        assert_eq!(news("cut", "rope.cut(1)", "Rope::plain(); rope.cut(1)"), ["`List`"]);
        assert_eq!(steps(TABLE)[0].step, "Pass `|a| a`.");
    }
}
