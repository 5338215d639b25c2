//! `rico init`

use crate::base::{files, terminal::Stream, words::quote_path, Error};
use crate::cli::{Arguments, Command, Status};
use crate::package::{carried::LIBRARY, Package, Solution, COMPETE_CONFIG};
use crate::scaffold::adopt::{adopt, adopt_all};
use crate::scaffold::starter;
use std::path::Path;
use std::sync::Arc;

pub const COMMAND: Command = Command {
    name: "init",
    operands: "DIR",
    operand_count: 1..=1,
    summary: "Start a crate of your own, or move into one that you have",
    details: "A new crate gets a copy of the library to grow, the templates, the two scripts and one solved\n\
              example. A package that is there keeps all that it has, and gets the library as a dependency.\n\
              So does each package of a workspace or a cargo-compete repository.",
    flags: &[],
    examples: &["my-solutions", "."],
    run: |arguments| run(&Options::parse(arguments)),
};

struct Options {
    folder: String,
}

impl Options {
    fn parse(arguments: &Arguments) -> Self {
        Options { folder: arguments.operands[0].clone() }
    }
}

fn run(Options { folder }: &Options) -> Result<Status, Error> {
    if ["Cargo.toml", COMPETE_CONFIG].iter().any(|mark| Path::new(folder).join(mark).is_file()) {
        return move_in(folder.as_ref());
    }
    for line in starter::write_crate(folder.as_ref())? {
        Stream::Out.say(&line);
    }
    let enter =
        if folder == "." { String::new() } else { format!("`cd {}`, then ", quote_path(folder)) };
    Stream::Out
        .say(&format!("started a crate in {folder}\nnext: {enter}`rico test` or `rico new 2557`"));
    Ok(Status::Success)
}

fn move_in(folder: &Path) -> Result<Status, Error> {
    let root = files::real(folder).map_err(files::cannot("find", folder))?;
    let package = Arc::new(Package::at(&root)?);
    let mut members = package.with_members();
    members.retain(|member| member.home == root && member.root != root && has_programs(member));
    let mut report = Vec::new();
    if !package.is_loose {
        report = adopt(&package)?;
    } else if members.is_empty() {
        return Err(Error::Usage(format!(
            "no package in {} has a solution; run `rico init` on a member",
            folder.display()
        )));
    }
    // A crate that is the library itself is left to say who depends on it.
    if package.is_loose || package.krate.library_name != LIBRARY {
        report.extend(adopt_all(&root, &members)?);
    }
    for line in &report {
        Stream::Out.say(line);
    }
    Stream::Out.say(if report.is_empty() {
        "nothing to add; `rico update` brings the library up to date"
    } else {
        "next: `rico add ID` gives one of your solutions a case, and `rico test ID` judges it"
    });
    Ok(Status::Success)
}

/// A library's examples do not make it a package of solutions.
fn has_programs(package: &Package) -> bool {
    let is_program = |solution: &Solution| {
        package.krate.library.is_none() || package.binary_name(&solution.path).is_some()
    };
    !package.is_loose && package.solutions().iter().any(is_program)
}
