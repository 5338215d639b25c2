//! One run of generator, reference and solution.

use super::seeds::size_of;
use crate::compile::Program;
use crate::judge::case_files::tidied;
use crate::judge::{excerpt, support::output_of, Judge, Ruling, Verdict};
use crate::run::{Data, Runner};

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

pub enum Trial {
    /// With a digest of the input.
    Passed(u64),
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
        let mut input = output_of(
            runner,
            "generator",
            &self.generator,
            &[seed.to_string(), hint.to_string()],
            None,
        )
        .map_err(blame)?;
        let passed = Trial::Passed(crate::base::digest(input.head(1 << 16)));
        if input.size() >= too_large {
            return Ok(passed);
        }
        let (made, expected) = (runner.file("made.in"), runner.file("made.out"));
        input.store(&made)?;
        let path = tidied(&made, runner.file("made-tidy.in")).map_err(blame)?;
        let with_input = |cause: String| blame(cause + &excerpt::start("input", &input));
        let mut answer = None;
        if let Some(reference) = &self.reference {
            answer
                .insert(
                    output_of(runner, "reference", reference, &[], Some(&path))
                        .map_err(with_input)?,
                )
                .store(&expected)?;
        }
        let mut ruling = self.judge.rule(runner, &path, &expected);
        match ruling.verdict {
            Verdict::JudgeError => Err(with_input(ruling.reason)),
            verdict if verdict.is_failure() => {
                // The runner goes on to other seeds.
                for (data, name) in [
                    (Some(&mut input), "in"),
                    (answer.as_mut(), "out"),
                    (Some(&mut ruling.output), "got"),
                ] {
                    data.map_or(Ok(()), |data| {
                        data.store(&runner.file(&format!("{seed}.{name}")))
                    })?;
                }
                Ok(Trial::Failed(Box::new(Counterexample { seed, input, answer, ruling })))
            }
            _ => Ok(passed),
        }
    }
}
