//! One module for each command, and what several of them share.

mod add;
mod bench;
mod bundle;
mod completions;
mod conclusion;
mod doc;
mod entrant;
mod flags;
mod focus;
mod handing_in;
mod init;
mod listen;
mod new;
mod run;
mod shared;
mod show;
mod stress;
mod test;
mod update;

use crate::cli::Command;

/// In the order of the help.
pub const COMMANDS: [&Command; 14] = [
    &new::COMMAND,
    &add::COMMAND,
    &test::COMMAND,
    &bundle::COMMAND,
    &run::COMMAND,
    &stress::COMMAND,
    &show::COMMAND,
    &bench::COMMAND,
    &doc::COMMAND,
    &listen::COMMAND,
    &init::COMMAND,
    &update::COMMAND,
    &focus::COMMAND,
    &completions::COMMAND,
];
