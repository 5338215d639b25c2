//! One run of generator, reference and solution.

use super::seeds::size_of;
use crate::base::digest;
use crate::compile::Program;
use crate::judge::case_files::tidied;
use crate::judge::{excerpt, support::output_of, Judge, Ruling, Verdict};
use crate::problem::Role;
use crate::run::{Data, Input, Runner};
use std::path::Path;

pub struct Programs {
    pub judge: Judge,
    pub generator: Program,
    pub reference: Option<Program>,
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
        if let Some(answer) = &mut self.answer {
            answer.store(&stem.with_extension("out"))?;
        }
        self.ruling.output.store(&stem.with_extension("got"))
    }
}

pub enum Trial {
    Passed {
        input_digest: u64,
        /// What went unjudged, in whole lines.
        warning: String,
    },
    Failed(Box<Counterexample>),
}

impl Programs {
    /// An input of `too_large` bytes or more passes untried. An error is a fault of the set-up.
    pub fn try_seed(
        &self,
        runner: &mut Runner,
        seed: u64,
        too_large: u64,
    ) -> Result<Trial, String> {
        let hint = size_of(seed);
        let blame = |cause: String| {
            format!(
                "the set-up is at fault, not the solution, at seed {seed} and size {hint}: {cause}"
            )
        };
        let arguments = [seed.to_string(), hint.to_string()];
        let mut input =
            output_of(runner, Role::Generator, &self.generator, &arguments, Input::Empty)
                .map_err(blame)?;
        let input_digest = digest(input.head(1 << 16));
        if input.size() >= too_large {
            return Ok(Trial::Passed { input_digest, warning: String::new() });
        }
        let generated = runner.file("generated.in");
        input.store(&generated)?;
        let path = tidied(&generated, runner.file("generated-tidy.in")).map_err(blame)?;
        let with_input = |cause: String| blame(cause + &excerpt::start("input", &input));
        let expected = runner.file("generated.out");
        let mut answer = None;
        if let Some(reference) = &self.reference {
            let mut output =
                output_of(runner, Role::Reference, reference, &[], Input::File(path.clone()))
                    .map_err(with_input)?;
            output.store(&expected)?;
            answer = Some(output);
        }
        let ruling = self.judge.rule(runner, &path, &expected);
        if ruling.verdict == Verdict::JudgeError {
            return Err(with_input(ruling.reason));
        }
        if !ruling.verdict.is_failure() {
            return Ok(Trial::Passed { input_digest, warning: ruling.reason });
        }
        let mut found = Counterexample { seed, input, answer, ruling };
        // The runner goes on to other seeds.
        found.store(&runner.file(&seed.to_string()))?;
        Ok(Trial::Failed(Box::new(found)))
    }
}
