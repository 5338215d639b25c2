//! One program that inputs are made from, and the stock of them that the cache keeps.

use super::model::Model;
use super::reach::Reach;
use super::shape::Shape;
use super::shrink::{shrink, StillFails};
use super::source::Source;
use super::workshop::{Attempt, Subject, Workshop, START};
use crate::base::files::{self, cannot};
use crate::base::{digest, parallel, progress};
use crate::choice::{wire_struct, Mode, Pick, Script, Wire};
use crate::compile::{stamps, Variant};
use crate::judge::Jury;
use crate::plan::{Case, Origin};
use crate::problem::Helper;
use crate::run::{Data, Runner};
use crate::testset::{Expected, InputSource, Kind, Test, Trust};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// In asks, of which some ten million take a second.
const LEARNING_BUDGET: u64 = 900 * START;
const LARGEST_BUDGET: u64 = 60_000_000;
const RANDOM_SHAPES: u64 = 110;
/// How many seeds of the data's generators serve as examples, and how long an example may be.
const EXAMPLE_SEEDS: usize = 24;
const EXAMPLE_BYTES: u64 = 40_000;

pub struct Maker<'m> {
    jury: &'m Jury<'m>,
    pub helper: &'m Helper,
    max_hint: u64,
    subject: OnceLock<Result<Subject, String>>,
    model: OnceLock<Result<Model, String>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Stock {
    Small,
    Largest,
}

/// An input that was made.
pub struct Made {
    pub name: String,
    is_tiny: bool,
    is_largest: bool,
    path: String,
    /// What makes it again. A validator needs none, since it can read the input.
    pub script: Option<Script>,
    pub reach: Vec<Reach>,
}

wire_struct!(Made: name, is_tiny, is_largest, path, script, reach);

impl Made {
    pub fn size(&self) -> u64 {
        Data::File(self.path.clone().into()).size()
    }
}

impl<'m> Maker<'m> {
    /// The user's own generator, if it draws from `Random::from_args()`, and the data's validator.
    pub fn all_of(jury: &'m Jury<'m>, max_hint: u64) -> Vec<Self> {
        let is_steerable = |helper: &&Helper| {
            jury.plan.makes_inputs
                && helper.is_own()
                && jury.build(helper).is_ok_and(|it| it.is_steerable)
        };
        let is_talk = jury.plan.rules.interaction.is_some();
        let validator = jury.testlib_validator().filter(|_| !is_talk);
        let helpers = jury.plan.generators.iter().filter(is_steerable).chain(validator);
        let maker = |helper| Maker {
            jury,
            helper,
            max_hint,
            subject: OnceLock::new(),
            model: OnceLock::new(),
        };
        helpers.map(maker).collect()
    }

    pub fn is_validator(&self) -> bool {
        !self.helper.is_own()
    }

    /// The name of a row of its inputs in a report.
    pub fn title(&self, name: &str) -> String {
        format!("{}/{name}", if self.is_validator() { "made" } else { "own" })
    }

    /// Such as "made from validator.cpp".
    pub fn credit(&self) -> String {
        format!("made from {}", self.helper.name())
    }

    /// The case for an input of its making.
    pub fn case(&self, name: &str, kind: Kind, path: &Path) -> Case {
        let trust =
            if self.is_validator() { Trust::MadeFromValidator } else { Trust::MadeFromGenerator };
        let test =
            Test::new(&self.title(name), kind, InputSource::file(path), Expected::FromReference);
        self.jury.plan.case(Test { trust, ..test })
    }

    pub fn case_of(&self, made: &Made) -> Case {
        let small = if made.is_tiny { Kind::Tiny } else { Kind::Extreme };
        self.case(
            &made.name,
            if made.is_largest { Kind::Largest } else { small },
            made.path.as_ref(),
        )
    }

    fn subject(&self) -> Result<&Subject, String> {
        let build = || {
            let Some(path) = self.helper.path().filter(|_| self.is_validator()) else {
                let program = self.jury.build(self.helper)?;
                let text =
                    program.bundle.as_ref().map_or(String::new(), |bundle| bundle.text.clone());
                return Ok(Subject {
                    program,
                    source: Source::new(text),
                    max_hint: Some(self.max_hint),
                });
            };
            let variant = |variant: &Variant| {
                self.jury.builder.variant(self.jury.package(), self.helper, *variant)
            };
            let mut built =
                parallel::map("compiling", &[Variant::Usual, Variant::StandIn], variant);
            let stand_in = built.pop().expect("there are two");
            built.pop().expect("there are two")?;
            let unfit = |_| {
                format!("{} uses more of testlib than its stand-in has", self.helper.described())
            };
            let text =
                String::from_utf8_lossy(&std::fs::read(path).map_err(cannot("read", path))?).into();
            Ok(Subject {
                program: stand_in.map_err(unfit)?,
                source: Source::new(text),
                max_hint: None,
            })
        };
        self.subject.get_or_init(build).as_ref().map_err(String::clone)
    }

    /// The data's small inputs, and some of each of its generators'.
    fn example_tests(&self) -> Vec<Test> {
        let plan = self.jury.plan;
        let is_small = |path: &Path| Data::File(path.into()).size() <= EXAMPLE_BYTES;
        let stored = plan.on_offer.iter().filter(|(origin, test)| {
            matches!(origin, Origin::Data | Origin::Collection)
                && matches!(test.input, InputSource::Stored(_))
                && test.path().is_some_and(is_small)
        });
        let mut tests: Vec<Test> = stored.map(|(_, test)| test.clone()).take(16).collect();
        let generators: Vec<&Helper> = plan.generators.iter().filter(|it| !it.is_own()).collect();
        for (seed, generator) in (1..=EXAMPLE_SEEDS).zip(generators.iter().cycle()) {
            let seeded = Helper { arguments: vec![seed.to_string()], ..(*generator).clone() };
            let input = InputSource::Printed(seeded, generator.path().map(PathBuf::from));
            tests.push(Test::new("example", Kind::Random, input, Expected::Nothing));
        }
        tests.retain(|_| self.is_validator());
        tests
    }

    fn workshop<'w>(&'w self, runner: &'w mut Runner, budget: u64) -> Result<Workshop<'w>, String> {
        let subject = self.subject()?;
        let model = self.model.get_or_init(|| self.learn(subject, runner)).clone()?;
        Ok(Workshop::new(subject, runner, model, budget))
    }

    fn learn(&self, subject: &Subject, runner: &mut Runner) -> Result<Model, String> {
        let (mut examples, mut bytes) = (Vec::new(), 0);
        for test in self.example_tests() {
            // A generator of large inputs is slow too.
            let Some(path) =
                self.jury.tidy_input_of(&test, runner).ok().filter(|_| bytes < 8 << 20)
            else {
                break;
            };
            let input = Data::File(path);
            bytes += input.size();
            examples.extend((input.size() <= EXAMPLE_BYTES).then(|| input.head(EXAMPLE_BYTES)));
        }
        let mut shop = Workshop::new(subject, runner, Model::default(), LEARNING_BUDGET);
        if subject.is_validator() {
            shop.study(&examples);
            shop.find_ending(&examples);
        }
        shop.find_parts();
        shop.learn();
        if shop.is_spent() && shop.budget > 0 {
            return Err(format!("{} loops, or takes gigabytes", self.helper.described()));
        }
        Ok(shop.model)
    }

    /// Its inputs of one kind, made now unless the cache has them. An error says why there are none.
    pub fn stock(&self, stock: Stock, runner: &mut Runner) -> Result<Vec<Made>, String> {
        let examples = self.example_tests();
        let tool = std::env::current_exe().unwrap_or_default();
        let key = format!(
            "{stock:?} inputs up to {} from {}{:016x}",
            self.max_hint,
            self.subject()?.program.identity(),
            digest(stamps(examples.iter().filter_map(Test::path).chain([&*tool])))
        );
        let fill = |folder: &Path| {
            let made = progress::named(&format!("inputs {}", self.credit()), || {
                self.make(stock, folder, runner)
            })?;
            files::replace(&folder.join("list"), made.to_bytes())
        };
        let folder = self.jury.package().cache().entry(&key, "list", fill)?;
        let list = std::fs::read(folder.join("list")).map_err(cannot("read in", &folder))?;
        let mut all: Vec<Made> = Wire::take(&mut &list[..]).unwrap_or_default();
        for made in &mut all {
            made.path = folder.join(&made.path).display().to_string();
        }
        Ok(all)
    }

    fn make(&self, stock: Stock, folder: &Path, runner: &mut Runner) -> Result<Vec<Made>, String> {
        let mut shop = self.workshop(runner, LARGEST_BUDGET)?;
        let (mut all, mut known) = (Vec::new(), HashSet::new());
        let mut keep = |shop: &mut Workshop, name: &str, kind: Kind, attempt: Attempt| {
            let file = format!("{name}.in");
            if known.insert(attempt.input.digest()) {
                let made = self.vet(shop, (name, kind), attempt, &folder.join(&file));
                all.extend(made.map(|made| Made { path: file, ..made }));
            }
        };
        if let Stock::Largest = stock {
            shop.make_largest(|shop, name, attempt| {
                keep(shop, &format!("largest-{name}"), Kind::Largest, attempt)
            });
            return Ok(all);
        }
        let mut shapes = shop.corner_shapes();
        shapes.extend((0..RANDOM_SHAPES).map(|seed| shop.random_shape(seed)));
        for (number, (shape, kind)) in shapes.iter().enumerate() {
            if let Some(attempt) = shop.small_input(shape) {
                keep(&mut shop, &format!("small-{number}"), *kind, attempt);
            }
        }
        Ok(all)
    }

    /// Stores an input at `path`, if the real validator accepts it.
    fn vet(
        &self,
        shop: &mut Workshop,
        (name, kind): (&str, Kind),
        mut attempt: Attempt,
        path: &Path,
    ) -> Option<Made> {
        attempt.input.store(path).ok()?;
        if !self.accepts(path, shop.runner) {
            let _ = std::fs::remove_file(path);
            return None;
        }
        Some(Made {
            name: name.into(),
            is_tiny: kind == Kind::Tiny,
            is_largest: kind == Kind::Largest,
            path: path.display().to_string(),
            reach: shop.reach_of(&attempt.report),
            script: Some(attempt.script).filter(|_| !self.is_validator()),
        })
    }

    /// Whatever a generator prints is legal.
    pub fn accepts(&self, input: &Path, runner: &mut Runner) -> bool {
        !self.is_validator() || self.jury.validate(input, runner).is_some_and(|said| said.is_ok())
    }

    /// A small random input, in the runner's folder. `None` if the seed gives no legal one.
    pub fn random(&self, seed: u64, runner: &mut Runner) -> Result<Option<Made>, String> {
        let path = runner.file("steered.in");
        let mut shop = self.workshop(runner, u64::MAX)?;
        let (shape, kind) = shop.random_shape(seed);
        let attempt = shop.small_input(&shape);
        Ok(attempt.and_then(|attempt| self.vet(&mut shop, ("random", kind), attempt, &path)))
    }

    /// The script under which a generator prints just what it would for a seed and a size hint.
    pub fn plain_script(seed: u64, hint: u64) -> Script {
        Script {
            fallback: Pick::Random,
            ..Model::default().script(&Shape { hint, ..Shape::sized(Pick::Random, seed) })
        }
    }

    /// Offers ever shorter inputs to `still_fails`. A generator needs the script of the first.
    pub fn shrink(
        &self,
        input: &Data,
        script: Option<Script>,
        runner: &mut Runner,
        still_fails: StillFails,
    ) {
        const MAX_BYTES: u64 = 32 << 20;
        let Ok(shop) = self.workshop(runner, u64::MAX) else { return };
        let read = || shop.model.script_in(Mode::Read { text: input.head(MAX_BYTES) });
        if input.size() <= MAX_BYTES {
            let first = script.unwrap_or_else(read);
            shrink(shop, first, still_fails);
        }
    }
}
