//! Guesses at the cause of a failure that its difference does not make plain.

use super::compare::compare;
use crate::compile::Program;
use crate::problem::{Likeness, Spacing, Tolerance, ToleranceStyle};
use crate::run::Data;
use std::time::Duration;

/// A line of advice if the output may have been left in a buffer; else nothing.
pub fn lost_output(program: &Program, output: &Data, expected: &Data) -> &'static str {
    if output.size() < expected.size().max(1) && calls_exit(program) {
        return "hint: `process::exit` skips the flush of buffered output; use `out.exit()`, or flush first\n";
    }
    ""
}

/// A line of advice if a slightly more lenient rule would pass the output; else nothing.
pub fn near_miss(rule: Likeness, output: &Data, expected: &Data) -> &'static str {
    let passes = |lenient: Likeness| {
        let lenient = Likeness { spacing: Spacing::Tokens, ..lenient };
        matches!(compare(lenient, output, expected), Ok(None))
    };
    if !rule.ignores_case && passes(Likeness { ignores_case: true, ..rule }) {
        return "hint: only the case of letters differs; \
             if any is allowed, add `ignore-case` to a `- compare:` in the header\n";
    }
    match rule.tolerance {
        None if passes(Likeness { tolerance: Some(Tolerance::USUAL), ..rule }) => {
            "hint: the numbers are within 1e-6; \
             if that is allowed, add `- compare: float 1e-6` to the header\n"
        }
        Some(own)
            if passes(Likeness {
                tolerance: Some(Tolerance { style: ToleranceStyle::Compete, ..own }),
                ..rule
            }) =>
        {
            "hint: these are within the tolerance, but two whole numbers must be equal; \
             print a float with its point, as `{:.9}` does\n"
        }
        _ => "",
    }
}

/// A line of advice if the time went to writing each line by a call to the system; else nothing.
pub fn unbuffered(program: &Program, output: &Data, cpu: Duration) -> String {
    // Such a call takes from one to several microseconds.
    const MOST_FOR_A_LINE: Duration = Duration::from_micros(12);
    let source = own_source(program);
    let prints = source.contains("println!")
        || (source.contains("writeln!") && !source.contains("BufWriter"));
    let lines =
        if prints || source.contains("flush()") { output.line_count().unwrap_or(0) } else { 0 };
    if lines < 20_000 || cpu > MOST_FOR_A_LINE * lines.min(1 << 30) as u32 {
        return String::new();
    }
    format!("hint: it printed {lines} lines unbuffered, each by a call to the system, which is where the time goes; \
         use `Writer::stdout()` or a `BufWriter`, and flush only at the end\n")
}

fn own_source(program: &Program) -> String {
    let file = program.bundle.as_ref().and_then(|bundle| bundle.files.first());
    file.and_then(|file| std::fs::read_to_string(file).ok()).unwrap_or_default()
}

/// Whether the solution's own file calls a function, not a method, named `exit`.
fn calls_exit(program: &Program) -> bool {
    let source = own_source(program);
    let joins_on = |last: char| last == '.' || last == '_' || last.is_alphanumeric();
    source.match_indices("exit(").any(|(at, _)| !source[..at].ends_with(joins_on))
}
