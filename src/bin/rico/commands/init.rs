//! `rico init`

use crate::base::{terminal::Stream, words::quote_path, Error};
use crate::cli::{Arguments, Command, Status};
use crate::scaffold::starter;

pub const COMMAND: Command = Command {
    name: "init",
    operands: "DIR",
    operand_count: 1..=1,
    summary: "Start a crate of your own",
    details: "It gets a copy of the library to grow, the templates, the two scripts and one solved example.",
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
    starter::write_crate(folder.as_ref())?;
    Stream::Out.say(&format!(
        "started a crate in {folder}\nnext: `cd {}`, then `rico test` or `rico new 2557`",
        quote_path(folder)
    ));
    Ok(Status::Success)
}
