//! The order of a hunt: the cheap inputs first, and nothing more once one has failed.

use super::batch::{try_lead, Batch, Trial};
use super::causes::cause_of_failure;
use super::counterexample::{debugging_hint, Counterexample, Lead};
use super::seeds;
use super::state::{Effort, Hunt, Proof};
use crate::base::{files, parallel};
use crate::compile::Program;
use crate::judge::Jury;
use crate::make::{Made, Maker, Stock};
use crate::problem::Helper;
use crate::run::{Data, Runner};
use crate::testset::{Expected, InputSource, Kind, Test, Trust};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

impl<'h> Hunt<'h> {
    pub fn new(jury: &'h Jury<'h>, solution: &'h Program, effort: Effort) -> Self {
        Hunt { jury, solution, makers: Maker::all_of(jury, effort.max_size), effort }
    }

    /// Hands each batch to `show` as soon as it ends. Returns nothing if one has failed.
    pub fn explore(&self, runners: &mut [Runner], show: &mut dyn FnMut(Batch)) -> Option<Proof> {
        let mut finish = |mut batch: Batch, runners: &mut [Runner]| {
            batch.failure = batch.failure.map(|found| self.examine(found, batch.runs, runners));
            let has_failed = batch.failure.is_some();
            show(batch);
            (!has_failed).then_some(())
        };
        let generators = &self.jury.plan.generators;
        let time = self.effort.time / generators.len().max(1) as u32;
        for generator in generators {
            finish(self.try_seeds(generator, time, runners), runners)?;
        }
        for maker in self.makers.iter().filter(|_| generators.is_empty() && self.effort.needs_runs)
        {
            let batch = Batch::new(maker.title("random"), Kind::Random);
            let trial = |runner: &mut Runner, number| self.try_steered(maker, number, runner);
            finish(batch.run((self.effort.runs, time), runners, trial), runners)?;
        }
        let mut proof = Proof::default();
        for maker in self.makers.iter().filter(|_| self.effort.makes_inputs) {
            let Some(small) = self.stock(maker, Stock::Small, runners) else { continue };
            let trial =
                |runner: &mut Runner, number: usize| self.try_made(maker, &small[number], runner);
            let batch = Batch::new(maker.title("small"), Kind::Tiny).run(
                (small.len(), self.effort.time),
                runners,
                trial,
            );
            for (count, &number) in batch.passed.iter().enumerate() {
                proof.add(maker, &small[number], count < 60);
            }
            finish(batch, runners)?;
            if maker.is_validator() && self.effort.max_size < seeds::MAX_SIZE {
                continue;
            }
            let largest = self.stock(maker, Stock::Largest, runners).unwrap_or_default();
            let trial =
                |runner: &mut Runner, number: usize| self.try_made(maker, &largest[number], runner);
            let mut failed = None;
            parallel::in_order(
                "the largest inputs",
                largest.len(),
                runners,
                trial,
                |number, trial| {
                    let mut batch = Batch {
                        runs: 1,
                        ..Batch::new(maker.title(&largest[number].name), Kind::Largest)
                    };
                    batch.note(number, trial);
                    if batch.failure.is_some() {
                        failed = Some(batch);
                        return ControlFlow::Break(());
                    }
                    if !batch.passed.is_empty() {
                        proof.add(maker, &largest[number], number < 4);
                    }
                    finish(batch, &mut []);
                    ControlFlow::Continue(())
                },
            );
            if let Some(batch) = failed {
                finish(batch, runners)?;
            }
        }
        Some(proof)
    }

    /// Made inputs are a bonus, so where there are none it only says why.
    fn stock(&self, maker: &Maker, stock: Stock, runners: &mut [Runner]) -> Option<Vec<Made>> {
        let mut made = None;
        let work = |runner: &mut Runner, _| maker.stock(stock, runner);
        parallel::in_order("making inputs", 1, runners, work, |_, result| {
            made = Some(result);
            ControlFlow::Break(())
        });
        let cause = match made? {
            Ok(all) if !all.is_empty() => return Some(all),
            Ok(_) => format!("{} allows none that could be found", maker.helper.described()),
            Err(cause) => cause.lines().next().unwrap_or_default().trim_end_matches(':').into(),
        };
        let which = if let Stock::Largest = stock { "large " } else { "" };
        self.jury.warn(format!("no {which}inputs were made, since {cause}"));
        None
    }

    fn try_steered(&self, maker: &Maker, number: usize, runner: &mut Runner) -> Trial {
        let seed = seeds::of_run(self.effort.first_seed.unwrap_or(1), number, self.effort.runs, 1);
        match maker.random(seed, runner) {
            Ok(Some(made)) => self.try_made(maker, &made, runner),
            Ok(None) => Trial::Skipped,
            Err(cause) => Trial::Fault { cause, is_volunteers: false },
        }
    }

    fn try_seeds(&self, generator: &Helper, time: Duration, runners: &mut [Runner]) -> Batch {
        let Effort { first_seed, runs, max_size, .. } = self.effort;
        let first = first_seed.unwrap_or(1);
        let maker = self.makers.iter().find(|maker| maker.helper == generator);
        let steering = maker.filter(|_| self.ignores_hint(generator, &mut runners[0]));
        let trial = |runner: &mut Runner, number: usize| match steering {
            // A seed that is asked for gives what it always has.
            Some(maker) if number > 0 || first_seed.is_none() => {
                self.try_steered(maker, number, runner)
            }
            _ if generator.is_own() => {
                self.try_seed(generator, seeds::of_run(first, number, runs, max_size), runner)
            }
            _ => self.try_seed(generator, first.wrapping_add(number as u64), runner),
        };
        let name = if generator.is_own() { "random".into() } else { generator.name() };
        Batch::new(name, Kind::Random).run((runs, time), runners, trial)
    }

    /// Such a generator has the problem's true bounds, so most of its own inputs would be large.
    fn ignores_hint(&self, generator: &Helper, runner: &mut Runner) -> bool {
        let mut digest = |seed: u64, size: u64| {
            let test = seeded_test(generator, vec![seed, size]);
            Data::File(self.jury.input_of(&test, runner).ok()?).digest()
        };
        (1..=3).all(|seed| {
            digest(seed, 1).is_some_and(|least| Some(least) == digest(seed, seeds::MAX_SIZE))
        })
    }

    pub(super) fn seeded_lead(&self, generator: &Helper, seed: u64) -> Lead {
        let size = seeds::size_of(seed);
        // A collection's gets only the seed, since testlib seeds itself from all its arguments.
        let (arguments, origin) = if generator.is_own() {
            (vec![seed, size], format!("at seed {seed} and size {size}"))
        } else {
            (vec![seed], format!("at seed {seed} of {}", generator.name()))
        };
        Lead {
            seed: Some((generator.clone(), seed)),
            script: generator.is_own().then(|| Maker::plain_script(seed, size)),
            ..Lead::of(self.jury.plan.case(seeded_test(generator, arguments)), origin)
        }
    }

    fn try_seed(&self, generator: &Helper, seed: u64, runner: &mut Runner) -> Trial {
        try_lead(self.jury, self.solution, self.seeded_lead(generator, seed), runner)
    }

    /// Shrinks a failure, names its cause, and moves it to where it stays.
    fn examine(
        &self,
        mut found: Counterexample,
        runs: usize,
        runners: &mut [Runner],
    ) -> Counterexample {
        // A seed that was asked for is shown as it is.
        if runs > 1 || self.effort.first_seed.is_none() {
            found = self.shortest(found, runners);
        }
        self.publish(found, &mut runners[0])
    }

    pub(super) fn publish(&self, mut found: Counterexample, runner: &mut Runner) -> Counterexample {
        if let Err(cause) = found.copy_to(&self.folder().join("failing")) {
            self.jury.warn(cause);
        }
        found.ruling.reason += &cause_of_failure(
            self.jury,
            self.solution,
            (&found.lead.case, &found.input),
            found.ruling.verdict,
            runner,
        );
        if found.lead.seed.is_none() && found.lead.case.test.trust == Trust::MadeFromValidator {
            found.ruling.reason +=
                "if the statement rules this input out, add `- made-inputs: off` to the header\n";
        }
        found.ruling.reason += &debugging_hint(
            self.jury,
            self.solution,
            found.ruling.verdict,
            &files::shown(&found.input),
        );
        found
    }

    /// Where the last counterexample is kept.
    pub fn folder(&self) -> PathBuf {
        self.jury.package().work("stress").join(self.jury.plan.problem.id())
    }
}

impl Proof {
    fn add(&mut self, maker: &Maker, made: &Made, is_worth_checking: bool) {
        self.coverage.add(&made.reach);
        let case = maker.case_of(made);
        if is_worth_checking && case.test.kind != Kind::Tiny {
            self.extreme.push(case);
        }
    }
}

fn seeded_test(generator: &Helper, numbers: Vec<u64>) -> Test {
    let mut seeded = generator.clone();
    seeded.arguments.extend(numbers.iter().map(u64::to_string));
    let input = InputSource::Printed(
        seeded,
        generator.path().filter(|_| !generator.is_own()).map(PathBuf::from),
    );
    let trust = if generator.is_own() { Trust::Trusted } else { Trust::Unverified };
    Test { trust, ..Test::new(&generator.name(), Kind::Random, input, Expected::FromReference) }
}
