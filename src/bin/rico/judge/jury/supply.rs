//! From a test to an input file and its answer.

use super::panel::{is_made, Jury, Lapse};
use crate::base::files;
use crate::judge::case_files::{cached, tidied};
use crate::judge::{support::output_of, Answer};
use crate::plan::Case;
use crate::run::{Data, Input, Runner};
use crate::testset::{Content, Expected, InputSource, Kind, Test, Trust};
use std::path::{Path, PathBuf};

/// Who says that an answer is right.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Author {
    /// The user, or a contest.
    Trusted,
    /// Whoever stored it in a collection.
    Volunteer,
    /// The plan's reference with this index.
    Reference(usize),
}

impl Jury<'_> {
    /// The test's input as a file. One that a program prints is kept until that program changes.
    pub fn input_of(&self, test: &Test, runner: &mut Runner) -> Result<PathBuf, String> {
        let name = format!("{}.in", test.file_name());
        let (generator, path) = match &test.input {
            InputSource::Stored(content) => return self.file_of(content, &name),
            InputSource::Missing(cause) => return Err(cause.clone()),
            InputSource::Printed(generator, path) => (generator, path),
        };
        let program = self.build(generator).map_err(|cause| match path {
            Some(recipe) if generator.is_own() => format!("{}: {cause}", files::shown(recipe)),
            _ => cause,
        })?;
        if test.kind != Kind::Random {
            let key = format!("input {name} {}", program.identity());
            return cached(&self.package().cache(), &key, &name, || {
                output_of(runner, generator, &program, Input::Empty)
            });
        }
        let path = runner.file("generated.in");
        output_of(runner, generator, &program, Input::Empty)?.store(&path)?;
        Ok(path)
    }

    /// The same without CRLF or a byte-order mark.
    pub fn tidy_input_of(&self, test: &Test, runner: &mut Runner) -> Result<PathBuf, String> {
        tidied(&self.input_of(test, runner)?, runner.file("tidy.in"))
    }

    /// What a case's output is held against. A reference is asked only if the rules need an answer.
    pub(super) fn answer_to(
        &self,
        case: &Case,
        input: &Path,
        runner: &mut Runner,
    ) -> Result<(Answer, Author), String> {
        let test = &case.test;
        let stored = |content| self.file_of(content, &format!("{}.out", test.file_name()));
        Ok(match &test.expected {
            Expected::Audit(auditor) => (Answer::Audit(self.build(auditor)?), Author::Trusted),
            Expected::Stored(content) if test.trust == Trust::Trusted => {
                (Answer::File(stored(content)?), Author::Trusted)
            }
            Expected::Stored(content) => (Answer::Tokens(stored(content)?), Author::Volunteer),
            Expected::FromReference if case.rules.needs_answer() => {
                self.first_answer(case, input, runner)?
            }
            Expected::FromReference | Expected::Nothing => (Answer::None, Author::Trusted),
        })
    }

    /// That of the first reference that gives one. An error has the cause of each failure.
    fn first_answer(
        &self,
        case: &Case,
        input: &Path,
        runner: &mut Runner,
    ) -> Result<(Answer, Author), String> {
        let test = &case.test;
        let mut lapses: Vec<Lapse> = Vec::new();
        for index in self.references_for(test) {
            let is_own = self.plan.references[index].is_own();
            let lapse = match self.ask(index, case, input, runner) {
                Ok(path) if is_own => return Ok((Answer::File(path), Author::Trusted)),
                Ok(path) => {
                    for lapse in lapses.iter().filter(|_| !is_made(test)) {
                        self.pass_over(&lapse.cause);
                    }
                    return Ok((Answer::Tokens(path), Author::Reference(index)));
                }
                Err(lapse) => lapse,
            };
            // The user's own must be mended, unless the input is more than it was written for.
            let is_excused = is_made(test) && (lapse.is_too_slow || test.kind != Kind::Tiny);
            if is_own && !is_excused {
                return Err(lapse.cause);
            }
            lapses.push(lapse);
        }
        let is_beyond_them =
            test.kind != Kind::Tiny || lapses.iter().all(|lapse| lapse.is_too_slow);
        if lapses.is_empty() || (test.trust == Trust::MadeFromGenerator && is_beyond_them) {
            return Ok((Answer::None, Author::Trusted));
        }
        Err(lapses.iter().map(|lapse| format!("{}\n", lapse.cause.trim_end())).collect())
    }

    fn file_of(&self, content: &Content, name: &str) -> Result<PathBuf, String> {
        match content {
            Content::File(path) => Ok(path.clone()),
            Content::Text(text) => {
                let key = format!("text {name}\n{text}");
                cached(&self.package().cache(), &key, name, || Ok(Data::Bytes(text.clone().into())))
            }
        }
    }
}
