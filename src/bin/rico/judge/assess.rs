//! Whether a run's output is right.

use super::case_files::trimmed;
use super::ruling::{quote_run, tidy_answer, Answer, Judge, Ruling};
use super::testlib::{self, Files};
use super::verdict::{Assessment, Verdict};
use super::{compare, excerpt, hints, icpc, shell};
use crate::base::files::{self, cannot};
use crate::compile::Program;
use crate::problem::{Likeness, Provenance, Spacing};
use crate::run::{Data, Runner};
use crate::testset::Checking;
use std::io;
use std::path::Path;

impl Judge<'_> {
    /// Runs a program on a tidy input, and judges its output.
    pub fn rule(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &Path,
        answer: &Answer,
    ) -> Ruling {
        let mut ruling = match self.run(runner, program, input, answer) {
            Ok(ruling) => ruling,
            Err(cause) => return Ruling::without_run(Verdict::JudgeError, cause),
        };
        // An interactor may have given points.
        if ruling.verdict == Verdict::Ran && ruling.reason.is_empty() {
            let assessment =
                self.assess(runner, input, &mut ruling.output, answer).unwrap_or_else(|cause| {
                    let output = excerpt::start("output", &ruling.output);
                    Assessment::new(Verdict::JudgeError, format!("{cause}\n{output}"))
                });
            (ruling.verdict, ruling.reason) = (assessment.verdict, assessment.reason);
        }
        if ruling.verdict == Verdict::WrongAnswer {
            let expected = answer.path().map_or(Data::default(), |path| Data::File(path.into()));
            ruling.reason += hints::lost_output(program, &ruling.output, &expected);
        }
        if ruling.verdict.is_failure() {
            quote_run(&mut ruling);
        }
        if ruling.verdict == Verdict::TimeLimit
            || (!ruling.verdict.is_failure() && ruling.cost.cpu > self.limits.cpu / 2)
        {
            ruling.reason += &hints::unbuffered(program, &ruling.output, ruling.cost.cpu);
        }
        ruling
    }

    /// An error is a fault of the set-up.
    pub fn assess(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &mut Data,
        answer: &Answer,
    ) -> Result<Assessment, String> {
        let checking = &self.rules.checking.value;
        if self.is_interactive() && !self.rules.has_checker() {
            return self.assess_left_answer(output, answer);
        }
        let mut files = Files { input: input.into(), output: runner.file("output"), answer: None };
        let expected = match (answer, checking) {
            (Answer::Audit(auditor), _) => {
                output.store(&files.output)?;
                return Ok(testlib::audit(runner, auditor, &files));
            }
            (Answer::None, Checking::Shell(line)) => {
                output.store(&files.output)?;
                return Ok(shell::check(runner, line, self.package.workspace_root(), &files));
            }
            (Answer::None, _) | (_, Checking::Off) => return Ok(Assessment::new(Verdict::Ran, "")),
            (Answer::File(expected) | Answer::Tokens(expected), _) => expected,
        };
        if !expected.is_file() {
            let fault =
                if files::exists(expected) { "is not a readable file" } else { "is missing" };
            return Err(format!("the expected output {} {fault}", files::shown(expected)));
        }
        if self.rules.has_checker() {
            files.answer = tidy_answer(runner, answer)?;
            output.store(&files.output)?;
        }
        match checking {
            Checking::Testlib { checker, wants_trimmed } => {
                if *wants_trimmed {
                    let answer = Data::File(files.answer.unwrap_or_default());
                    files.answer = Some(trimmed(&answer, runner.file("trimmed.out"))?);
                    files.output = trimmed(output, runner.file("trimmed"))?;
                }
                // A file in the runner's folder is gone by the time that the report is read.
                let is_kept = expected.parent() != runner.file("any").parent();
                let name = if is_kept { files::shown(expected) } else { "the reference's".into() };
                // After a dialogue, the answer need not be what an interactor leaves.
                let standing =
                    if self.is_interactive() { Provenance::User } else { checker.provenance };
                Ok(testlib::check(runner, &self.build(checker)?, &files, &name, standing))
            }
            Checking::Icpc(validators) => {
                let built: Result<Vec<_>, _> = validators.iter().map(|it| self.build(it)).collect();
                icpc::check(runner, &built?, &files)
            }
            Checking::Shell(line) => {
                Ok(shell::check(runner, line, self.package.workspace_root(), &files))
            }
            _ => self.compare(output, answer),
        }
    }

    /// An interactor that has accepted the dialogue may leave an answer to be compared.
    fn assess_left_answer(&self, left: &Data, answer: &Answer) -> Result<Assessment, String> {
        if left.size() == 0 || self.rules.checking.value == Checking::Off {
            return Ok(Assessment::new(Verdict::Accepted, ""));
        }
        let opt_out = "if that is a log and no answer, add `- compare: none` to the header";
        if !answer.path().is_some_and(files::exists) {
            let gap = "there is no expected output to judge what the interactor left in OUTPUT";
            return Ok(Assessment::new(Verdict::Accepted, format!("warning: {gap}; {opt_out}\n")));
        }
        let mut assessment = self.compare(left, answer)?;
        if assessment.verdict.is_failure() {
            assessment.reason +=
                &format!("hint: the output is what the interactor left in OUTPUT; {opt_out}\n");
        }
        Ok(assessment)
    }

    fn compare(&self, output: &Data, answer: &Answer) -> Result<Assessment, String> {
        let mut rule = self.rules.likeness;
        if let Answer::Tokens(_) = answer {
            rule.spacing = Spacing::Tokens;
        }
        let expected = answer.path().unwrap_or(Path::new(""));
        let mut assessment = self
            .compare_by(rule, output, &Data::File(expected.into()))
            .map_err(cannot("read", expected))?;
        if let (Checking::Undecided(why), true) =
            (&self.rules.checking.value, assessment.verdict.is_failure())
        {
            assessment.verdict = Verdict::JudgeError;
            assessment.reason.insert_str(
                0,
                &format!("the output is not the answer, but may be right too: {why}\n"),
            );
        }
        Ok(assessment)
    }

    fn compare_by(&self, rule: Likeness, output: &Data, answer: &Data) -> io::Result<Assessment> {
        let Some(difference) = compare::compare(rule, output, answer)? else {
            return Ok(Assessment::new(Verdict::Accepted, self.doubt(rule, output, answer)?));
        };
        let excerpt = excerpt::difference(&difference, output, answer)?;
        if !difference.is_layout {
            let hint = hints::near_miss(rule, output, answer);
            return Ok(Assessment::new(Verdict::WrongAnswer, excerpt + hint));
        }
        // The other rules are those of judges that have no PE.
        let verdict = if rule.spacing == Spacing::Lines {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        };
        let reason =
            format!("the tokens are right, but not the white space between them\n{excerpt}");
        Ok(Assessment::new(verdict, reason))
    }

    /// A warning about an output that passes here, and may not on the judge; else nothing.
    fn doubt(&self, rule: Likeness, output: &Data, answer: &Data) -> io::Result<String> {
        let Some(judge) = self.rules.strict_judge.filter(|_| rule.spacing == Spacing::Lines) else {
            return Ok(String::new());
        };
        let strict = Likeness { spacing: Spacing::LinesAndOneSpace, ..rule };
        let Some(difference) = compare::compare(strict, output, answer)? else {
            return Ok(String::new());
        };
        Ok(format!(
            "warning: line {} ends in more than one space, which solvers report is PE on {judge}\n",
            excerpt::line_of(output, difference.output)?
        ))
    }
}
