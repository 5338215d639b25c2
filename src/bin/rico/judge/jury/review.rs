//! Before a solution is blamed: is the input legal, and is the answer right?

use super::exhibit::{Author, Exhibit};
use super::panel::Jury;
use crate::base::files;
use crate::judge::case_files::tidied;
use crate::judge::reply::Reply;
use crate::judge::{excerpt, Judge, Ruling, Verdict};
use crate::problem::Role;
use crate::run::{Data, Ending, Input, Runner};
use std::path::Path;

impl Jury<'_> {
    /// Runs the solution. A failure that rests on faulty data is JE.
    pub fn rule(&self, judge: &Judge, exhibit: &Exhibit, runner: &mut Runner) -> Ruling {
        let mut ruling = judge.rule(runner, &exhibit.input, &exhibit.answer);
        let is_trusted = exhibit.doubted_input.is_none() && exhibit.author == Author::Trusted;
        if is_trusted || !ruling.verdict.is_failure() || ruling.verdict == Verdict::JudgeError {
            return ruling;
        }
        match self.review(judge, exhibit, &mut ruling, runner) {
            Ok(grounds) => ruling.reason += &grounds,
            Err(fault) => {
                let verdict = std::mem::replace(&mut ruling.verdict, Verdict::JudgeError).code();
                ruling.reason = format!(
                    "{}\nso the {verdict} on this input is not held against the solution\n",
                    fault.trim_end()
                );
            }
        }
        ruling
    }

    /// What the verdict rests on, in whole lines. An error is a fault of the data.
    fn review(
        &self,
        judge: &Judge,
        exhibit: &Exhibit,
        ruling: &mut Ruling,
        runner: &mut Runner,
    ) -> Result<String, String> {
        let input = tidied(&exhibit.input, runner.file("tidy.in"))?;
        let mut grounds = Vec::new();
        if let Some(origin) = &exhibit.doubted_input {
            grounds.push(self.validate(&input, origin, runner)?);
        }
        let is_about_answer =
            matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        if is_about_answer && exhibit.author != Author::Trusted && !judge.is_interactive() {
            // The second answer is judged in the place where this output may be.
            ruling.output.store(&runner.file("suspect"))?;
            grounds.push(self.confirm(judge, exhibit, &input, runner)?);
        }
        Ok(if grounds.is_empty() { String::new() } else { grounds.join("; ") + "\n" })
    }

    fn validate(&self, input: &Path, origin: &Path, runner: &mut Runner) -> Result<String, String> {
        let unvalidated = Ok("no validator has checked the input".into());
        let Some(source) = &self.validator else { return unvalidated };
        let validator = match self.build(Role::Validator, source) {
            Ok(validator) => validator,
            Err(cause) => {
                self.pass_over(&source.path, cause);
                return unvalidated;
            }
        };
        let command = validator.command.clone();
        let reply = Reply::to_input(runner, &validator, command, Input::File(input.into()));
        if reply.ending == Ending::Exited(0) {
            return Ok(format!("{} accepts the input", source.name()));
        }
        Err(format!(
            "{} does not accept the input from {}\n{}",
            source.name(),
            files::shown(origin),
            reply.quoted(Role::Validator)
        ))
    }

    fn confirm(
        &self,
        judge: &Judge,
        exhibit: &Exhibit,
        input: &Path,
        runner: &mut Runner,
    ) -> Result<String, String> {
        let answer = exhibit.answer.path().unwrap_or(input);
        let (except, author) = match exhibit.author {
            Author::Reference(index) => (Some(index), self.references[index].path.as_path()),
            _ => (None, answer),
        };
        let second = self.first_to_answer(except, judge, runner, |source, runner| {
            self.output_of(runner, (Role::Reference, source), &[], Input::File(input.into()))
        });
        let Ok((index, mut output)) = second else {
            return Ok(format!("the answer is from {} alone", files::name_of(author)));
        };
        let second = &self.references[index];
        // A reference's own line endings are no matter.
        output.store(&runner.file("second"))?;
        output = Data::File(tidied(&runner.file("second"), runner.file("second-tidy"))?);
        if !judge.assess(runner, input, &mut output, &exhibit.answer)?.verdict.is_failure() {
            return Ok(format!(
                "{} and {} agree on the answer",
                files::name_of(author),
                second.name()
            ));
        }
        Err(format!(
            "{} and {} disagree\n{}{}",
            files::shown(author),
            files::shown(&second.path),
            excerpt::start(&files::name_of(author), &Data::File(answer.into())),
            excerpt::start(&second.name(), &output)
        ))
    }
}
