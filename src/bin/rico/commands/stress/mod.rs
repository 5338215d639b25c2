//! `rico stress`

mod options;
mod report;

use super::conclusion::{conclude, Copying, Purpose, Standing};
use super::entrant::Entrant;
use super::shared;
use crate::base::terminal::{self, Stream};
use crate::base::{files, text::count, Error};
use crate::cli::{Command, Status};
use crate::compile::Builder;
use crate::hunt::{Batch, Effort, Hunt};
use crate::plan::Plan;
use crate::problem::{Finder, Header, Located, Problem};
use crate::scaffold;
use crate::testset::Kind;
use options::Options;
use std::collections::HashSet;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "[ID]",
    operand_count: 0..=1,
    summary: "Find a small input on which the solution and a reference disagree",
    details: "It tries many seeds, and then inputs that it makes itself: the least, extreme ones, and the\n\
        largest. The generator and the reference come from the flags, else from the solution's header,\n\
        else from its collection. With no reference, crashes and broken limits are still found.\n\
        With no ID, it takes the solution saved last.",
    flags: options::FLAGS,
    examples: &["13460 --cmd ./my-cpp-solution", "1000 --runs 10000 --save overflow", "1000 --gen gen.py --ref slow.cpp"],
    run: |arguments| run(&Options::parse(arguments)?),
};

fn run(options: &Options) -> Result<Status, Error> {
    let plan = Plan::resolve(problem(options)?, &options.request)?;
    let located = &plan.problem.located;
    if let Some(name) = &options.save_as {
        scaffold::cases::check_name(located, name)?;
    }
    shared::warn_of_each(&plan.warnings);
    let builder = Builder::new(options.profile, options.jobs);
    let entrant = Entrant::prepare(&plan, &builder, options.solution.as_ref())?;
    shared::warn_of_each(&entrant.warnings());
    let effort = Effort {
        first_seed: options.first_seed,
        runs: (options.runs - 1) / plan.generators.len().max(1) + 1,
        max_size: options.max_size,
        time: Duration::MAX,
        needs_runs: true,
        // A seed that is given is there to repeat a run.
        makes_inputs: options.first_seed.is_none(),
    };
    let hunt = Hunt::new(&entrant.jury, &entrant.program, effort);
    if plan.generators.is_empty() && hunt.makers.is_empty() {
        return Err(Error::Usage(format!(
            "{} has no generator: pass --gen, name one in its header, or start one with `rico new {} --stress`",
            located.id, located.operand()
        )));
    }
    let is_itself =
        plan.references.first().is_some_and(|reference| reference.is_file(&located.path));
    if is_itself && options.solution.is_none() {
        terminal::warning("the reference is the solution itself, so no wrong answer can be found");
    }

    let mut standing = Standing::new(&located.id, located.operand());
    for doubt in entrant.doubts() {
        terminal::error(doubt);
        standing.has_failed = true;
    }
    let summary = search(&hunt, &mut standing, options)?;
    shared::warn_of_each(&entrant.jury.warnings());
    let copying = if options.copy { Copying::Asked(Some(&entrant)) } else { Copying::NotAsked };
    conclude(&[standing], Purpose::Stress, (Stream::Out, &summary), copying)
}

/// Shows what is found. Returns a summary of it.
fn search(hunt: &Hunt, standing: &mut Standing, options: &Options) -> Result<String, Error> {
    let mut runners = shared::runners(hunt.jury.package(), options.jobs)?;
    let (mut runs, mut made, mut inputs) = (0, 0, HashSet::new());
    let (mut failure, mut fault) = (None, None);
    let proof = hunt.explore(&mut runners, &mut |batch: Batch| {
        standing.note_batch(&batch);
        if batch.kind == Kind::Random {
            runs += batch.runs;
            inputs.extend(batch.inputs.into_keys());
        } else {
            made += batch.runs;
        }
        for warning in batch.warnings {
            Stream::Err.write(warning);
        }
        fault = fault.take().or(batch.fault);
        failure = batch.failure;
    });
    if let Some(found) = failure {
        let verdict = found.ruling.verdict.code();
        report::report(found, runs + made, hunt, options)?;
        return Ok(verdict.into());
    }
    if let Some(fault) = fault {
        terminal::error(&fault);
    }
    if standing.has_failed {
        return Ok("JE".into());
    }
    if let Some(proof) = proof {
        hunt.warn_of_luck(&proof, &mut runners[0]);
        for line in standing.proved(&proof).lines() {
            Stream::Out.say(line);
        }
    }
    Ok(format!(
        "no failure in {}, on {}",
        count(runs, "run"),
        count(inputs.len(), "distinct input")
    ))
}

/// With all three programs given, there need be no solution's file.
fn problem(options: &Options) -> Result<Problem, Error> {
    let (id, request) = (options.problem.as_deref(), &options.request);
    let is_all_given =
        options.solution.is_some() && request.generator.is_some() && request.reference.is_some();
    match (Finder::default().find_or_last(id), id) {
        (Err(Error::Usage(_)), Some(id)) if is_all_given && scaffold::check_id(id).is_ok() => {
            let package = Finder::default().package()?;
            let located = Located::at(&package, &package.usual_place(id));
            terminal::warning(&format!(
                "there is no {}, so the limits and the comparison are the defaults",
                files::shown(&located.path)
            ));
            Ok(located.with(Header::default(), request.site))
        }
        (found, _) => shared::read(&found?, request.site),
    }
}
