//! A package from Polygon, which `problem.xml` describes.

use crate::base::{files, text::count, Diagnostic};
use crate::problem::{Helper, NamedFiles, Role};
use crate::testset::formats::xml::{self, Element};
use crate::testset::terms::{mebibytes, seconds};
use crate::testset::{listing, Checking, Expected, InputSource, Interaction, Kind};
use crate::testset::{Terms, TestSet};
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

struct Package<'p> {
    folder: &'p Path,
    /// How a message names `problem.xml`.
    file: String,
}

pub fn read(folder: &Path) -> Result<TestSet, String> {
    let path = folder.join("problem.xml");
    let package = Package { folder, file: files::shown(&path) };
    let problem = xml::parse(&package.file, &listing::read_text(&path)?)
        .map_err(|fault| fault.to_string())?;
    let judging = package.required(&problem, "judging")?;
    if judging.attribute("run-count").is_some_and(|count| count != "1") {
        return Err(package.fault(judging, "a problem that is run twice is not supported"));
    }
    let testsets = judging.all("testset");
    let is_main = |testset: &&&Element| testset.attribute("name") == Some("tests");
    let testset = testsets.iter().find(is_main).or(testsets.first());
    let testset = *testset.ok_or_else(|| package.fault(judging, "expected a <testset>"))?;

    let mut set = TestSet::new("a Polygon package", folder, package.terms(&problem, testset)?);
    set.title =
        problem.first("names/name").and_then(|name| name.attribute("value")).map(String::from);
    for solution in problem.all("assets/solutions/solution") {
        if solution.attribute("tag") == Some("main") {
            set.references.extend(package.source(Role::Reference, solution).ok());
        }
    }
    let validator = problem.first("assets/validators/validator");
    set.validator = validator.and_then(|validator| package.source(Role::Validator, validator).ok());
    if let Some(validator) = &mut set.validator {
        validator.arguments =
            vec!["--testset".into(), testset.attribute("name").unwrap_or("tests").into()];
    }
    package.add_tests(&mut set, testset)?;
    for other in testsets.iter().filter(|&&other| !std::ptr::eq(other, testset)) {
        let name = other.attribute("name").unwrap_or_default();
        set.warnings.push(package.fault(other, &format!("the testset `{name}` is not run")));
    }
    Ok(set)
}

impl Package<'_> {
    fn fault(&self, element: &Element, cause: &str) -> String {
        Diagnostic::at_line(&self.file, element.line, cause).to_string()
    }

    fn required<'e>(&self, parent: &'e Element, name: &str) -> Result<&'e Element, String> {
        let missing = || self.fault(parent, &format!("expected a <{name}> in <{}>", parent.name));
        parent.first(name).ok_or_else(missing)
    }

    fn terms(&self, problem: &Element, testset: &Element) -> Result<Terms, String> {
        let mut terms = Terms {
            time: self.limit(testset, "time-limit", |ms| seconds(ms / 1000.0))?,
            memory_kb: self.limit(testset, "memory-limit", |bytes| mebibytes(bytes / 1048576.0))?,
            files: self.named_files(self.required(problem, "judging")?)?,
            ..Terms::default()
        };
        if let Some(checker) = problem.first("assets/checker") {
            terms.checking = Some(match checker.attribute("type") {
                None | Some("testlib") => Checking::testlib(self.source(Role::Checker, checker)?),
                Some(other) => Checking::Unsupported(
                    self.fault(checker, &format!("a checker of type `{other}` is not supported")),
                ),
            });
        }
        if let Some(interactor) = problem.first("assets/interactor") {
            terms.interaction =
                Some(Interaction::Testlib(self.source(Role::Interactor, interactor)?));
        }
        Ok(terms)
    }

    fn named_files(&self, judging: &Element) -> Result<NamedFiles, String> {
        let named = |key| match judging.attribute(key).unwrap_or_default() {
            "" | "stdin" | "stdout" => Ok(None),
            name if NamedFiles::is_fit(name) => Ok(Some(name.to_owned())),
            name => Err(self.fault(judging, &format!("`{key}` cannot be `{name}`"))),
        };
        Ok(NamedFiles { input: named("input-file")?, output: named("output-file")? })
    }

    fn limit<T>(
        &self,
        testset: &Element,
        name: &str,
        convert: fn(f64) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(limit) = testset.first(name) else { return Ok(None) };
        let unfit = || self.fault(limit, &format!("<{name}> cannot be `{}`", limit.text));
        limit.text.parse().ok().and_then(convert).map(Some).ok_or_else(unfit)
    }

    /// The program in an element's `<source>`.
    fn source(&self, role: Role, owner: &Element) -> Result<Helper, String> {
        let element = self.required(owner, "source")?;
        let path = self.inside(element, element.attribute("path").unwrap_or_default())?;
        let unknown = || self.fault(element, "this source is in no language that rico knows");
        let mut source = Helper::at(role, &path).ok_or_else(unknown)?;
        source.follow(element.attribute("type").unwrap_or_default());
        Ok(source)
    }

    fn inside(&self, element: &Element, path: &str) -> Result<PathBuf, String> {
        let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !Path::new(path).components().all(is_plain) {
            return Err(self.fault(element, &format!("{path} lies outside the package")));
        }
        Ok(self.folder.join(path))
    }

    /// The file of test `number`, by a pattern such as `tests/%02d`.
    fn numbered(&self, pattern: &Element, number: usize) -> Result<PathBuf, String> {
        let filled = || {
            let (start, rest) = pattern.text.split_once('%')?;
            let (width, end) = rest.split_once('d')?;
            let width = if width.is_empty() { 0 } else { width.parse::<u8>().ok()?.into() };
            Some(format!("{start}{number:0width$}{end}"))
        };
        let unfit = || self.fault(pattern, "expected a pattern such as tests/%02d");
        self.inside(pattern, &filled().ok_or_else(unfit)?)
    }

    fn add_tests(&self, set: &mut TestSet, testset: &Element) -> Result<(), String> {
        let inputs = self.required(testset, "input-path-pattern")?;
        let answers = self.required(testset, "answer-path-pattern")?;
        let tests = testset.all("tests/test");
        let stated = self.limit(testset, "test-count", |count| (count <= 1e5).then_some(count))?;
        let mut used = HashSet::new();
        let mut missing = 0;
        for number in 1..=tests.len().max(stated.unwrap_or_default() as usize) {
            let (input, answer) = (self.numbered(inputs, number)?, self.numbered(answers, number)?);
            used.extend([input.clone(), answer.clone()]);
            if !files::exists(&input) {
                missing += 1;
                continue;
            }
            let is_sample = tests.get(number - 1).and_then(|test| test.attribute("sample"));
            let kind = if is_sample == Some("true") { Kind::Sample } else { Kind::Case };
            let can_make = !files::exists(&answer) && !set.references.is_empty();
            let expected = if can_make { Expected::FromReference } else { Expected::file(answer) };
            set.add(&files::name_of(&input), kind, InputSource::file(&input), expected);
        }
        if missing > 0 {
            let cause = format!(
                "the package lacks {} that problem.xml lists; only a full package holds \
                 the generated ones",
                count(missing, "test")
            );
            set.add("missing", Kind::Case, InputSource::Missing(cause), Expected::FromReference);
        }
        let first = self.numbered(inputs, 1)?;
        if let Some(folder) =
            first.parent().filter(|&folder| folder != self.folder && folder.is_dir())
        {
            let cause = |_: &Path| "is not run: problem.xml does not list it";
            set.warnings.extend(listing::strays(&listing::entries(folder)?, &used, cause));
        }
        Ok(())
    }
}
