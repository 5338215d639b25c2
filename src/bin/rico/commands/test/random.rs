//! The last part of a full run: a bounded run of seeds of each generator.

use super::report::{Report, Row};
use super::saving;
use super::steps::Ready;
use crate::base::{files, text::count};
use crate::hunt::{seeds, Counterexample, Findings, Generator, Hunt, Plan};
use crate::judge::{excerpt, Ruling, Verdict};
use crate::run::{Data, Runner};
use crate::testset::Kind;
use std::time::Duration;

const SEEDS: usize = 200;
/// For all of a problem's generators together.
const TIME: Duration = Duration::from_secs(10);

pub fn judge(ready: &Ready, runners: &mut [Runner], report: &mut Report) {
    let time = TIME / ready.generators.len().max(1) as u32;
    let plan = Plan { first_seed: None, runs: SEEDS, max_size: seeds::MAX_SIZE, time };
    let mut all = Vec::new();
    for generator in &ready.generators {
        let hunt = Hunt { judge: ready.judge(), jury: &ready.jury, generator };
        all.push(hunt.search(&plan, runners));
    }
    let size = |at: usize| Some((all[at].failure.as_ref()?.input.size(), at));
    let shortest = (0..all.len()).filter_map(size).min().map(|(_, at)| at);
    for (at, (generator, mut findings)) in ready.generators.iter().zip(all).enumerate() {
        let mut note = count(findings.runs, "seed");
        let ruling = match findings.failure.take() {
            Some(found) if shortest == Some(at) => explained(*found, generator, ready),
            Some(found) => Ruling {
                reason: "another generator has a shorter failing input\n".into(),
                ..found.ruling
            },
            None => {
                if findings.fault.is_some() {
                    note = format!("{} passed", count(findings.inputs.len(), "input"));
                } else if findings.inputs.len() < findings.runs {
                    note += &format!(", {} distinct", findings.inputs.len());
                }
                if let Some(reference) = ready.jury.chosen_reference() {
                    note += &format!(", against {}", reference.name());
                }
                without_failure(&findings)
            }
        };
        let (name, weight) = (&generator.name(), findings.inputs.len());
        let limits = &ready.judge().limits;
        report.case(ready, &Row { name, kind: Kind::Random, weight, note: &note, limits }, &ruling);
    }
}

fn without_failure(findings: &Findings) -> Ruling {
    let (verdict, reason) = match &findings.fault {
        Some(fault) => (Verdict::JudgeError, fault.clone()),
        None if findings.is_checked => {
            (Verdict::Accepted, findings.warnings.iter().cloned().collect())
        }
        None => (Verdict::Ran, String::new()),
    };
    Ruling {
        verdict,
        reason,
        cost: findings.cost,
        output: Data::default(),
        dialogue: Data::default(),
    }
}

fn explained(mut found: Counterexample, generator: &Generator, ready: &Ready) -> Ruling {
    let located = &ready.problem().located;
    let stem = located.package.work("stress").join(&located.id).join("failing");
    if let Err(cause) = found.store(&stem) {
        return Ruling::without_run(Verdict::JudgeError, cause);
    }
    let Counterexample { seed, input, answer, mut ruling } = found;
    let label =
        format!("the shortest failing input found, at {}", generator.arguments_in_words(seed));
    ruling.reason.insert_str(0, &excerpt::start(&label, &input));
    if ruling.output.size() > 0 {
        ruling.reason += &format!("full output: {}\n", files::shown(&stem.with_extension("got")));
    }
    let answer = answer.map(|_| stem.with_extension("out"));
    ruling.reason += &saving::hint(located, "found", &stem.with_extension("in"), answer.as_deref());
    ruling
}
