//! What `rico test` is asked for.

use crate::base::Error;
use crate::cli::{Arguments, Flag};
use crate::commands::flags::{self, CASE, CASES, CHECKED, CMD, COPY, JOBS, JUDGE, MINIFY};
use crate::compile::{Profile, Program};
use crate::plan::Request;
use crate::problem::{Finder, Located};

const FULL: Flag = Flag::switch(
    "--full",
    "go on to random, extreme and the largest inputs, from its collection or its generator",
);
const JSON: Flag =
    Flag::switch("--json", "one JSON object for each case on stdout; the rest on stderr");
const WATCH: Flag = Flag::switch("--watch", "after each save, judge what it affects");
const LAST: Flag = Flag::switch("--last", "judge the solution saved last");

pub const FLAGS: &[Flag] =
    &[LAST, FULL, CASE, CASES, CMD, CHECKED, MINIFY, JUDGE, JOBS, JSON, WATCH, COPY];

pub struct Options {
    /// None means all, or under `--last` and `--watch`, the one saved last.
    pub problems: Vec<String>,
    is_last: bool,
    pub request: Request,
    pub solution: Option<Program>,
    pub profile: Profile,

    pub jobs: usize,
    pub json: bool,
    pub watch: bool,
    pub copy: bool,
}

impl Options {
    pub fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let options = Options {
            problems: arguments.operands.clone(),
            is_last: arguments.has(&LAST),
            request: flags::parse_request(arguments, arguments.has(&FULL))?,
            solution: flags::parse_program(arguments, &CMD)?,
            profile: Profile {
                is_checked: arguments.has(&CHECKED),
                layout: flags::parse_layout(arguments),
                ..Profile::default()
            },

            jobs: flags::parse_jobs(arguments)?,
            json: arguments.has(&JSON),
            watch: arguments.has(&WATCH),
            copy: arguments.has(&COPY),
        };
        if options.solution.is_some() && options.copy {
            return Err(Error::Usage("with --cmd there is no tested paste to --copy".into()));
        }
        if options.is_last && !options.problems.is_empty() {
            return Err(Error::Usage("--last stands in place of an id".into()));
        }
        Ok(options)
    }

    /// The problems to judge: at least one.
    pub fn selected(&self) -> Result<Vec<Located>, Error> {
        let mut finder = Finder::default();
        if self.problems.is_empty() && (self.is_last || self.watch) {
            return Ok(vec![finder.find_or_last(None)?]);
        }
        let mut problems =
            if self.problems.is_empty() { finder.all_to_judge()? } else { Vec::new() };
        for operand in &self.problems {
            for located in finder.find_each(operand)? {
                if problems.iter().all(|other| other.path != located.path) {
                    problems.push(located);
                }
            }
        }
        if problems.is_empty() {
            return Err(Error::Failure(
                "there are no problems with cases here; `rico new` starts one, \
                 and `rico add` gives it cases"
                    .into(),
            ));
        }
        if problems.len() > 1 {
            let needs_one = |flag: &Flag| {
                Err(Error::Usage(format!("{} needs the id of one problem", flag.name)))
            };
            if self.request.data.is_some() && self.problems.is_empty() {
                return needs_one(&CASES);
            }
            if self.solution.is_some() && self.problems.is_empty() {
                return needs_one(&CMD);
            }
            if self.copy {
                return needs_one(&COPY);
            }
        }
        Ok(problems)
    }
}
