//! `rico bundle`

use super::flags::{self, JUDGE, MINIFY};
use super::handing_in;
use super::shared;
use crate::base::terminal::Stream;
use crate::base::{cache::Cache, digest, files, parallel, scratch::TempFolder, Error};
use crate::bundle::{self, Bundle, Layout};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::compile::{edition_mismatch, other_versions, paste_of, Builder, Notice, Profile};
use crate::package::Package;
use crate::problem::{sites::Site, Finder, Problem};
use crate::run::Limits;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const OUTPUT: Flag = Flag::valued("--output", "FILE", "write it to a file instead").or("-o");
const COPY: Flag = Flag::switch("--copy", "put it on the clipboard");
const NO_CHECK: Flag = Flag::switch("--no-check", "do not compile it, or check its size");
const WHY: Flag =
    Flag::valued("--why", "NAME", "print why the items of this name are kept, and no paste");

pub const COMMAND: Command = Command {
    name: "bundle",
    operands: "[ID|FILE]",
    operand_count: 0..=1,
    summary: "Print a solution and the library code that it uses, as one file",
    details: "The paste is compiled as its judge would, and held against the judge's size limit.\n\
              Only the source goes to stdout. With no ID, it bundles the solution saved last.",
    flags: &[OUTPUT, COPY, JUDGE, MINIFY, NO_CHECK, WHY],
    examples: &["13459 --copy", "bins/cf1850a.rs --minify -o paste.rs", "13459 --why Slides"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    problem: Option<String>,
    site: Option<&'static Site>,
    layout: Layout,
    output: Option<PathBuf>,
    copy: bool,
    check: bool,
    why: Option<String>,
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let options = Options {
            problem: arguments.operands.first().cloned(),
            site: flags::parse_site(arguments)?,
            layout: flags::parse_layout(arguments),
            output: arguments.path(&OUTPUT),
            copy: arguments.has(&COPY),
            check: !arguments.has(&NO_CHECK),
            why: arguments.text(&WHY),
        };
        if options.why.is_some() && (options.copy || options.output.is_some()) {
            return Err(Error::Usage("with --why there is no paste for --copy or --output".into()));
        }
        Ok(options)
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let located = Finder::default().find_or_last(options.problem.as_deref())?;
    let problem = shared::read(&located, options.site)?;
    shared::warn_of_each(&problem.warnings);
    shared::warn_of_each(&problem.doubts);
    let package = problem.package();
    if let Some(name) = &options.why {
        explain(&problem, name)?;
        return Ok(Status::Success);
    }
    let bundle = Arc::new(paste_of(&problem, options.layout)?);
    if let Some(path) = &options.output {
        shared::guard_output(path, package, &bundle.files)?;
        guard_solution(path, package, &bundle.text)?;
    }
    if options.check {
        check(&problem, &bundle)?;
    } else {
        if let Some(mismatch) = edition_mismatch(&problem) {
            Notice::Warning(mismatch).say_once(package);
        }
        shared::warn_of_each(&other_versions(&problem, &bundle.imports));
    }
    if let Some(path) = &options.output {
        files::replace(path, &bundle.text)?;
        let _ = files::create(&receipt(package, bundle.text.as_bytes()), "");
    }
    let copied =
        options.copy.then(|| handing_in::copy(&problem, &bundle.text, options.output.as_deref()));
    let is_needless = matches!(copied, Some(Ok(()))) && std::io::stdout().is_terminal();
    if options.output.is_none() && !is_needless {
        Stream::Out.write(&bundle.text);
    }
    copied.transpose()?;
    Ok(Status::Success)
}

/// It says that a file with these contents is a paste.
fn receipt(package: &Package, contents: &[u8]) -> PathBuf {
    package.work("pasted").join(format!("{:016x}", digest(contents)))
}

/// A paste that was written among the solutions looks like one. Only a paste may be replaced.
fn guard_solution(path: &Path, package: &Package, paste: &str) -> Result<(), Error> {
    let (Ok(real), Ok(old)) = (files::real(path), std::fs::read(path)) else { return Ok(()) };
    let is_paste = old == paste.as_bytes()
        || String::from_utf8_lossy(&old).contains(bundle::LIBRARY_HEADING)
        || receipt(package, &old).exists();
    let around = Package::at(real.parent().unwrap_or(&real))?;
    if is_paste || around.solutions().iter().all(|solution| solution.path != real) {
        return Ok(());
    }
    let shown = path.display();
    Err(Error::Usage(format!(
        "{shown} is a source file, and will not be overwritten; if it is an old paste, delete it"
    )))
}

fn check(problem: &Problem, bundle: &Arc<Bundle>) -> Result<(), Error> {
    let mut cache = problem.package().cache();
    // A package that cannot be written to is bundled all the same.
    let elsewhere;
    if TempFolder::within(&cache.folder).is_err() {
        elsewhere = TempFolder::within(&std::env::temp_dir())?;
        cache = Cache::within(&elsewhere.0);
    }
    let builder = Builder::new(Profile::default(), parallel::cores());
    let checked = builder.check(problem, bundle.clone(), cache, Limits::SUPPORT.stack_bytes)?;
    shared::remark_on(&checked, problem.package());
    Stream::Err.say(&format!(
        "{}: {} bytes, checked by {} for {}",
        problem.id(),
        bundle.text.len(),
        checked.compiler,
        checked.destination
    ));
    Ok(())
}

fn explain(problem: &Problem, name: &str) -> Result<(), Error> {
    let chains =
        bundle::why(&problem.package().krate, &problem.located.path, name, &problem.provided())?;
    if chains.is_empty() {
        Stream::Out.say(&format!("the paste of {} has no item called `{name}`", problem.id()));
    }
    for (number, chain) in chains.iter().enumerate() {
        if number > 0 {
            Stream::Out.say("");
        }
        for link in chain {
            Stream::Out.say(&link.to_string());
        }
    }
    Ok(())
}
