//! `rico stress`

mod options;
mod report;

use super::given::Given;
use super::shared;
use crate::base::terminal::{self, Stream};
use crate::base::{files, text::count, Error};
use crate::cli::{Command, Status};
use crate::compile::Builder;
use crate::hunt::{Generator, Hunt, Plan};
use crate::judge::{Judge, Jury};
use crate::problem::{Finder, Header, Located, Problem, Role};
use crate::scaffold;
use crate::testset::{self, TestSet};
use options::Options;
use report::report;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[ID]",
    operand_count: 0..=1,
    summary: "Find a small input on which the solution and a reference disagree",
    details: "The generator gets a seed and a size hint from 1 to 100 as its last two arguments, small sizes\n\
              first. The generator and the reference come from the flags, else from the solution's header,\n\
              else from its collection. With no reference, crashes and broken limits are still found.\n\
              With no ID, it takes the solution saved last.",
    flags: options::FLAGS,
    examples: &["13460 --cmd ./my-cpp-solution", "1000 --runs 10000 --save overflow", "1000 --gen gen.py --ref slow.cpp"],
    run: |arguments| run(&Options::parse(arguments)?),
};

fn run(options: &Options) -> Result<Status, Error> {
    let problem = problem(options)?;
    if let Some(name) = &options.save_as {
        scaffold::cases::check_name(&problem.located, name)?;
    }
    let mut runners = shared::runners(problem.package(), options.jobs)?;
    let builder = Builder::new(options.profile);
    let data = collected(&problem, options)?;
    let mut jury = Jury::new(problem.clone(), &builder, data.as_ref());
    let (judge, generators) = build(&mut jury, data.as_ref(), options)?;

    let plan = Plan {
        first_seed: options.first_seed,
        runs: (options.runs + generators.len() - 1) / generators.len(),
        max_size: options.max_size,
        time: Duration::MAX,
    };
    let (mut runs, mut inputs, mut fault) = (0, HashSet::new(), None);
    for generator in &generators {
        let findings = Hunt { judge: &judge, jury: &jury, generator }.search(&plan, &mut runners);
        runs += findings.runs;
        inputs.extend(findings.inputs);
        for warning in findings.warnings {
            Stream::Err.write(warning);
        }
        if let Some(found) = findings.failure {
            shared::warn_of_each(&jury.warnings());
            report(*found, runs, generator, &problem.located, options)?;
            return Ok(Status::Failure);
        }
        fault = fault.or(findings.fault);
    }
    shared::warn_of_each(&jury.warnings());
    if let Some(fault) = fault {
        return Err(fault.into());
    }
    let (runs, inputs) = (count(runs, "run"), count(inputs.len(), "distinct input"));
    Stream::Out.say(&format!("{}: no failure in {runs}, on {inputs}", problem.id()));
    Ok(Status::Success)
}

/// With all three programs given, there need be no solution's file.
fn problem(options: &Options) -> Result<Arc<Problem>, Error> {
    let Some(id) = &options.problem else { return shared::problem(None, options.site) };
    let is_all_given =
        options.solution.is_some() && options.generator.is_some() && options.reference.is_some();
    match shared::problem(Some(id), options.site) {
        Err(Error::Usage(_)) if is_all_given && scaffold::check_id(id).is_ok() => {
            let package = Finder::default().package()?;
            let located = Located::at(&package, &package.usual_place(id));
            terminal::warning(&format!(
                "there is no {}, so the limits and the comparison are the defaults",
                files::shown(&located.path)
            ));
            Ok(Arc::new(located.with(Header::default(), options.site)))
        }
        found => found,
    }
}

/// The problem's folder in its collection, unless the user's own programs leave it nothing to do.
fn collected(problem: &Problem, options: &Options) -> Result<Option<TestSet>, Error> {
    let has_own =
        |given: &Option<Given>, role| given.is_some() || problem.header.program(role).is_some();
    if has_own(&options.generator, Role::Generator) && has_own(&options.reference, Role::Reference)
    {
        return Ok(None);
    }
    let data = testset::in_collection(problem)?;
    if let Some(data) = &data {
        shared::warn_of_each(&data.warnings);
    }
    Ok(data)
}

/// Builds the programs side by side. There is at least one generator.
fn build(
    jury: &mut Jury,
    data: Option<&TestSet>,
    options: &Options,
) -> Result<(Judge, Vec<Generator>), Error> {
    let (problem, builder) = (jury.problem.clone(), jury.builder);
    let reference = || match &options.reference {
        Some(given) => given.build(problem.package(), Role::Reference, builder).map(Some),
        None => builder.named_by(&problem, Role::Reference),
    };
    let (generators, reference, solution) = std::thread::scope(|scope| {
        let solution =
            scope.spawn(|| shared::solution(&problem, builder, options.solution.as_ref()));
        let reference = scope.spawn(reference);
        if let (Some(data), None) = (data, &options.generator) {
            scope.spawn(|| jury.build_ahead(data, &[], true));
        }
        (generators(jury, data, options), finished(reference), finished(solution))
    });
    let generators = generators?;
    if generators.is_empty() {
        let id = problem.id();
        return Err(Error::Usage(format!(
            "{id} has no generator: pass --gen, name one in its header, or start one \
             with `rico new {} --stress`",
            problem.located.operand()
        )));
    }
    if options.solution.is_none()
        && options.reference.as_ref().is_some_and(|given| given.is_file(&problem.located.path))
    {
        terminal::warning("the reference is the solution itself, so no wrong answer can be found");
    }
    jury.given_reference = reference?;
    let suite = testset::beside(&problem.located)?;
    let terms = data.or(suite.as_ref()).map_or(Arc::default(), |data| data.terms.clone());
    let judge = Judge::new(&problem, &terms, solution?, builder)?;
    let only_crashes = "no output is compared, so only crashes and broken limits can be found";
    if judge.needs_answer() && !jury.has_reference() {
        terminal::warning(&format!("with no reference {only_crashes}; --ref names one"));
    } else if !judge.needs_answer() && !judge.is_interactive() {
        terminal::warning(&format!("under `compare: none` {only_crashes}"));
    }
    Ok((judge, generators))
}

fn generators(
    jury: &Jury,
    data: Option<&TestSet>,
    options: &Options,
) -> Result<Vec<Generator>, String> {
    let Some(given) = &options.generator else { return Generator::all_of(jury, data) };
    // One of the collection's keeps its own way to be called.
    let mut collected = data.iter().flat_map(|data| &data.generators);
    Ok(vec![match collected.find(|source| given.is_file(&source.path)) {
        Some(source) => Generator::Collected(source.clone()),
        None => {
            Generator::Own(given.build(jury.problem.package(), Role::Generator, jury.builder)?)
        }
    }])
}

fn finished<T>(thread: std::thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
