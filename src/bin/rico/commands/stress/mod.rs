//! `rico stress`

mod report;
mod seeds;
mod trial;

use super::shared::{self, CHECKED, CMD, JOBS, JUDGE};
use crate::base::terminal::{self, Stream};
use crate::base::{files, parallel, text::count, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::compile::Builder;
use crate::judge::{Judge, Verdict};
use crate::problem::{Finder, Header, Located, Problem};
use crate::run::Runner;
use crate::scaffold;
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
    flags: &[
        CMD,
        Flag("--gen COMMAND", "any program as the generator"),
        Flag("--ref COMMAND", "any program as the reference"),
        Flag("--runs N", "how many inputs to try (default: 1000)"),
        Flag("--seed N", "the first run's seed, from which the others follow (default: 1)"),
        Flag("--size N", "the largest size hint (default: 100)"),
        Flag("--save NAME", "keep the failing input as a case"),
        CHECKED,
        JUDGE,
        JOBS,
    ],
    examples: &["13460 --cmd ./my-cpp-solution", "1000 --runs 10000 --save overflow", "1000 --gen 'python3 gen.py' --ref 'python3 slow.py'"],
    runs_programs: true,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let runs = arguments.number("--runs", 1..=1_000_000_000)?.unwrap_or(1000);
    let first = arguments.number("--seed", 0..=u64::MAX)?;
    let max_size = arguments.number("--size", 1..=seeds::MAX_SIZE)?.unwrap_or(seeds::MAX_SIZE);
    let (located, problem) = problem(arguments)?;
    arguments.text("--save").map_or(Ok(()), |name| scaffold::cases::check_name(&located, name))?;
    let mut runners = shared::runners(&problem.package, arguments)?;
    let programs = programs(&problem, arguments)?;

    let (mut inputs, mut stopped) = (HashSet::new(), None);
    let seed_of = |number| seeds::of_run(first.unwrap_or(1), number, runs, max_size);
    parallel::in_order(
        "stress",
        runs,
        &mut runners,
        |runner, number| programs.try_seed(runner, seed_of(number), u64::MAX),
        |number, trial| {
            match trial {
                Ok(Trial::Passed(input)) => drop(inputs.insert(input)),
                Ok(Trial::Failed(found)) => stopped = Some(Ok((number, found))),
                Err(fault) => stopped = Some(Err(fault)),
            }
            if stopped.is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    );
    let Some((number, mut found)) = stopped.transpose()? else {
        Stream::Out.say(&format!(
            "{}: no failure in {}, on {}",
            problem.id,
            count(runs, "run"),
            count(inputs.len(), "distinct input")
        ));
        return Ok(true);
    };
    // A seed that was asked for is shown as it is.
    if number > 0 || first.is_none() {
        found = smallest(found, runs - 1, &programs, &mut runners);
    }
    report(*found, number + 1, &located, arguments)?;
    Ok(false)
}

/// With all three programs given, there need be no solution's file.
fn problem(arguments: &Arguments) -> Result<(Located, Problem), Error> {
    let id = &arguments.operands[0];
    match shared::problem(arguments) {
        Err(Error::Usage(_))
            if ["--cmd", "--gen", "--ref"].iter().all(|flag| arguments.has(flag))
                && scaffold::check_id(id).is_ok() =>
        {
            let located = Located::in_package(&Finder::default().package()?, id);
            terminal::warning(&format!(
                "there is no {}, so the limits and the comparison are the defaults",
                files::shown(&located.path)
            ));
            Ok((located.clone(), located.with(Header::default(), shared::site(arguments)?)))
        }
        found => found,
    }
}

fn programs(problem: &Problem, arguments: &Arguments) -> Result<Programs, Error> {
    let (builder, header) = (Builder::new(arguments.has("--checked")), &problem.header);
    let lacks = |role, flag| {
        Error::Usage(format!(
            "{} has no {role}: pass {flag}, name one in its header, or start one \
             with `rico new {0} --stress`",
            problem.id
        ))
    };
    let find = |role, flag, support: &Option<_>| match (
        shared::given_program(arguments, flag)?,
        support,
    ) {
        (None, Some(support)) => {
            Ok::<_, Error>(Some(builder.support(&problem.package, role, support)?))
        }
        (given, _) => Ok(given),
    };
    let given = shared::given_program(arguments, "--cmd")?;
    let (generator, reference, solution) = std::thread::scope(|scope| {
        let solution = scope.spawn(|| shared::solution(problem, &builder, given));
        (
            find("generator", "--gen", &header.generator),
            find("reference", "--ref", &header.reference),
            solution.join(),
        )
    });
    let (generator, reference) =
        (generator?.ok_or_else(|| lacks("generator", "--gen"))?, reference?);
    let judge = Judge::new(
        problem,
        solution.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
        &builder,
    )?;
    match (judge.needs_answer(), judge.is_interactive()) {
        (true, _) if reference.is_none() => return Err(lacks("reference", "--ref")),
        (false, false) => terminal::warning(
            "under `compare: none` no output is compared, so only \
             crashes and broken limits can be found",
        ),
        _ => {}
    }
    // An interactive problem's reference would wait for an interactor.
    Ok(Programs {
        reference: reference.filter(|_| !judge.is_interactive() || judge.needs_answer()),
        judge,
        generator,
    })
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
    let (tries, seed, size) =
        (budget.min(if is_slow { 8 } else { 400 }), best.seed, best.input.size());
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
