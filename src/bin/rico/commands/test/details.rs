//! What the report says under a case or a batch, besides the judge's own reason.

use crate::base::{files, text::count};
use crate::compile::Program;
use crate::hunt::{debugging_hint, keeping_hint, Batch, Counterexample};
use crate::judge::{excerpt, Gap, Hearing, Jury, Ruling, Verdict};
use crate::plan::{Case, Origin};
use crate::run::Data;
use crate::testset::{Kind, Test, Trust};

/// Adds the input, and where the whole output is kept.
pub fn explain_case(jury: &Jury, solution: &Program, case: &Case, hearing: &mut Hearing) {
    let (test, ruling) = (&case.test, &mut hearing.ruling);
    let Some(input) = &hearing.input else { return };
    match (ruling.verdict, hearing.gap) {
        (Verdict::Accepted, _)
        | (_, Some(Gap::NoReference | Gap::SlowReference | Gap::CheckNone)) => return,
        (Verdict::Ran, _) => ruling.reason += &excerpt::start("output", &ruling.output),
        _ => {
            let label =
                test.path().map_or("input".into(), |_| format!("input {}", files::shown(input)));
            let data = Data::File(input.clone());
            let is_shown = test.path().is_none() || (input.is_file() && excerpt::is_short(&data));
            ruling.reason.insert_str(
                0,
                &if is_shown { excerpt::start(&label, &data) } else { label + "\n" },
            );
        }
    }
    keep_output(jury, test, ruling);
    // `rico run` does not know the cases that `--cases` names.
    let operand = if case.origin == Origin::Data { files::shown(input) } else { test.name.clone() };
    ruling.reason += &debugging_hint(jury, solution, ruling.verdict, &operand);
    if test.trust == Trust::Unverified
        && ruling.verdict.is_failure()
        && ruling.verdict != Verdict::JudgeError
    {
        ruling.reason += &keeping_hint(
            &jury.plan.problem.located,
            test.file_name().split('.').next().unwrap_or("found"),
            input,
            hearing.answer.path(),
        );
    }
}

fn keep_output(jury: &Jury, test: &Test, ruling: &mut Ruling) {
    let folder = jury.package().work("outputs").join(jury.plan.problem.id());
    let kept = folder.join(format!("{}.out", test.file_name()));
    let is_worth_keeping = ruling.verdict != Verdict::OutputLimit && ruling.output.size() > 0;
    if is_worth_keeping && ruling.output.store(&kept).is_ok() {
        ruling.reason += &format!("full output: {}\n", files::shown(&kept));
    }
    let kept = kept.with_extension("dialogue");
    if ruling.dialogue.size() > 0 && ruling.dialogue.store(&kept).is_ok() {
        ruling.reason += &format!("full dialogue: {}\n", files::shown(&kept));
    }
}

/// The note on a batch's line, and its ruling. `None` if all of its inputs were dropped.
pub fn explain_batch(jury: &Jury, batch: Batch) -> Option<(String, Ruling)> {
    let mut notes = Vec::new();
    if batch.kind == Kind::Random {
        notes.push(count(batch.runs, "seed"));
    } else if batch.runs > 1 {
        notes.push(count(batch.runs, "input"));
    }
    if let Some(found) = batch.failure {
        return Some((notes.join(", "), explain_failure(jury, found)));
    }
    if batch.fault.is_some() {
        notes = vec![format!("{} passed", count(batch.inputs.len(), "input"))];
    } else if batch.inputs.is_empty() {
        return None;
    } else if let Some((dropped, _)) = batch.dropped {
        notes.push(format!("{dropped} dropped"));
    } else if batch.inputs.len() < batch.runs {
        notes.push(format!("{} distinct", batch.inputs.len()));
    }
    if let Some(reference) = jury.chosen_reference().filter(|_| batch.kind == Kind::Random) {
        notes.push(format!("against {}", reference.name()));
    }
    let is_compared = batch.inputs.values().any(Option::is_none);
    if batch.inputs.values().all(|gap| *gap == Some(Gap::SlowReference)) && batch.fault.is_none() {
        notes.push("too large for the reference".into());
    }
    let (verdict, reason) = match batch.fault {
        Some(fault) => (Verdict::JudgeError, fault),
        None if is_compared => (Verdict::Accepted, batch.warnings.into_iter().collect()),
        None => (Verdict::Ran, String::new()),
    };
    Some((
        notes.join(", "),
        Ruling { cost: batch.cost, reason, ..Ruling::without_run(verdict, String::new()) },
    ))
}

fn explain_failure(jury: &Jury, found: Counterexample) -> Ruling {
    let shown = excerpt::start(&format!("input, {}", found.origin()), &found.input());
    let Counterexample { input, answer, mut ruling, .. } = found;
    ruling.reason.insert_str(0, &shown);
    if ruling.output.size() > 200 {
        ruling.reason += &format!("full output: {}\n", files::shown(&input.with_extension("got")));
    }
    ruling.reason += &keeping_hint(&jury.plan.problem.located, "found", &input, answer.as_deref());
    ruling
}
