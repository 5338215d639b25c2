//! A case as files that a program can be given: tidied, or made from its recipe.

use super::{scanner::Scanner, support::output_of};
use crate::base::digest;
use crate::base::files::{self, cannot};
use crate::compile::{Builder, Program};
use crate::problem::{cases::Case, Problem, Role, Support};
use crate::run::{Data, Input, Runner};
use std::io::Write;
use std::path::{Path, PathBuf};

/// `path` itself, or if it has a byte-order mark or CRLF, a tidy copy at `copy`.
pub fn tidied(path: &Path, copy: PathBuf) -> Result<PathBuf, String> {
    let data = Data::File(path.into());
    let tidy = || {
        let mut scanner = Scanner::tidy(&data)?;
        scanner.pour(u64::MAX, |_| Ok(()))?;
        if !scanner.was_untidy {
            return Ok(path.into());
        }
        let mut file = std::fs::File::create(&copy)?;
        Scanner::tidy(&data)?.pour(u64::MAX, |bytes| file.write_all(bytes)).map(|()| copy)
    };
    // Opening a named pipe would block.
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(format!("cannot read {}: it is not a regular file", files::shown(path)));
    }
    tidy().map_err(cannot("read", path))
}

/// The case with an input file. A recipe's is made under `target/` on first use, and so is its
/// expected output, unless there is one or `needs_answer` is false.
pub fn materialise(
    case: &Case,
    problem: &Problem,
    builder: &Builder,
    runner: &mut Runner,
    needs_answer: bool,
) -> Result<Case, String> {
    if !case.is_recipe() {
        return Ok(case.clone());
    }
    let in_recipe = |cause| format!("{}: {cause}", files::shown(&case.input));
    let recipe = std::fs::read_to_string(tidied(&case.input, runner.file("recipe"))?)
        .map_err(cannot("read", &case.input))?;
    if recipe.trim().lines().count() != 1 {
        return Err(in_recipe("a recipe is one line: a generator and its arguments".into()));
    }
    let generator = Support::parse(&recipe)
        .and_then(|support| builder.support(problem.package(), Role::Generator, &support))
        .map_err(in_recipe)?;
    let folder = problem.package().work("cases").join(problem.id()).join(&case.name);
    let input = cached_output(&folder, "in", &[&generator], || {
        output_of(runner, Role::Generator, &generator, &[], Input::Empty)
    })?;
    let mut expected = case.expected.clone();
    if needs_answer && !files::exists(&expected) {
        let Some(reference) = builder.named_by(problem, Role::Reference)? else {
            return Err(in_recipe(
                "its expected output needs a `reference:` in the solution's header".into(),
            ));
        };
        expected = cached_output(&folder, "out", &[&generator, &reference], || {
            output_of(runner, Role::Reference, &reference, &[], Input::File(input.clone()))
        })?;
    }
    Ok(Case { name: case.name.clone(), input, expected })
}

/// A file named for the programs that make it, so that a change to any of them makes it anew.
fn cached_output(
    folder: &Path,
    extension: &str,
    makers: &[&Program],
    make: impl FnOnce() -> Result<Data, String>,
) -> Result<PathBuf, String> {
    // A program's path holds the digest of its source.
    let commands: Vec<_> = makers.iter().map(|program| &program.command).collect();
    let path = folder.join(format!("{:016x}.{extension}", digest(format!("{commands:?}"))));
    if !path.is_file() {
        make()?.store(&path)?;
        for old in files::entries(folder)? {
            if old != path && files::stem(&old, extension).is_some() {
                let _ = std::fs::remove_file(old);
            }
        }
    }
    Ok(path)
}
