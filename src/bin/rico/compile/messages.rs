//! What rustc says, cut down to what can be read at a glance.

use super::locations::{self, PASTE};
use crate::base::{files, text::count, Place};
use crate::bundle::Bundle;
use crate::problem::Problem;

/// With the report around them, these fit a screen of 24 lines.
const FIRST_ERROR_LINES: usize = 12;
const FURTHER_ERRORS: usize = 3;
const WARNINGS: usize = 5;
const WIDTH: usize = 160;

/// One error or warning, with its excerpt and notes.
struct Message<'s> {
    lines: Vec<&'s str>,
}

impl Message<'_> {
    fn is_error(&self) -> bool {
        !self.lines[0].starts_with("warning")
    }

    /// Where it points, in the user's own files, from the package's root.
    fn place(&self, bundle: &Bundle) -> Option<Place> {
        let arrow = self.lines.iter().find_map(|line| line.trim_start().strip_prefix("--> "))?;
        let (line, column) = arrow.strip_prefix(PASTE)?.strip_prefix(':')?.split_once(':')?;
        bundle.origin(line.parse().ok()?, column.parse().ok()?)
    }

    /// As `FILE:LINE:COLUMN: what it says`.
    fn in_one_line(&self, bundle: &Bundle, problem: &Problem) -> String {
        let headline = cut(self.lines[0].trim_start_matches("warning: "));
        match self.place(bundle) {
            Some(place) => format!("{}: {headline}", from_here(place, problem)),
            None => headline,
        }
    }
}

fn split(said: &str) -> Vec<Message<'_>> {
    let is_tally = |line: &str| {
        ["error: aborting", "For more information", "Some errors have"]
            .iter()
            .any(|start| line.starts_with(start))
            || (line.starts_with("warning: ") && line.ends_with(" emitted"))
    };
    let mut messages: Vec<Message> = Vec::new();
    for line in said.lines().filter(|line| !line.is_empty() && !is_tally(line)) {
        let is_headline =
            ["error:", "error[", "warning:", "warning["].iter().any(|it| line.starts_with(it));
        match messages.last_mut() {
            Some(message) if !is_headline => message.lines.push(line),
            _ => messages.push(Message { lines: vec![line] }),
        }
    }
    messages
}

fn from_here(place: Place, problem: &Problem) -> Place {
    Place { file: files::shown(&problem.package().root.join(&place.file)), ..place }
}

fn cut(line: &str) -> String {
    match line.char_indices().nth(WIDTH) {
        Some((at, _)) => format!("{}…", &line[..at]),
        None => line.into(),
    }
}

/// The first error, and a line for each of the next few. If that is not all, the rest is kept in a file.
pub fn errors(said: &str, bundle: &Bundle, problem: &Problem) -> String {
    let mut errors = split(said);
    errors.retain(Message::is_error);
    let Some((first, further)) = errors.split_first() else {
        return locations::restore(said, bundle);
    };
    let lines = first.lines.iter().take(FIRST_ERROR_LINES);
    let excerpt = locations::restore(&lines.map(|it| cut(it) + "\n").collect::<String>(), bundle);
    let mut text = match first.place(bundle) {
        Some(place) => {
            excerpt.replacen(&place.to_string(), &from_here(place, problem).to_string(), 1)
        }
        None => excerpt,
    };
    for error in further.iter().take(FURTHER_ERRORS) {
        text += &(error.in_one_line(bundle, problem) + "\n");
    }
    if !further.is_empty() || first.lines.len() > FIRST_ERROR_LINES {
        let kept = problem.package().work("outputs").join(problem.id()).join("rustc.txt");
        text += &count(errors.len(), "error");
        if files::replace(&kept, locations::restore(said, bundle)).is_ok() {
            text += &format!(", in full: {}", files::shown(&kept));
        }
        text += "\n";
    }
    text
}

/// A line for each warning about the solution's own file.
pub fn own_warnings(said: &str, bundle: &Bundle, problem: &Problem) -> Vec<String> {
    let is_own = |place: Place| problem.package().root.join(place.file) == problem.located.path;
    let mut warnings = split(said);
    warnings.retain(|message| !message.is_error() && message.place(bundle).is_some_and(is_own));
    // What a template leaves unused is seldom the bug, and must not crowd out what may be.
    let leftovers = ["never used", "never constructed", "unused import", "unused macro"];
    warnings.sort_by_key(|message| leftovers.iter().any(|words| message.lines[0].contains(words)));
    let mut lines: Vec<String> =
        warnings.iter().take(WARNINGS).map(|it| it.in_one_line(bundle, problem)).collect();
    if warnings.len() > WARNINGS {
        lines[WARNINGS - 1] += &format!(" (and {} more)", warnings.len() - WARNINGS);
    }
    lines
}
