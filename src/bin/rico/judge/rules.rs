//! What a run is judged by: the solution's header, else the test data's terms, else the judge's habits.

use super::icpc::Validator;
use super::shell::ShellChecker;
use super::verdict::megabytes;
use crate::compile::{Builder, Program};
use crate::problem::{sites::Quirk, Comparison, Problem, Role};
use crate::run::Limits;
use crate::testset::{Checking, Interaction, Source, Terms};

const MAX_OUTPUT: u64 = 256 << 20;

#[derive(Clone)]
pub enum Checker {
    /// The header's.
    Own(Program),
    Testlib(Program),
    Icpc(Vec<Validator>),
    Shell(ShellChecker),
}

#[derive(Clone)]
pub enum Dialogue {
    Testlib(Program),
    Icpc(Validator),
}

#[derive(Clone)]
pub struct Rules {
    /// It holds where there is no checker.
    pub comparison: Comparison,
    pub checker: Option<Checker>,
    pub dialogue: Option<Dialogue>,
    /// Whether an output that differs from the answer may be right all the same.
    pub lacks_checker: bool,
    /// The judge's name, if it is reported to be stricter than `comparison` about the ends of lines.
    pub strict_judge: Option<&'static str>,
    /// What is taken from the terms, and what of them the header overrules.
    pub adopted: Vec<String>,
}

pub fn limits(problem: &Problem, terms: &Terms) -> Limits {
    let memory_kb = problem.header.memory_kb.or(terms.memory_kb).unwrap_or(problem.memory_kb());
    Limits {
        cpu: problem.header.time.or(terms.time).unwrap_or(problem.time()),
        memory_kb,
        stack_bytes: problem.stack_within(memory_kb),
        counts_reserved: problem.site.has(Quirk::CountsReservedMemory),
        output_bytes: terms.output_bytes.unwrap_or(MAX_OUTPUT),
    }
}

impl Rules {
    pub fn new(problem: &Problem, terms: &Terms, builder: &Builder) -> Result<Self, String> {
        let header = &problem.header;
        let is_strict = problem.site.has(Quirk::ForgivesOneSpace) && header.compare.is_none();
        let mut rules = Rules {
            comparison: problem.comparison(),
            checker: builder.named_by(problem, Role::Checker)?.map(Checker::Own),
            dialogue: builder.named_by(problem, Role::Interactor)?.map(Dialogue::Testlib),
            lacks_checker: false,
            strict_judge: is_strict.then_some(problem.site.name),
            adopted: about_limits(problem, terms),
        };
        let build = |role, source: &Source| builder.foreign(problem.package(), role, source);
        let has_own_interactor = rules.dialogue.is_some();
        if !has_own_interactor {
            rules.adopt_interaction(&terms.interaction, build)?;
        }
        // An interactive problem is started with `compare: none`, for want of an interactor.
        let is_placeholder =
            header.compare == Some(Comparison::None) && terms.interaction != Interaction::None;
        let has_own_check =
            rules.checker.is_some() || (header.compare.is_some() && !is_placeholder);
        match &terms.checking {
            Checking::Unstated => {}
            Checking::Unsupported(_) if has_own_interactor => {}
            _ if has_own_check => {
                rules.adopted.push("the header's check in place of its own".into())
            }
            checking => rules.adopt_checking(checking, problem, build)?,
        }
        Ok(rules)
    }

    /// Whether a case cannot be judged without an expected output.
    pub fn needs_answer(&self) -> bool {
        self.checker.is_some() || (self.dialogue.is_none() && self.comparison != Comparison::None)
    }

    fn adopt_interaction(
        &mut self,
        interaction: &Interaction,
        build: impl Fn(Role, &Source) -> Result<Program, String>,
    ) -> Result<(), String> {
        match interaction {
            Interaction::None => {}
            Interaction::Missing => {
                return Err("the problem is interactive, and its data has no interactor; \
                            name an `interactor:` in the header"
                    .into())
            }
            Interaction::Testlib(source) => {
                self.dialogue = Some(Dialogue::Testlib(build(Role::Interactor, source)?));
                self.adopted.push(format!("its testlib interactor {}", source.name()));
            }
            Interaction::Icpc { validator, flags } => {
                let program = build(Role::Interactor, validator)?;
                self.dialogue = Some(Dialogue::Icpc(Validator { program, flags: flags.clone() }));
                self.adopted.push(format!("its interactive validator {}", validator.name()));
            }
        }
        Ok(())
    }

    fn adopt_checking(
        &mut self,
        checking: &Checking,
        problem: &Problem,
        build: impl Fn(Role, &Source) -> Result<Program, String>,
    ) -> Result<(), String> {
        match checking {
            Checking::Unstated => {}
            Checking::Unsupported(cause) => return Err(cause.clone()),
            Checking::Special => self.lacks_checker = true,
            Checking::Compare(likeness, name) => {
                (self.comparison, self.strict_judge) = (Comparison::By(*likeness), None);
                self.adopted.push(name.clone());
            }
            Checking::Testlib(source) => {
                self.checker = Some(Checker::Testlib(build(Role::Checker, source)?));
                self.adopted.push(format!("its testlib checker {}", source.name()));
            }
            Checking::Icpc { validators, flags } => {
                let mut built = Vec::new();
                for source in validators {
                    built.push(Validator {
                        program: build(Role::Checker, source)?,
                        flags: flags.clone(),
                    });
                    self.adopted.push(format!("its output validator {}", source.name()));
                }
                self.checker = Some(Checker::Icpc(built));
            }
            Checking::Shell(line) => {
                let folder = problem.package().root.clone();
                self.checker = Some(Checker::Shell(ShellChecker { line: line.clone(), folder }));
                self.adopted.push("its Bash checker".into());
            }
        }
        Ok(())
    }
}

/// A phrase for each limit that the terms state.
fn about_limits(problem: &Problem, terms: &Terms) -> Vec<String> {
    let seconds = |time: std::time::Duration| format!("{} s", time.as_secs_f64());
    let header = &problem.header;
    let mut phrases = Vec::new();
    for (limit, own, theirs) in [
        ("time", header.time.map(seconds), terms.time.map(seconds)),
        ("memory", header.memory_kb.map(megabytes), terms.memory_kb.map(megabytes)),
    ] {
        match (own, theirs) {
            (None, Some(_)) => phrases.push(format!("its {limit} limit")),
            (Some(own), Some(theirs)) if own != theirs => {
                phrases.push(format!("the header's {own} in place of its {theirs}"))
            }
            _ => {}
        }
    }
    phrases
}
