//! `rico init`

use crate::base::{files, terminal::Stream, words::quote_path, Error};
use crate::cli::{Arguments, Command, Status};
use crate::package::Package;
use crate::scaffold::{adopt::adopt, starter};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "init",
    operands: "DIR",
    operand_count: 1..=1,
    summary: "Start a crate of your own, or move into one that you have",
    details: "A new crate gets a copy of the library to grow, the templates, the two scripts and one solved\n\
              example. A package that is there keeps all that it has, and gets the library as a dependency.",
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
    if Path::new(folder).join("Cargo.toml").is_file() {
        return move_in(folder.as_ref());
    }
    for line in starter::write_crate(folder.as_ref())? {
        Stream::Out.say(&line);
    }
    Stream::Out.say(&format!(
        "started a crate in {folder}\nnext: `cd {}`, then `rico test` or `rico new 2557`",
        quote_path(folder)
    ));
    Ok(Status::Success)
}

fn move_in(folder: &Path) -> Result<Status, Error> {
    let root = files::real(folder).map_err(files::cannot("find", folder))?;
    let Some(package) = Package::around(&root)?.filter(|package| package.root == root) else {
        return Err(Error::Usage(format!(
            "{} is a workspace with no package of its own; run `rico init` on a member",
            folder.display()
        )));
    };
    let report = adopt(&package)?;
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
