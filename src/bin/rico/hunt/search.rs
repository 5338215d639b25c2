//! A run of seeds, and the shrinking of what it finds.

use super::generator::Generator;
use super::seeds;
use super::trial::{Counterexample, Hunt, Trial};
use crate::base::parallel;
use crate::judge::Verdict;
use crate::run::{Cost, Runner};
use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long a collection's generator is tried for a shorter input, or for one with sound data.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Plan {
    /// If there is none, it is 1, and even its input may give way to a shorter one.
    pub first_seed: Option<u64>,
    pub runs: usize,
    pub max_size: u64,
    /// No run is started after this long.
    pub time: Duration,
}

#[derive(Default)]
pub struct Findings {
    /// How many seeds were tried, up to the first that failed.
    pub runs: usize,
    /// The digests of the inputs that passed.
    pub inputs: HashSet<u64>,
    /// Whether any output was held against something.
    pub is_checked: bool,
    /// The most that a run took of each.
    pub cost: Cost,
    /// What went unjudged, each in whole lines.
    pub warnings: BTreeSet<String>,
    pub failure: Option<Box<Counterexample>>,
    /// The first fault of the set-up.
    pub fault: Option<String>,
}

impl Hunt<'_> {
    pub fn search(&self, plan: &Plan, runners: &mut [Runner]) -> Findings {
        let first = plan.first_seed.unwrap_or(1);
        let seed_of = |number: usize| match self.generator {
            Generator::Own(_) => seeds::of_run(first, number, plan.runs, plan.max_size),
            Generator::Collected(_) => first.wrapping_add(number as u64),
        };
        let try_run =
            |runner: &mut Runner, number| self.try_seed(runner, seed_of(number), u64::MAX);
        let mut findings = Findings::default();
        let started = Instant::now();
        let mut time = plan.time;
        parallel::in_order(&self.generator.name(), plan.runs, runners, try_run, |number, trial| {
            findings.runs = number + 1;
            match trial {
                Ok(trial) => findings.note(trial),
                Err(fault) => {
                    findings.fault.get_or_insert(fault);
                    // A volunteer's slip on one seed must not hide a wrong answer on the next.
                    let patience =
                        if self.generator.source().is_some() { PATIENCE } else { Duration::ZERO };
                    time = time.min(started.elapsed() + patience);
                }
            }
            if findings.failure.is_some() || started.elapsed() >= time {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        // A seed that was asked for is shown as it is.
        if findings.runs > 1 || plan.first_seed.is_none() {
            findings.failure = findings.failure.map(|found| self.shortest(found, plan, runners));
        }
        findings
    }

    /// Tries a fixed list of further seeds for a shorter input that fails.
    fn shortest(
        &self,
        mut best: Box<Counterexample>,
        plan: &Plan,
        runners: &mut [Runner],
    ) -> Box<Counterexample> {
        let is_slow = matches!(
            best.ruling.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        );
        let tries = (plan.runs - 1).min(if is_slow { 8 } else { 400 });
        let (failed, size) = (best.seed, best.input.size());
        let seed_of = |number: usize| match self.generator {
            Generator::Own(_) => seeds::of_retry(failed, number, tries),
            Generator::Collected(_) => failed.wrapping_add(number as u64 + 1),
        };
        let time = if self.generator.source().is_some() { PATIENCE } else { plan.time };
        let started = Instant::now();
        let retry = |runner: &mut Runner, number| self.try_seed(runner, seed_of(number), size);
        parallel::in_order("shrinking", tries, runners, retry, |_, trial| {
            match trial {
                Ok(Trial::Failed(found)) if found.input.size() < best.input.size() => best = found,
                _ => {}
            }
            if started.elapsed() >= time {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        best
    }
}

impl Findings {
    fn note(&mut self, trial: Trial) {
        match trial {
            Trial::Passed { input_digest, ruling } => {
                self.inputs.insert(input_digest);
                self.is_checked |= ruling.verdict == Verdict::Accepted;
                self.cost = Cost {
                    cpu: self.cost.cpu.max(ruling.cost.cpu),
                    wall: self.cost.wall.max(ruling.cost.wall),
                    memory_kb: self.cost.memory_kb.max(ruling.cost.memory_kb),
                };
                if !ruling.reason.is_empty() && self.warnings.len() < 10 {
                    self.warnings.insert(ruling.reason);
                }
            }
            Trial::Failed(found) => self.failure = Some(found),
            Trial::TooLarge => {}
        }
    }
}
