//! The references of a problem, each asked when those before it fail.

use crate::base::parallel;
use crate::compile::{stamps, Builder, Program, Variant, TESTLIB};
use crate::judge::case_files::{cached, tidied};
use crate::judge::support::title;
use crate::judge::{excerpt, Answer, Judge, Verdict};
use crate::package::Package;
use crate::plan::{Case, Origin, Plan, Rules};
use crate::problem::{Helper, Language};
use crate::run::{Data, Limits, Runner};
use crate::testset::{Content, Expected, InputSource, Kind, Test, Trust};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

pub struct Jury<'j> {
    pub plan: &'j Plan,
    pub builder: &'j Builder,
    /// For each reference, how it did on the samples.
    trials: Vec<OnceLock<Result<(), String>>>,
    /// For each reference, whether its guarded build is of any use.
    pub(super) guarded: Vec<OnceLock<Option<Program>>>,
    /// How often each reference has been too slow, by the kind of made input, if it was one.
    time_outs: Mutex<BTreeMap<(usize, Option<Kind>), usize>>,
    warnings: Mutex<BTreeSet<String>>,
}

/// Why a reference gave no answer.
pub(super) struct Lapse {
    pub cause: String,
    pub is_too_slow: bool,
}

impl From<String> for Lapse {
    fn from(cause: String) -> Self {
        Lapse { cause, is_too_slow: false }
    }
}

pub(super) fn is_made(test: &Test) -> bool {
    matches!(test.trust, Trust::MadeFromGenerator | Trust::MadeFromValidator)
}

impl<'j> Jury<'j> {
    pub fn new(plan: &'j Plan, builder: &'j Builder) -> Self {
        let count = plan.references.len();
        Jury {
            plan,
            builder,
            trials: vec![OnceLock::new(); count],
            guarded: vec![OnceLock::new(); count],
            time_outs: Mutex::default(),
            warnings: Mutex::default(),
        }
    }

    pub fn package(&self) -> &'j Package {
        self.plan.problem.package()
    }

    pub fn judge<'r>(&'r self, rules: &'r Rules) -> Judge<'r> {
        Judge {
            rules,
            limits: rules.limits,
            package: self.package(),
            builder: self.builder,
            takes_streams_too: false,
        }
    }

    pub fn build(&self, helper: &Helper) -> Result<Program, String> {
        self.builder.helper(self.package(), helper)
    }

    /// The validator that inputs can be made from: one in C++ that reads through testlib.
    pub fn testlib_validator(&self) -> Option<&'j Helper> {
        let validator = self.plan.validator.as_ref().filter(|_| self.plan.makes_inputs)?;
        let source = std::fs::read(validator.path()?).ok()?;
        let is_cpp = matches!(validator.language(), Some(Language::Cpp(_)));
        (is_cpp && String::from_utf8_lossy(&source).contains(TESTLIB)).then_some(validator)
    }

    /// Builds side by side the programs that a run is sure to need. An error is one that no case
    /// can be judged without; any other shows when its program is used.
    pub fn prepare(&self) -> Result<(), String> {
        let plan = self.plan;
        let is_making = plan.is_thorough && self.testlib_validator().is_some();
        self.builder.precompiles.fetch_or(is_making, Ordering::Relaxed);
        let all_rules =
            || [&plan.rules].into_iter().chain(plan.cases.iter().map(|case| &case.rules));
        if let Some(fault) = all_rules().find_map(|rules| rules.fault()) {
            return Err(fault.into());
        }
        let mut essential: Vec<&Helper> = all_rules().flat_map(|rules| rules.programs()).collect();
        essential.dedup();
        essential.extend(plan.generators.iter().filter(|generator| generator.is_own()));
        let mut needed = essential.clone();
        needed.extend(&plan.generators);
        let lacks_answer =
            plan.cases.iter().any(|case| case.test.expected == Expected::FromReference);
        if plan.rules.needs_answer() && (lacks_answer || is_making || !plan.generators.is_empty()) {
            needed.extend(plan.references.first());
        }
        let built = parallel::map("compiling", &needed, |helper| self.build(helper));
        built.into_iter().take(essential.len()).try_for_each(|program| program.map(drop))
    }

    /// The references in the order in which they are asked about a test. The user's own is likely
    /// to be slow, so the data's come first for the data's inputs and for the largest.
    pub(super) fn references_for(&self, test: &Test) -> Vec<usize> {
        let prefers_own = match test.trust {
            Trust::Trusted => matches!(test.input, InputSource::Printed(..)),
            _ => matches!(test.kind, Kind::Random | Kind::Tiny | Kind::Extreme),
        };
        let mut order: Vec<usize> = (0..self.plan.references.len()).collect();
        order.sort_by_key(|&index| self.plan.references[index].is_own() != prefers_own);
        order
    }

    /// A reference's answer, as a file. It is kept, unless the input is one of many small ones.
    pub(super) fn ask(
        &self,
        index: usize,
        case: &Case,
        input: &Path,
        runner: &mut Runner,
    ) -> Result<PathBuf, Lapse> {
        let (reference, test) = (&self.plan.references[index], &case.test);
        let program = self.build(reference)?;
        if !reference.is_own() {
            self.trials[index]
                .get_or_init(|| self.try_on_samples(reference, &program, runner))
                .clone()?;
        }
        let class = (index, is_made(test).then_some(test.kind));
        let mut run = || {
            // Another shape of made input may well be quicker.
            let patience = if is_made(test) { 3 } else { 1 };
            if self.time_outs.lock().expect("no holder panics").get(&class) >= Some(&patience) {
                return Err(Lapse {
                    cause: format!("{} is too slow", title(reference)),
                    is_too_slow: true,
                });
            }
            let limits = self.limits_of(reference, &case.rules, is_made(test));
            let output = self.output_of(reference, &program, (&case.rules, limits), input, runner);
            if output.as_ref().is_err_and(|lapse| lapse.is_too_slow) {
                *self.time_outs.lock().expect("no holder panics").entry(class).or_default() += 1;
            }
            output
        };
        if matches!(test.kind, Kind::Random | Kind::Tiny | Kind::Extreme) {
            let mut output = run()?;
            let path = runner.file(&format!("answer-{index}"));
            output.store(&path)?;
            return Ok(path);
        }
        let rules = (case.rules.interactor(), &case.rules.files);
        let contents = Data::File(input.into()).digest();
        let tools = stamps(case.rules.interactor().and_then(|it| it.program()?.path()).iter());
        let key = format!("answer {}{tools}{rules:?} {contents:?}", program.identity());
        cached(&self.package().cache(), &key, &format!("{}.out", test.file_name()), run)
    }

    pub(super) fn limits_of(&self, reference: &Helper, rules: &Rules, is_made: bool) -> Limits {
        let stated = rules.limits.cpu;
        // Judges give Python about three times the limit, and this machine may be slower than theirs.
        let cpu = match (is_made, reference.is_own()) {
            (true, _) if reference.language() == Some(Language::Python) => 3 * stated,
            (true, _) => stated.max(Duration::from_secs(1)),
            (false, true) => Limits::SUPPORT.cpu,
            (false, false) => 3 * stated + Duration::from_secs(7),
        };
        Limits { cpu, ..Limits::SUPPORT }
    }

    pub(super) fn output_of(
        &self,
        reference: &Helper,
        program: &Program,
        (rules, limits): (&Rules, Limits),
        input: &Path,
        runner: &mut Runner,
    ) -> Result<Data, Lapse> {
        let judge = Judge { limits, takes_streams_too: true, ..self.judge(rules) };
        let ran = judge.run(runner, program, input, &Answer::None)?;
        if !ran.verdict.is_failure() {
            return Ok(ran.output);
        }
        let how = ran
            .reason
            .strip_prefix("the program ")
            .map_or(format!("fails: {}", ran.reason), String::from);
        Err(Lapse {
            cause: format!("{} {how}{}", title(reference), excerpt::end("its stderr", &ran.stderr)),
            is_too_slow: matches!(ran.verdict, Verdict::TimeLimit | Verdict::MemoryLimit),
        })
    }

    /// The first few of the data's own samples, each as its name, input and answer.
    pub(super) fn samples(&self) -> impl Iterator<Item = (&str, &Path, &Path)> {
        let outside = self
            .plan
            .on_offer
            .iter()
            .filter(|(origin, _)| matches!(origin, Origin::Data | Origin::Collection));
        let samples = outside.filter_map(|(_, test)| match (test.kind, &test.expected) {
            (Kind::Sample, Expected::Stored(Content::File(answer))) if answer.is_file() => {
                Some((&*test.name, test.path()?, &**answer))
            }
            _ => None,
        });
        samples.take(3)
    }

    /// A reference of the data's must itself pass the samples.
    fn try_on_samples(
        &self,
        reference: &Helper,
        program: &Program,
        runner: &mut Runner,
    ) -> Result<(), String> {
        let rules = &*self.plan.rules;
        for (name, input, answer) in self.samples() {
            let input = tidied(input, runner.file("sample.in"))?;
            let limits = self.limits_of(reference, rules, false);
            let mut output = self
                .output_of(reference, program, (rules, limits), &input, runner)
                .map_err(|lapse| lapse.cause)?;
            let found = self.judge(rules).assess(
                runner,
                &input,
                &mut output,
                &Answer::Tokens(answer.into()),
            )?;
            if found.verdict == Verdict::WrongAnswer {
                return Err(format!(
                    "{} gets {name} wrong\n{}",
                    reference.described(),
                    found.reason
                ));
            }
        }
        Ok(())
    }

    /// A reference built so that it crashes at an overflow, unless that crashes on a sample too.
    pub(super) fn guarded(&self, index: usize, runner: &mut Runner) -> Option<&Program> {
        let (reference, rules) = (&self.plan.references[index], &*self.plan.rules);
        let build = || {
            if reference.is_own() || reference.language() == Some(Language::Python) {
                return None;
            }
            let program = self.builder.variant(self.package(), reference, Variant::Guarded).ok()?;
            for (_, input, _) in self.samples() {
                let input = tidied(input, runner.file("sample.in")).ok()?;
                self.output_of(reference, &program, (rules, Limits::SUPPORT), &input, runner)
                    .ok()?;
            }
            Some(program)
        };
        self.guarded[index].get_or_init(build).as_ref()
    }

    /// The data's reference that answers, if there are others to take it for.
    pub fn chosen_reference(&self) -> Option<&Helper> {
        let references = &self.plan.references;
        let has_passed = |(_, trial): &(_, &OnceLock<_>)| trial.get() == Some(&Ok(()));
        let (first, _) = references.iter().zip(&self.trials).find(has_passed)?;
        (references.len() > 1 && !references[0].is_own()).then_some(first)
    }

    pub fn warn(&self, warning: String) {
        self.warnings.lock().expect("no holder panics").insert(warning);
    }

    pub(super) fn pass_over(&self, cause: &str) {
        let summary = cause.lines().next().unwrap_or_default().trim_end_matches(':');
        self.warn(format!("{summary}, and was passed over"));
    }

    /// A line for each of the data's programs that was done without.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.lock().expect("no holder panics").iter().cloned().collect()
    }
}
