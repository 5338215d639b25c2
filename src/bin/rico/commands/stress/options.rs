//! What `rico stress` is asked for.

use crate::base::{words::quote, Error};
use crate::cli::{Arguments, Flag};
use crate::commands::given::Given;
use crate::commands::shared::{self, CHECKED, CMD, JOBS, JUDGE};
use crate::compile::{Profile, Program};
use crate::hunt::seeds::MAX_SIZE;
use crate::problem::sites::Site;

pub const GEN: Flag =
    Flag::valued("--gen", "PROGRAM", "the generator: a command, a source file or a solution's id");
pub const REF: Flag = Flag::valued("--ref", "PROGRAM", "the reference, likewise");
const RUNS: Flag = Flag::valued("--runs", "N", "how many inputs to try (default: 1000)");
const SEED: Flag =
    Flag::valued("--seed", "N", "the first run's seed, from which the others follow (default: 1)");
const SIZE: Flag = Flag::valued("--size", "N", "the largest size hint (default: 100)");
const SAVE: Flag = Flag::valued("--save", "NAME", "keep the failing input as a case");
pub const FLAGS: &[Flag] = &[CMD, GEN, REF, RUNS, SEED, SIZE, SAVE, CHECKED, JUDGE, JOBS];

pub struct Options {
    pub problem: Option<String>,
    pub site: Option<&'static Site>,
    pub profile: Profile,
    pub solution: Option<Program>,
    pub generator: Option<Given>,
    pub reference: Option<Given>,
    pub runs: usize,
    pub first_seed: Option<u64>,
    pub max_size: u64,
    pub save_as: Option<String>,
    pub jobs: usize,
    /// The flags that a command needs to repeat one run, ready for a shell.
    pub repeated_flags: String,
}

impl Options {
    pub fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let mut repeated_flags = String::new();
        for flag in [CMD, GEN, REF, JUDGE] {
            if let Some(value) = arguments.text(&flag) {
                repeated_flags += &format!(" {} {}", flag.name, quote(&value));
            }
        }
        let is_checked = arguments.has(&CHECKED);
        if is_checked {
            repeated_flags += &format!(" {}", CHECKED.name);
        }
        Ok(Options {
            problem: arguments.operands.first().cloned(),
            site: shared::parse_site(arguments)?,
            profile: Profile { is_checked, ..Profile::default() },
            solution: shared::parse_program(arguments, &CMD)?,
            generator: Given::parse(arguments, &GEN)?,
            reference: Given::parse(arguments, &REF)?,
            runs: arguments.number(&RUNS, 1..=1_000_000_000)?.unwrap_or(1000),
            first_seed: arguments.number(&SEED, 0..=u64::MAX)?,
            max_size: arguments.number(&SIZE, 1..=MAX_SIZE)?.unwrap_or(MAX_SIZE),
            save_as: arguments.text(&SAVE),
            jobs: shared::parse_jobs(arguments)?,
            repeated_flags,
        })
    }
}
