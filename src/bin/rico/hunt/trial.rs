//! One run of generator, reference and solution.

use super::generator::Generator;
use crate::base::digest;
use crate::judge::{case_files::tidied, excerpt, Judge, Jury, Ruling, Verdict};
use crate::run::{Data, Runner};
use std::path::Path;

pub struct Hunt<'h> {
    pub judge: &'h Judge,
    pub jury: &'h Jury<'h>,
    pub generator: &'h Generator,
}

/// An input on which the solution fails.
pub struct Counterexample {
    pub seed: u64,
    pub input: Data,
    pub answer: Option<Data>,
    pub ruling: Ruling,
}

impl Counterexample {
    /// Moves the input, the answer and the output to `STEM.in`, `STEM.out` and `STEM.got`.
    pub fn store(&mut self, stem: &Path) -> Result<(), String> {
        self.input.store(&stem.with_extension("in"))?;
        match &mut self.answer {
            Some(answer) => answer.store(&stem.with_extension("out"))?,
            // That of an earlier failure is not this input's.
            None => drop(std::fs::remove_file(stem.with_extension("out"))),
        }
        self.ruling.output.store(&stem.with_extension("got"))
    }
}

pub(super) enum Trial {
    Passed { input_digest: u64, ruling: Ruling },
    Failed(Box<Counterexample>),
    TooLarge,
}

impl Hunt<'_> {
    /// An input of `too_large` bytes or more is not tried. An error is a fault of the set-up.
    pub(super) fn try_seed(
        &self,
        runner: &mut Runner,
        seed: u64,
        too_large: u64,
    ) -> Result<Trial, String> {
        let blame = |cause: String| {
            let arguments = self.generator.arguments_in_words(seed);
            format!("the set-up is at fault, not the solution, at {arguments}: {cause}")
        };
        let mut input = self.generator.input(seed, self.jury, runner).map_err(blame)?;
        if input.size() >= too_large {
            return Ok(Trial::TooLarge);
        }
        let input_digest = digest(input.head(1 << 16));
        let generated = runner.file("generated.in");
        input.store(&generated)?;
        let path = tidied(&generated, runner.file("generated-tidy.in")).map_err(blame)?;
        let with_input = |cause: String| blame(cause + &excerpt::start("input", &input));
        let volunteer = self.generator.source().map(|source| source.path.as_path());
        let exhibit = self
            .jury
            .exhibit_of_generated(path, volunteer, self.judge, runner)
            .map_err(with_input)?;
        let ruling = self.jury.rule(self.judge, &exhibit, runner);
        if ruling.verdict == Verdict::JudgeError {
            return Err(with_input(ruling.reason));
        }
        if !ruling.verdict.is_failure() {
            return Ok(Trial::Passed { input_digest, ruling });
        }
        let answer = exhibit.answer.path().map(|path| Data::File(path.into()));
        let mut found = Counterexample { seed, input, answer, ruling };
        // The runner goes on to other seeds.
        found.store(&runner.file(&format!("{seed}-{input_digest:x}")))?;
        Ok(Trial::Failed(Box::new(found)))
    }
}
