//! What a verdict does not show: the line that overflows, and trouble with an untidy input.

use super::state::{Hunt, Proof};
use crate::base::files;
use crate::compile::Program;
use crate::judge::{case_files::tidied, Answer, Judge, Jury, Verdict};
use crate::plan::Case;
use crate::problem::sites::Quirk;
use crate::run::{Data, Limits, Runner};
use crate::testset::Kind;
use std::path::Path;

/// A way in which Baekjoon's older inputs are untidy, and what makes a text so.
type Untidiness = (&'static str, fn(&str) -> String);

const UNTIDINESS: [Untidiness; 3] = [
    ("CRLF line ends", |text| text.replace('\n', "\r\n")),
    ("spaces at its lines' ends", |text| text.replace('\n', " \n")),
    ("no last newline", |text| text.trim_end_matches('\n').into()),
];

/// Where the solution overflows on an input, and how: "bins/a.rs:7: attempt to add with overflow".
fn overflow(
    jury: &Jury,
    solution: &Program,
    (case, input): (&Case, &Path),
    runner: &mut Runner,
) -> Option<String> {
    let input = tidied(input, runner.file("tidy.in")).ok()?;
    let mut panic_of = |is_traced: bool| {
        let checked = jury.builder.with_overflow_checks(solution, is_traced)?;
        let patience = if is_traced { 5 } else { 2 };
        let limits = Limits { cpu: patience * case.rules.limits.cpu, ..Limits::SUPPORT };
        let judge = Judge { limits, ..jury.judge(&case.rules) };
        let said = judge.run(runner, &checked, &input, &Answer::None).ok()?.stderr;
        Some(said[said.find("panicked at ")?..].to_owned())
    };
    let panic = panic_of(false)?;
    let message = &panic[panic.find("attempt to")?..];
    let message = &message[..message.find("with overflow")? + "with overflow".len()];
    let path = &jury.plan.problem.located.path;
    // A sum overflows inside std or the library, so a backtrace is searched for the caller.
    let Some(line) = first_line_in(path, &panic).or_else(|| first_line_in(path, &panic_of(true)?))
    else {
        return Some(format!(
            "{message}, at {}",
            panic.split_whitespace().find(|it| it.contains(".rs:"))?
        ));
    };
    let place = format!("{}:{line}", files::shown(path));
    let source = std::fs::read_to_string(path).unwrap_or_default();
    let quoted =
        source.lines().nth(line.saturating_sub(1)).map(|line| format!("\n  | {}", line.trim()));
    Some(format!("{place}: {message}{}", quoted.unwrap_or_default()))
}

/// The first line of a file that a panic's message or backtrace names.
fn first_line_in(path: &Path, panic: &str) -> Option<usize> {
    let own = format!("{}:", files::shown(path));
    let is_whole = |&(at, _): &(usize, &str)| panic[..at].ends_with([' ', '/', '\\']);
    let (at, _) = panic.match_indices(&own).find(is_whole)?;
    panic[at + own.len()..].split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// A line about the overflow behind a failure, if there is one.
pub fn cause_of_failure(
    jury: &Jury,
    solution: &Program,
    failure: (&Case, &Path),
    verdict: Verdict,
    runner: &mut Runner,
) -> String {
    if matches!(verdict, Verdict::JudgeError | Verdict::PresentationError) {
        return String::new();
    }
    overflow(jury, solution, failure, runner)
        .map_or(String::new(), |found| format!("the likely cause: {found}\n"))
}

impl Hunt<'_> {
    /// Warns of what may fail on the judge, though all has passed here.
    pub fn warn_of_luck(&self, proof: &Proof, runner: &mut Runner) {
        for case in &proof.extreme {
            let Some(input) = case.test.path() else { continue };
            if let Some(found) = overflow(self.jury, self.solution, (case, input), runner) {
                let input = files::shown(input);
                self.jury.warn(format!("{found}\nthe answer on {input} was not found wrong; if it wraps on purpose, use a `wrapping_` method"));
                break;
            }
        }
        let plan = self.jury.plan;
        let is_plain =
            plan.rules.interaction.is_none() && plan.problem.site.has(Quirk::UntidyInputs);
        let sample = plan
            .cases
            .iter()
            .find(|case| case.test.kind == Kind::Sample)
            .or(plan.cases.first().filter(|case| case.test.contents().is_some()));
        if let Some(case) = sample.filter(|_| is_plain && self.solution.bundle.is_some()) {
            self.replay_untidily(case, runner);
        }
    }

    fn replay_untidily(&self, case: &Case, runner: &mut Runner) -> Option<()> {
        let text =
            std::fs::read_to_string(self.jury.tidy_input_of(&case.test, runner).ok()?).ok()?;
        let text = text.trim_end_matches('\n').to_owned() + "\n";
        let mut tokens_for = |text: String| {
            let path = runner.file("untidy.in");
            Data::Bytes(text.into()).store(&path).ok()?;
            let ran = self
                .jury
                .judge(&case.rules)
                .run(runner, self.solution, &path, &Answer::None)
                .ok()?;
            let output = String::from_utf8_lossy(&ran.output.head(1 << 20)).into_owned();
            (!ran.verdict.is_failure())
                .then(|| output.split_whitespace().map(String::from).collect::<Vec<_>>())
        };
        let usual = Some(tokens_for(text.clone())?);
        // A randomised solution may answer otherwise each time.
        if tokens_for(text.clone()) != usual {
            return None;
        }
        let changing = UNTIDINESS.iter().filter(|(_, make)| tokens_for(make(&text)) != usual);
        let names: Vec<&str> = changing.map(|(name, _)| *name).collect();
        if !names.is_empty() {
            self.jury.warn(format!(
                "the answer to {} changes if its input has {}, as some of {}'s older inputs do",
                case.test.name,
                names.join(", or "),
                self.jury.plan.problem.site.name
            ));
        }
        Some(())
    }
}
