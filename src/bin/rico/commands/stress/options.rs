//! What `rico stress` is asked for.

use crate::base::{words::quote, Error};
use crate::cli::{Arguments, Flag};
use crate::commands::flags::{self, CASES, CHECKED, CMD, COPY, JOBS, JUDGE};
use crate::compile::{Profile, Program};
use crate::hunt::seeds::MAX_SIZE;
use crate::plan::Request;
use crate::problem::Role;

pub const GEN: Flag =
    Flag::valued("--gen", "PROGRAM", "the generator: a command, a source file or a solution's id");
pub const REF: Flag = Flag::valued("--ref", "PROGRAM", "the reference, likewise");
const RUNS: Flag = Flag::valued("--runs", "N", "how many inputs to try (default: 1000)");
const SEED: Flag =
    Flag::valued("--seed", "N", "the first run's seed, from which the others follow (default: 1)");
const SIZE: Flag = Flag::valued("--size", "N", "the largest size hint (default: 100)");
const SAVE: Flag = Flag::valued("--save", "NAME", "keep the failing input as a case");
pub const FLAGS: &[Flag] =
    &[CMD, GEN, REF, RUNS, SEED, SIZE, SAVE, CASES, CHECKED, JUDGE, JOBS, COPY];

pub struct Options {
    pub problem: Option<String>,
    pub request: Request,
    pub profile: Profile,
    pub solution: Option<Program>,

    pub runs: usize,
    pub first_seed: Option<u64>,
    pub max_size: u64,
    pub save_as: Option<String>,
    pub jobs: usize,
    pub copy: bool,
    /// The flags that a command needs to repeat one run, ready for a shell.
    pub repeated_flags: String,
}

impl Options {
    pub fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let mut repeated_flags = String::new();
        for flag in [CMD, GEN, REF, CASES, JUDGE] {
            if let Some(value) = arguments.text(&flag) {
                repeated_flags += &format!(" {} {}", flag.name, quote(&value));
            }
        }
        if arguments.has(&CMD) && arguments.has(&COPY) {
            return Err(Error::Usage("with --cmd there is no tested paste to --copy".into()));
        }
        let is_checked = arguments.has(&CHECKED);
        if is_checked {
            repeated_flags += &format!(" {}", CHECKED.name);
        }
        Ok(Options {
            problem: arguments.operands.first().cloned(),
            request: Request {
                generator: flags::parse_helper(arguments, &GEN, Role::Generator)?,
                reference: flags::parse_helper(arguments, &REF, Role::Reference)?,
                ..flags::parse_request(arguments, true)?
            },
            profile: Profile { is_checked, ..Profile::default() },
            solution: flags::parse_program(arguments, &CMD)?,

            runs: arguments.number(&RUNS, 1..=1_000_000_000)?.unwrap_or(1000),
            first_seed: arguments.number(&SEED, 0..=u64::MAX)?,
            max_size: arguments.number(&SIZE, 1..=MAX_SIZE)?.unwrap_or(MAX_SIZE),
            save_as: arguments.text(&SAVE),
            jobs: flags::parse_jobs(arguments)?,
            copy: arguments.has(&COPY),
            repeated_flags,
        })
    }
}
