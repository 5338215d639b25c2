//! From a failing input to the shortest that can be found with the same verdict.

use super::batch::{try_lead, Batch, Trial, PATIENCE};
use super::counterexample::{Counterexample, Lead};
use super::seeds;
use super::state::Hunt;
use crate::base::parallel;
use crate::judge::Verdict;
use crate::make::{Made, Maker, Stock};
use crate::plan::Case;
use crate::problem::Helper;
use crate::run::{Data, Runner};
use crate::testset::{InputSource, Kind};
use std::ops::ControlFlow;
use std::time::Instant;

impl Hunt<'_> {
    pub(super) fn try_made(&self, maker: &Maker, made: &Made, runner: &mut Runner) -> Trial {
        let lead =
            Lead { script: made.script.clone(), ..Lead::of(maker.case_of(made), maker.credit()) };
        let trial = try_lead(self.jury, self.solution, lead, runner);
        if let (Trial::Failed(found), Some(size)) =
            (&trial, made.reach.iter().find(|it| it.is_doubtful))
        {
            if let verdict @ (Verdict::TimeLimit | Verdict::MemoryLimit) = found.ruling.verdict {
                let (code, name, most) = (verdict.code(), &size.name, size.most);
                return Trial::Dropped(format!("it is {code} at {name} = {most}, a bound that the validator seems to have invented"));
            }
        }
        trial
    }

    /// A stored case that has failed, made short enough to read. `None` if it is so already, or
    /// cannot be made shorter.
    pub fn shrink_stored(&self, case: &Case, runners: &mut [Runner]) -> Option<Batch> {
        self.makers.iter().find(|maker| maker.is_validator())?;
        let lead = Lead::of(case.clone(), format!("from {}", case.test.name));
        let Trial::Failed(found) = try_lead(self.jury, self.solution, lead, &mut runners[0]) else {
            return None;
        };
        if found.is_readable() {
            return None;
        }
        let size = found.input().size();
        let found = self.shortest(*found, runners);
        if found.input().size() >= size {
            return None;
        }
        let batch = Batch::new("a shorter input".into(), case.test.kind);
        Some(Batch { runs: 1, failure: Some(self.publish(found, &mut runners[0])), ..batch })
    }

    pub(super) fn shortest(
        &self,
        mut found: Counterexample,
        runners: &mut [Runner],
    ) -> Counterexample {
        let is_slow = matches!(found.ruling.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if !is_slow {
            found = self.small_witness(&found, runners).unwrap_or(found);
            found = self.shrunk(found, runners);
        }
        let has_been_shrunk = found.shrunk_from.is_some() && found.is_readable();
        let Some((generator, seed)) = found.lead.seed.clone().filter(|_| !has_been_shrunk) else {
            return found;
        };
        let tries = (self.effort.runs - 1)
            .min(if is_slow || found.ruling.verdict == Verdict::OutputLimit { 8 } else { 400 });
        match self.other_seed((&generator, seed), tries, found.input().size(), runners) {
            Some(other) if is_slow => other,
            Some(other) => self.shrunk(other, runners),
            None => found,
        }
    }

    /// A shorter made input that fails alike. Cutting a long input keeps its modest values, and an
    /// overflow that takes thousands of those may take three extreme ones.
    fn small_witness(
        &self,
        found: &Counterexample,
        runners: &mut [Runner],
    ) -> Option<Counterexample> {
        let is_made =
            matches!(found.lead.case.test.kind, Kind::Tiny | Kind::Extreme | Kind::Largest);
        if is_made || found.is_readable() || self.effort.first_seed.is_some() {
            return None;
        }
        let (maker, size) = (self.makers.first()?, found.input().size());
        let mut small = maker.stock(Stock::Small, &mut runners[0]).ok()?;
        small.retain(|made| made.size() < size);
        let mut witness = None;
        let trial =
            |runner: &mut Runner, number: usize| self.try_made(maker, &small[number], runner);
        parallel::in_order("shrinking", small.len(), runners, trial, |_, trial| match trial {
            Trial::Failed(other) if other.ruling.verdict == found.ruling.verdict => {
                witness = Some(*other);
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        });
        witness
    }

    /// Tries a fixed list of further seeds for the shortest input below `size` that fails.
    fn other_seed(
        &self,
        (generator, failed): (&Helper, u64),
        tries: usize,
        size: u64,
        runners: &mut [Runner],
    ) -> Option<Counterexample> {
        let retry = |runner: &mut Runner, number: usize| {
            let seed = if generator.is_own() {
                seeds::of_retry(failed, number, tries)
            } else {
                failed.wrapping_add(number as u64 + 1)
            };
            let mut lead = self.seeded_lead(generator, seed);
            let input = self.jury.input_of(&lead.case.test, runner).ok()?;
            if Data::File(input.clone()).size() >= size {
                return None;
            }
            lead.case.test.input = InputSource::file(input);
            let Trial::Failed(found) = try_lead(self.jury, self.solution, lead, runner) else {
                return None;
            };
            Some(*found)
        };
        let time = if generator.is_own() { self.effort.time } else { PATIENCE };
        let (mut best, started): (Option<Counterexample>, _) = (None, Instant::now());
        parallel::in_order("shrinking", tries, runners, retry, |_, found| {
            let least = best.as_ref().map_or(size, |best| best.input().size());
            if let Some(found) = found.filter(|found| found.input().size() < least) {
                best = Some(found);
            }
            if started.elapsed() >= time {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        best
    }

    /// Edits the input's values, through its own generator or else through the validator.
    fn shrunk(&self, found: Counterexample, runners: &mut [Runner]) -> Counterexample {
        let own =
            self.makers.iter().find(|maker| !maker.is_validator() && found.lead.script.is_some());
        let Some(maker) = own.or(self.makers.iter().find(|maker| maker.is_validator())) else {
            return found;
        };
        let (input, verdict, rules) = (found.input(), found.ruling.verdict, &found.lead.case.rules);
        let script = found.lead.script.clone().filter(|_| own.is_some());
        let mut best: Option<Counterexample> = None;
        let mut still_fails = |candidate: &mut Data, runner: &mut Runner| {
            let path = runner.file("candidate.in");
            if candidate.store(&path).is_err() || !maker.accepts(&path, runner) {
                return false;
            }
            let case = Case { rules: rules.clone(), ..maker.case("shrunk", Kind::Extreme, &path) };
            match try_lead(self.jury, self.solution, Lead { case, ..found.lead.clone() }, runner) {
                Trial::Failed(other)
                    if other.ruling.verdict == verdict && is_same_panic(&found, &other) =>
                {
                    best = Some(*other);
                    true
                }
                _ => false,
            }
        };
        maker.shrink(&input, script, &mut runners[0], &mut still_fails);
        best.map_or(found, |best| Counterexample { shrunk_from: Some(input.size()), ..best })
    }
}

/// Another line's panic is another bug, or comes from an input that breaks an unchecked promise.
fn is_same_panic(one: &Counterexample, other: &Counterexample) -> bool {
    let place = |found: &Counterexample| {
        let line = found.ruling.stderr.lines().find(|line| line.contains("panicked at"))?;
        line.split_whitespace().last().map(String::from)
    };
    place(one) == place(other)
}
