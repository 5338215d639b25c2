//! The two kinds of generator, which differ in their arguments and so in their seeds.

use super::seeds;
use crate::compile::Program;
use crate::judge::{support::output_of, Jury};
use crate::problem::Role;
use crate::run::{Data, Input, Runner};
use crate::testset::{Source, TestSet};

#[derive(Clone)]
pub enum Generator {
    /// The user's. It gets a seed, and a size hint.
    Own(Program),
    /// A collection's. It gets only the seed, since testlib seeds itself from all its arguments.
    Collected(Source),
}

impl Generator {
    /// The one that the header names, else those of the test data.
    pub fn all_of(jury: &Jury, data: Option<&TestSet>) -> Result<Vec<Self>, String> {
        if let Some(own) = jury.builder.named_by(&jury.problem, Role::Generator)? {
            return Ok(vec![Generator::Own(own)]);
        }
        Ok(data.map_or(Vec::new(), Generator::collected))
    }

    pub fn collected(data: &TestSet) -> Vec<Self> {
        data.generators.iter().cloned().map(Generator::Collected).collect()
    }

    pub fn name(&self) -> String {
        match self {
            Generator::Own(_) => "random".into(),
            Generator::Collected(source) => source.name(),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        let Generator::Collected(source) = self else { return None };
        Some(source)
    }

    /// Such as "seed 7 and size 1".
    pub fn arguments_in_words(&self, seed: u64) -> String {
        match self {
            Generator::Own(_) => format!("seed {seed} and size {}", seeds::size_of(seed)),
            Generator::Collected(source) => format!("seed {seed} of {}", source.name()),
        }
    }

    pub(super) fn input(
        &self,
        seed: u64,
        jury: &Jury,
        runner: &mut Runner,
    ) -> Result<Data, String> {
        match self {
            Generator::Own(program) => {
                let arguments = [seed, seeds::size_of(seed)].map(|number| number.to_string());
                output_of(runner, Role::Generator, program, &arguments, Input::Empty)
            }
            Generator::Collected(source) => {
                jury.output_of(runner, (Role::Generator, source), &[seed.to_string()], Input::Empty)
            }
        }
    }
}
