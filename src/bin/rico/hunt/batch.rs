//! A run of inputs up to the first that fails, which a report shows as one line.

use super::counterexample::{Counterexample, Lead};
use crate::base::{digest, files, parallel};
use crate::compile::Program;
use crate::judge::{excerpt, Gap, Jury, Verdict};
use crate::run::{Cost, Data, Runner};
use crate::testset::{Kind, Trust};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long a collection's generator is tried for a shorter input, or for one with sound data.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);

pub struct Batch {
    pub name: String,
    pub kind: Kind,
    /// How many inputs were tried, up to the first that failed.
    pub runs: usize,
    /// The digest of each input that passed, and why nothing was compared on it, if so.
    pub inputs: BTreeMap<u64, Option<Gap>>,
    /// The numbers of the runs that passed.
    pub passed: Vec<usize>,
    /// How many made inputs proved nothing, and why the first did not.
    pub dropped: Option<(usize, String)>,
    /// The most that a run took of each.
    pub cost: Cost,
    /// What went unjudged, each in whole lines.
    pub warnings: BTreeSet<String>,
    pub failure: Option<Counterexample>,
    /// The first fault of the set-up.
    pub fault: Option<String>,
}

pub(super) enum Trial {
    Passed {
        digest: u64,
        gap: Option<Gap>,
        cost: Cost,
        remark: String,
    },
    Failed(Box<Counterexample>),
    Dropped(String),
    /// There was no such input.
    Skipped,
    Fault {
        cause: String,
        is_volunteers: bool,
    },
}

pub(super) fn try_lead(jury: &Jury, solution: &Program, lead: Lead, runner: &mut Runner) -> Trial {
    let hearing = jury.hear(solution, &lead.case, runner);
    let input = hearing.input.clone().map(Data::File);
    let contents = input.as_ref().map_or(0, |input| digest(input.head(1 << 16)) ^ input.size());
    let fault = |cause: String| {
        let shown = input.as_ref().map_or(String::new(), |input| excerpt::start("input", input));
        let cause =
            format!("the set-up is at fault, not the solution, {}: {cause}{shown}", lead.origin);
        Trial::Fault { cause, is_volunteers: lead.case.test.trust == Trust::Unverified }
    };
    match hearing.ruling.verdict {
        _ if hearing.is_dropped => Trial::Dropped(hearing.ruling.reason),
        Verdict::JudgeError => fault(hearing.ruling.reason),
        Verdict::Accepted | Verdict::Ran => Trial::Passed {
            digest: contents,
            gap: hearing.gap,
            cost: hearing.ruling.cost,
            remark: hearing.ruling.reason,
        },
        _ => {
            let stem = runner.file(&files::draft_name()[1..]);
            Counterexample::keep(lead.clone(), hearing, &stem)
                .map_or_else(fault, |found| Trial::Failed(found.into()))
        }
    }
}

impl Batch {
    pub(super) fn new(name: String, kind: Kind) -> Self {
        Batch {
            name,
            kind,
            runs: 0,
            inputs: BTreeMap::new(),
            passed: Vec::new(),
            dropped: None,
            cost: Cost::default(),
            warnings: BTreeSet::new(),
            failure: None,
            fault: None,
        }
    }

    /// Does the trials `0..count` side by side. None is started after `time`.
    pub(super) fn run(
        mut self,
        (count, mut time): (usize, Duration),
        runners: &mut [Runner],
        trial: impl Fn(&mut Runner, usize) -> Trial + Sync,
    ) -> Self {
        let started = Instant::now();
        parallel::in_order(&self.name.clone(), count, runners, trial, |number, trial| {
            self.runs = number + 1;
            // A volunteer's slip on one seed must not hide a wrong answer on the next.
            if let Trial::Fault { is_volunteers, .. } = trial {
                time = time
                    .min(started.elapsed() + if is_volunteers { PATIENCE } else { Duration::ZERO });
            }
            self.note(number, trial);
            if self.failure.is_some() || started.elapsed() >= time {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        self
    }

    pub(super) fn note(&mut self, number: usize, trial: Trial) {
        match trial {
            Trial::Passed { digest, gap, cost, remark } => {
                self.inputs.insert(digest, gap);
                self.passed.push(number);
                self.cost = self.cost.max(cost);
                if !remark.is_empty() && self.warnings.len() < 10 {
                    self.warnings.insert(remark);
                }
            }
            Trial::Failed(found) => self.failure = Some(*found),
            Trial::Dropped(cause) => {
                let cause = cause.lines().next().unwrap_or_default().trim_end_matches(':');
                self.dropped.get_or_insert((0, cause.into())).0 += 1;
            }
            Trial::Skipped => {}
            Trial::Fault { cause, .. } => self.fault = self.fault.take().or(Some(cause)),
        }
    }
}
