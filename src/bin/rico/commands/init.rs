//! `rico init`

use crate::base::{terminal::Stream, words::quote, Error};
use crate::cli::{Arguments, Command};
use crate::scaffold::starter;

pub const COMMAND: Command = Command {
    name: "init",
    operands: "DIR",
    operand_count: 1..=1,
    summary: "Start a crate of your own",
    details: "It gets a copy of the library to grow, the templates, the two scripts and one solved example.",
    flags: &[],
    examples: &["my-solutions", "."],
    runs_programs: false,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let folder = &arguments.operands[0];
    starter::write_crate(folder.as_ref())?;
    Stream::Out.say(&format!(
        "started a crate in {folder}\nnext: `cd {}`, then `rico test` or `rico new 2557`",
        quote(folder)
    ));
    Ok(true)
}
