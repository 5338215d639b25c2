//! Guesses at the cause of a failure that its difference does not make plain.

use super::compare::compare;
use crate::compile::Program;
use crate::problem::Comparison;
use crate::run::Data;

/// A line of advice if the output may have been left in a buffer; else nothing.
pub fn lost_output(program: &Program, output: &Data, expected: &Data) -> &'static str {
    if output.size() < expected.size().max(1) && calls_exit(program) {
        return "hint: `process::exit` skips the flush of buffered output; use `out.exit()`, or flush first\n";
    }
    ""
}

/// A line of advice if only the precision of numbers is at fault; else nothing.
pub fn near_miss(rule: Comparison, output: &Data, expected: &Data) -> &'static str {
    let is_close = || matches!(compare(Comparison::Float(1e-6), output, expected), Ok(None));
    if matches!(rule, Comparison::Lines | Comparison::Tokens) && is_close() {
        return "hint: the numbers are within 1e-6; \
             if that is allowed, add `- compare: float 1e-6` to the header\n";
    }
    ""
}

/// Whether the solution's own file calls a function, not a method, named `exit`.
fn calls_exit(program: &Program) -> bool {
    let file = program.bundle.as_ref().and_then(|bundle| bundle.files.first());
    let source = file.and_then(|file| std::fs::read_to_string(file).ok()).unwrap_or_default();
    let joins_on = |last: char| last == '.' || last == '_' || last.is_alphanumeric();
    source.match_indices("exit(").any(|(at, _)| !source[..at].ends_with(joins_on))
}
