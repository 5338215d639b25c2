//! From a test, or a generator's output, to an input file and its answer.

use super::exhibit::{Author, Exhibit};
use super::panel::Jury;
use crate::base::{digest, files};
use crate::compile::stamps;
use crate::judge::case_files::{cached, tidied};
use crate::judge::support::output_of;
use crate::judge::{Answer, Judge};
use crate::problem::Role;
use crate::run::{Data, Input, Runner};
use crate::testset::{Content, Expected, Kind, Origin, Recipe, RecipeCheck, Test};
use std::path::{Path, PathBuf};

impl Jury<'_> {
    /// The test's input as a file. One that is made is kept under `target/` until its maker changes.
    pub fn input_of(&self, test: &Test, runner: &mut Runner) -> Result<PathBuf, String> {
        match &test.input {
            Origin::Stored(content) => self.file_of(content, "in"),
            Origin::Missing(cause) => Err(cause.clone()),
            Origin::Recipe(path) => {
                let generator = self
                    .builder
                    .support(
                        self.problem.package(),
                        Role::Generator,
                        &Recipe::read(path)?.generator,
                    )
                    .map_err(|cause| format!("{}: {cause}", files::shown(path)))?;
                cached(&self.folder_of(test), "in", &generator.identity(), || {
                    output_of(runner, Role::Generator, &generator, &[], Input::Empty)
                })
            }
            Origin::Printed(source) => {
                let identity = self.build(Role::Generator, source)?.identity();
                cached(&self.folder_of(test), "in", &identity, || {
                    self.output_of(runner, (Role::Generator, source), &[], Input::Empty)
                })
            }
        }
    }

    /// The test's files. An answer is made only if `judge` needs one.
    pub fn exhibit(
        &self,
        test: &Test,
        judge: &Judge,
        runner: &mut Runner,
    ) -> Result<Exhibit, String> {
        let input = self.input_of(test, runner)?;
        let is_recipe = matches!(test.input, Origin::Recipe(_));
        let is_doubted = test.kind == Kind::Fixed || matches!(test.input, Origin::Printed(_));
        let check = match &test.input {
            Origin::Recipe(path) => Recipe::read(path)?.check,
            _ => RecipeCheck::Usual,
        };
        let (answer, author) = match (&test.expected, check) {
            (_, RecipeCheck::Audit(auditor)) => {
                let auditor =
                    self.builder.support(self.problem.package(), Role::Checker, &auditor)?;
                (Answer::Audit(auditor), Author::Trusted)
            }
            (Expected::Stored(content), _) => {
                let author = if is_doubted { Author::Volunteer } else { Author::Trusted };
                (Answer::File(self.file_of(content, "out")?), author)
            }
            (Expected::FromReference, RecipeCheck::Usual) if can_use_reference(judge) => {
                let prefers_own = is_recipe || self.references.is_empty();
                self.kept_answer(&input, &self.folder_of(test), prefers_own, judge, runner)?
            }
            (Expected::FromReference, _) => (Answer::None, Author::Trusted),
        };
        let doubted_input = test.path().filter(|_| is_doubted).map(PathBuf::from);
        Ok(Exhibit { input, answer, doubted_input, author })
    }

    /// The files for a tidy input that was just generated: by a volunteer's program, if that is given.
    /// The answer is in the runner's folder.
    pub fn exhibit_of_generated(
        &self,
        input: PathBuf,
        volunteer: Option<&Path>,
        judge: &Judge,
        runner: &mut Runner,
    ) -> Result<Exhibit, String> {
        let doubted_input = volunteer.map(PathBuf::from);
        let mut exhibit =
            Exhibit { input, answer: Answer::None, doubted_input, author: Author::Trusted };
        if !can_use_reference(judge) || !self.has_reference() {
            return Ok(exhibit);
        }
        let stdin = || Input::File(exhibit.input.clone());
        let mut output = match self.own_reference()? {
            Some(own) => output_of(runner, Role::Reference, &own, &[], stdin())?,
            None => {
                let (index, output) =
                    self.first_to_answer(None, judge, runner, |source, runner| {
                        self.output_of(runner, (Role::Reference, source), &[], stdin())
                    })?;
                exhibit.author = Author::Reference(index);
                output
            }
        };
        let path = runner.file("generated.out");
        output.store(&path)?;
        exhibit.answer = Answer::File(path);
        Ok(exhibit)
    }

    /// A reference's answer, kept in `folder` until that or the input changes.
    fn kept_answer(
        &self,
        input: &Path,
        folder: &Path,
        prefers_own: bool,
        judge: &Judge,
        runner: &mut Runner,
    ) -> Result<(Answer, Author), String> {
        let stamp = stamps([input].iter());
        let stdin = |runner: &Runner| tidied(input, runner.file("tidy.in")).map(Input::File);
        if prefers_own {
            if let Some(own) = self.own_reference()? {
                let path = cached(folder, "out", &(own.identity() + &stamp), || {
                    output_of(runner, Role::Reference, &own, &[], stdin(runner)?)
                })?;
                return Ok((Answer::File(path), Author::Trusted));
            }
        }
        if self.references.is_empty() {
            return Ok((Answer::None, Author::Trusted));
        }
        let (index, path) = self.first_to_answer(None, judge, runner, |source, runner| {
            let identity = self.build(Role::Reference, source)?.identity();
            cached(folder, "out", &(identity + &stamp), || {
                self.output_of(runner, (Role::Reference, source), &[], stdin(runner)?)
            })
        })?;
        Ok((Answer::File(path), Author::Reference(index)))
    }

    fn file_of(&self, content: &Content, extension: &str) -> Result<PathBuf, String> {
        match content {
            Content::File(path) => Ok(path.clone()),
            Content::Text(text) => {
                let folder =
                    self.problem.package().work("texts").join(format!("{:016x}", digest(text)));
                cached(&folder, extension, text, || Ok(Data::Bytes(text.clone().into())))
            }
        }
    }

    /// Where what is made for a test is kept. Tests of different sets may share a name.
    fn folder_of(&self, test: &Test) -> PathBuf {
        let origin = digest(format!("{:?} {}", test.path(), test.name)) as u32;
        let name = format!("{}-{origin:08x}", test.file_name());
        self.problem.package().work("cases").join(self.problem.id()).join(name)
    }
}

/// In a dialogue, a reference would wait for an interactor.
fn can_use_reference(judge: &Judge) -> bool {
    judge.needs_answer() && !judge.is_interactive()
}
