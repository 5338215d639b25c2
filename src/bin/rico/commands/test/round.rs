//! Judging some problems once.

use super::details::{explain_batch, explain_case};
use super::options::Options;
use super::report::{Report, Row};
use crate::base::{files, parallel, terminal, Error};
use crate::cli::Status;
use crate::commands::conclusion::Copying;
use crate::commands::{entrant::Entrant, shared};
use crate::compile::{BuildError, Builder};
use crate::hunt::{cause_of_failure, seeds, Batch, Effort, Hunt};
use crate::judge::{Ruling, Verdict};
use crate::plan::{Case, Plan};
use crate::problem::Located;
use crate::run::Runner;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

const EFFORT: Effort = Effort {
    first_seed: None,
    runs: 200,
    max_size: seeds::MAX_SIZE,
    time: Duration::from_secs(10),
    needs_runs: false,
    makes_inputs: true,
};

/// One step of the report.
enum Step<'s> {
    /// A problem's heading, and why it cannot be run if it cannot.
    Start(&'s Located, &'s Result<Entrant<'s>, BuildError>),
    Case(&'s Entrant<'s>, &'s Case),
    /// Its seeds and made inputs, which take all the runners.
    Hunt(&'s Entrant<'s>),
}

pub fn judge(options: &Options, problems: Vec<Located>) -> Result<Status, Error> {
    let plans = plans(options, problems)?;
    let mut runners = shared::runners(&plans[0].0.package, options.jobs)?;
    let mut report =
        Report::start(options.json, plans.iter().map(|(located, _)| located).collect());
    let builder = Builder::new(options.profile, options.jobs);
    let borrowed: Vec<_> = plans.iter().map(|(_, plan)| plan).collect();
    let entrants = parallel::map("compiling", &borrowed, |plan| {
        let plan = plan.as_ref().map_err(String::clone)?;
        let entrant = Entrant::prepare(plan, &builder, options.solution.as_ref())?;
        let has_inputs = !plan.cases.is_empty() || !plan.generators.is_empty();
        if !has_inputs && entrant.jury.testlib_validator().is_none() {
            return Err(BuildError::Setup(why_no_cases(plan)));
        }
        Ok(entrant)
    });
    warn(options, &plans, &entrants);

    let mut steps = Vec::new();
    for ((located, _), entrant) in plans.iter().zip(&entrants) {
        steps.push(Step::Start(located, entrant));
        if let Ok(entrant) = entrant {
            let plan = entrant.jury.plan;
            steps.extend(plan.cases.iter().map(|case| Step::Case(entrant, case)));
            steps.extend(plan.is_thorough.then_some(Step::Hunt(entrant)));
        }
    }
    for stretch in steps.split_inclusive(|step| matches!(step, Step::Hunt(_))) {
        let failed = judge_cases(stretch, &mut runners, &mut report);
        if let Some(Step::Hunt(entrant)) = stretch.last() {
            hunt(entrant, failed, &mut runners, &mut report);
        }
    }
    for entrant in entrants.iter().flatten() {
        shared::warn_of_each(&entrant.jury.warnings());
    }
    report.finish(if options.copy {
        Copying::Asked(entrants[0].as_ref().ok())
    } else {
        Copying::NotAsked
    })
}

/// A problem's plan, or why it has none.
type Planned = (Located, Result<Plan, String>);

/// A problem that has none of the named cases is left out.
fn plans(options: &Options, problems: Vec<Located>) -> Result<Vec<Planned>, Error> {
    let request = &options.request;
    let mut plans = Vec::new();
    for located in problems {
        match shared::read(&located, request.site)
            .and_then(|problem| Plan::resolve(problem, request))
        {
            Ok(plan) => plans.push((located, Ok(plan))),
            Err(Error::Failure(cause)) => plans.push((located, Err(cause))),
            Err(usage) => return Err(usage),
        }
    }
    // A problem that cannot be read may have the case, and says what is wrong in its turn.
    let readable: Vec<&Plan> = plans.iter().flat_map(|(_, plan)| plan).collect();
    if readable.len() == plans.len() {
        shared::check_names(&request.names, &readable)?;
    }
    plans.retain(|(located, plan)| {
        let is_left_out =
            !request.names.is_empty() && plan.as_ref().is_ok_and(|plan| plan.cases.is_empty());
        if is_left_out && !options.problems.is_empty() {
            terminal::warning(&format!(
                "{} has none of the named cases, and is not judged",
                located.id
            ));
        }
        !is_left_out
    });
    Ok(plans)
}

fn why_no_cases(plan: &Plan) -> String {
    let located = &plan.problem.located;
    let operand = located.operand();
    let missing = match located.compete_suite() {
        Ok(Some(path)) if !path.exists() => format!(" (no file {})", files::shown(&path)),
        _ => String::new(),
    };
    let doubts: String = plan.doubts.iter().map(|doubt| format!("\n{doubt}")).collect();
    if plan.has_more {
        format!("there are no samples to run{missing}; `rico test {operand} --full` judges it without any, and `rico add {operand}` takes some{doubts}")
    } else {
        format!("there are no cases to run{missing}; add some with `rico add {operand}`{doubts}")
    }
}

/// Gives each warning once, though several problems may have it.
fn warn(options: &Options, plans: &[Planned], entrants: &[Result<Entrant, BuildError>]) {
    let mut warnings = Vec::new();
    for plan in plans.iter().flat_map(|(_, plan)| plan) {
        warnings.extend(plan.warnings.iter().cloned());
        let wants_seeds =
            options.request.is_full && plan.is_thorough && !options.problems.is_empty();
        if wants_seeds && plan.generators.is_empty() && plan.validator.is_none() {
            warnings.push(plan.why_no_seeds());
        }
    }
    warnings.extend(entrants.iter().flatten().flat_map(Entrant::warnings));
    let mut said = HashSet::new();
    warnings.retain(|warning| said.insert(warning.clone()));
    shared::warn_of_each(&warnings);
}

/// Runs the cases among the steps side by side, and reports the steps in their order.
/// Returns the first case of the last problem on which its solution has failed.
fn judge_cases<'s>(
    steps: &[Step<'s>],
    runners: &mut [Runner],
    report: &mut Report,
) -> Option<&'s Case> {
    let cases: Vec<usize> =
        (0..steps.len()).filter(|&at| matches!(steps[at], Step::Case(..))).collect();
    let hear = |runner: &mut Runner, number: usize| {
        let Step::Case(Entrant { jury, program, .. }, case) = steps[cases[number]] else {
            unreachable!("only cases are listed")
        };
        let mut hearing = jury.hear(program, case, runner);
        if let Some(input) = hearing
            .input
            .as_ref()
            .filter(|_| jury.plan.is_thorough && hearing.ruling.verdict.is_failure())
        {
            hearing.ruling.reason +=
                &cause_of_failure(jury, program, (case, input), hearing.ruling.verdict, runner);
        }
        explain_case(jury, program, case, &mut hearing);
        (case, hearing)
    };
    let (mut reported, mut failed) = (0, None);
    let mut report_up_to = |end: usize, report: &mut Report, failed: &mut Option<&'s Case>| {
        for step in &steps[reported.min(end)..end] {
            if let Step::Start(located, entrant) = step {
                start(located, entrant, report);
                *failed = None;
            }
        }
        reported = end;
    };
    report_up_to(cases.first().copied().unwrap_or(0), report, &mut failed);
    parallel::in_order("judging", cases.len(), runners, hear, |number, (case, hearing)| {
        report_up_to(cases[number], report, &mut failed);
        let (test, verdict) = (&case.test, hearing.ruling.verdict);
        report.standing().note(test.kind, verdict, hearing.gap, hearing.ruling.cost);
        report.row(&Row { name: &test.name, note: "", rules: &case.rules }, &hearing.ruling);
        if verdict.is_failure() && verdict != Verdict::JudgeError {
            failed.get_or_insert(case);
        }
        ControlFlow::Continue(())
    });
    report_up_to(steps.len(), report, &mut failed);
    failed
}

fn start(located: &Located, entrant: &Result<Entrant, BuildError>, report: &mut Report) {
    report.problem(located, entrant.as_ref().ok());
    let faults = match entrant {
        Ok(entrant) => entrant.doubts().map(|doubt| (Verdict::JudgeError, doubt)).collect(),
        Err(BuildError::Source(cause)) => vec![(Verdict::CompileError, cause)],
        Err(BuildError::Setup(cause)) => vec![(Verdict::JudgeError, cause)],
    };
    for (verdict, cause) in faults {
        report.fault(&Ruling::without_run(verdict, cause.clone()));
    }
}

fn hunt(entrant: &Entrant, failed: Option<&Case>, runners: &mut [Runner], report: &mut Report) {
    let jury = &entrant.jury;
    let mut hunt = Hunt::new(jury, &entrant.program, EFFORT);
    let mut show = |batch: Batch| {
        report.standing().note_batch(&batch);
        if let Some((_, why)) =
            batch.dropped.as_ref().filter(|_| batch.inputs.is_empty() && batch.failure.is_none())
        {
            return report.remark(&format!("{} is dropped: {why}\n", batch.name));
        }
        let name = batch.name.clone();
        if let Some((note, ruling)) = explain_batch(jury, batch) {
            report.row(&Row { name: &name, note: &note, rules: &jury.plan.rules }, &ruling);
        }
    };
    if let Some(case) = failed {
        if let Some(shrunk) = hunt.shrink_stored(case, runners) {
            return show(shrunk);
        }
        // A seed may give a shorter input, but nothing need be made to show that it fails.
        hunt.effort.makes_inputs = false;
    }
    let proof = hunt.explore(runners, &mut show);
    if let Some(proof) = proof.filter(|_| !report.standing().has_failed) {
        hunt.warn_of_luck(&proof, &mut runners[0]);
        let proved = report.standing().proved(&proof);
        report.remark(&proved);
    }
}
