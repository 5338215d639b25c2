//! Guesses at the cause of a failure that its difference does not make plain.

use super::compare::compare;
use crate::compile::Program;
use crate::problem::Comparison;
use crate::run::Data;

/// A line of advice on a wrong answer, or nothing.
pub fn for_wrong_answer(
    program: &Program,
    rule: Comparison,
    output: &Data,
    expected: &Data,
) -> &'static str {
    let is_close = || matches!(compare(Comparison::Float(1e-6), output, expected), Ok(None));
    if output.size() < expected.size().max(1) && calls_exit(program) {
        "hint: `process::exit` skips the flush of buffered output; use `out.exit()`, or flush first\n"
    } else if matches!(rule, Comparison::Lines | Comparison::Tokens) && is_close() {
        "hint: the numbers are within 1e-6; if that is allowed, add `- compare: float 1e-6` to the header\n"
    } else {
        ""
    }
}

/// Whether the solution's own file calls a function, not a method, named `exit`.
fn calls_exit(program: &Program) -> bool {
    let file = program.bundle.as_ref().and_then(|bundle| bundle.files.first());
    let source = file.and_then(|file| std::fs::read_to_string(file).ok()).unwrap_or_default();
    let joins_on = |last: char| last == '.' || last == '_' || last.is_alphanumeric();
    source.match_indices("exit(").any(|(at, _)| !source[..at].ends_with(joins_on))
}
