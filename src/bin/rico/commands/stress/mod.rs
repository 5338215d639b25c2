//! `rico stress`

mod options;
mod report;
mod seeds;
mod trial;

use super::shared;
use crate::base::terminal::{self, Stream};
use crate::base::{files, parallel, text::count, Error};
use crate::cli::{Command, Flag, Status};
use crate::compile::{Builder, Program};
use crate::judge::{Judge, Verdict};
use crate::problem::{Finder, Header, Located, Problem, Role};
use crate::run::Runner;
use crate::scaffold;
use options::{Options, GEN, REF};
use report::report;
use std::collections::HashSet;
use std::ops::ControlFlow;
use trial::{Counterexample, Programs, Trial};

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "ID",
    operand_count: 1..=1,
    summary: "Find a small input on which the solution and a reference disagree",
    details: "The generator gets a seed and a size hint from 1 to 100 as its last two arguments, small sizes\n\
              first. The generator and the reference come from the solution's header, or from the flags.",
    flags: options::FLAGS,
    examples: &["13460 --cmd ./my-cpp-solution", "1000 --runs 10000 --save overflow", "1000 --gen 'python3 gen.py' --ref 'python3 slow.py'"],
    run: |arguments| run(&Options::parse(arguments)?),
};

fn run(options: &Options) -> Result<Status, Error> {
    let problem = problem(options)?;
    if let Some(name) = &options.save_as {
        scaffold::cases::check_name(&problem.located, name)?;
    }
    let mut runners = shared::runners(problem.package(), options.jobs)?;
    let programs = programs(&problem, options)?;

    let mut inputs = HashSet::new();
    let mut warnings = HashSet::new();
    let mut stopped = None;
    let seed_of = |number| {
        seeds::of_run(options.first_seed.unwrap_or(1), number, options.runs, options.max_size)
    };
    let try_run =
        |runner: &mut Runner, number| programs.try_seed(runner, seed_of(number), u64::MAX);
    parallel::in_order("stress", options.runs, &mut runners, try_run, |number, trial| {
        match trial {
            Ok(Trial::Passed { input_digest, warning }) => {
                inputs.insert(input_digest);
                if warnings.insert(warning.clone()) {
                    Stream::Err.write(warning);
                }
                return ControlFlow::Continue(());
            }
            Ok(Trial::Failed(found)) => stopped = Some(Ok((number, found))),
            Err(fault) => stopped = Some(Err(fault)),
        }
        ControlFlow::Break(())
    });
    let Some((number, mut found)) = stopped.transpose()? else {
        Stream::Out.say(&format!(
            "{}: no failure in {}, on {}",
            problem.id(),
            count(options.runs, "run"),
            count(inputs.len(), "distinct input")
        ));
        return Ok(Status::Success);
    };
    // A seed that was asked for is shown as it is.
    if number > 0 || options.first_seed.is_none() {
        found = smallest(found, options.runs - 1, &programs, &mut runners);
    }
    report(*found, number + 1, &problem.located, options)?;
    Ok(Status::Failure)
}

/// With all three programs given, there need be no solution's file.
fn problem(options: &Options) -> Result<Problem, Error> {
    let id = &options.problem;
    let is_all_given =
        options.solution.is_some() && options.generator.is_some() && options.reference.is_some();
    match shared::problem(id, options.site) {
        Err(Error::Usage(_)) if is_all_given && scaffold::check_id(id).is_ok() => {
            let located = Located::to_start(&Finder::default().package()?, id)?;
            terminal::warning(&format!(
                "there is no {}, so the limits and the comparison are the defaults",
                files::shown(&located.path)
            ));
            Ok(located.with(Header::default(), options.site))
        }
        found => found,
    }
}

fn programs(problem: &Problem, options: &Options) -> Result<Programs, Error> {
    let builder = Builder::new(options.profile);
    let lacks = |role: Role, flag: &Flag| {
        Error::Usage(format!(
            "{} has no {role}: pass {}, name one in its header, or start one \
             with `rico new {} --stress`",
            problem.id(),
            flag.name,
            crate::base::words::quote(problem.id())
        ))
    };
    let given_or_named = |given: &Option<Program>, role| match given {
        Some(given) => Ok(Some(given.clone())),
        None => builder.named_by(problem, role),
    };
    let (generator, reference, solution) = std::thread::scope(|scope| {
        let solution =
            scope.spawn(|| shared::solution(problem, &builder, options.solution.as_ref()));
        let generator = given_or_named(&options.generator, Role::Generator);
        let reference = given_or_named(&options.reference, Role::Reference);
        (
            generator,
            reference,
            solution.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    });
    let generator = generator?.ok_or_else(|| lacks(Role::Generator, &GEN))?;
    let mut reference = reference?;
    let judge = Judge::new(problem, solution?, &builder)?;
    if judge.needs_answer() {
        if reference.is_none() {
            return Err(lacks(Role::Reference, &REF));
        }
    } else if judge.is_interactive() {
        // It would wait for an interactor.
        reference = None;
    } else {
        terminal::warning(
            "under `compare: none` no output is compared, so only \
             crashes and broken limits can be found",
        );
    }
    Ok(Programs { judge, generator, reference })
}

/// Tries a fixed list of further seeds, of the same size and below, for a shorter input that fails.
fn smallest(
    mut best: Box<Counterexample>,
    budget: usize,
    programs: &Programs,
    runners: &mut [Runner],
) -> Box<Counterexample> {
    let is_slow = matches!(
        best.ruling.verdict,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
    );
    let tries = budget.min(if is_slow { 8 } else { 400 });
    let seed = best.seed;
    let size = best.input.size();
    parallel::in_order(
        "shrinking",
        tries,
        runners,
        |runner, number| programs.try_seed(runner, seeds::of_retry(seed, number, tries), size),
        |_, trial| {
            match trial {
                Ok(Trial::Failed(found)) if found.input.size() < best.input.size() => best = found,
                _ => {}
            }
            ControlFlow::Continue(())
        },
    );
    best
}
