//! `rico bundle`

use super::shared::{self, JUDGE};
use crate::base::files::{self, TempFolder};
use crate::base::terminal::{self, Stream};
use crate::base::{clipboard, Error};
use crate::bundle::{bundle, Bundle};
use crate::cli::{Arguments, Command, Flag};
use crate::compile::{edition_mismatch, BuildError, Builder};
use crate::problem::Problem;
use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "ID|FILE",
    operand_count: 1..=1,
    summary: "Print a solution and the library code that it uses, as one file",
    details: "The paste is compiled as its judge would, and held against the judge's size limit.\n\
              Only the source goes to stdout.",
    flags: &[
        Flag("-o --output FILE", "write it to a file instead"),
        Flag("--copy", "put it on the clipboard"),
        JUDGE,
        Flag("--minify", "shrink the library's part"),
        Flag("--no-check", "do not compile it, or check its size"),
    ],
    examples: &["13459 --copy", "bins/cf1850a.rs --minify -o paste.rs"],
    runs_programs: false,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let (_, problem) = shared::problem(arguments)?;
    let bundle =
        Arc::new(bundle(&problem.package.krate, &problem.path, arguments.has("--minify"))?);
    let destination = arguments.text("-o").map(Path::new);
    destination
        .map_or(Ok(()), |path| shared::guard_output(path, &problem.package, &bundle.files))?;
    edition_mismatch(&problem).iter().for_each(|mismatch| terminal::warning(mismatch));
    if !arguments.has("--no-check") {
        Stream::Err.say(&format!(
            "{}: {} bytes, checked by {}",
            problem.id,
            bundle.text.len(),
            check(&problem, &bundle)?
        ));
    }
    let is_copied = arguments.has("--copy") && clipboard::copy(&bundle.text);
    match destination {
        Some(path) => files::replace(path, &bundle.text)?,
        None if is_copied && std::io::stdout().is_terminal() => {}
        None => Stream::Out.write(&bundle.text),
    }
    Ok(true)
}

/// Returns which compiler checked.
fn check(problem: &Problem, bundle: &Arc<Bundle>) -> Result<String, String> {
    let shelf = problem.package.work("builds").join(&problem.id);
    // A package that cannot be written to is bundled all the same.
    let elsewhere = TempFolder::within(&shelf)
        .is_err()
        .then(|| TempFolder::within(&std::env::temp_dir()))
        .transpose()?;
    let shelf = elsewhere.as_ref().map_or(shelf, |folder| folder.0.clone());
    Ok(Builder::new(false)
        .check(problem, bundle.clone(), shelf)
        .map_err(BuildError::message)?
        .checked_by)
}
