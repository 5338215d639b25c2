//! `rico test`

mod details;
mod options;
mod report;
mod round;
mod saves;
mod sources;
mod watch;

use crate::base::Error;
use crate::cli::{Command, Status};
use options::Options;

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[ID...]",
    operand_count: 0..=usize::MAX,
    summary: "Judge solutions on their cases",
    details: "Each solution is bundled to target/submit/ID.rs, and that text is compiled and run as its\n\
              judge would. With no ID, every problem that has cases is judged. A letter names a problem of\n\
              the contest saved last, and a pattern with * or a folder names several.",
    flags: options::FLAGS,
    examples: &[
        "",
        "13459 --copy",
        "a",
        "'cf1850*'",
        "--last --copy",
        "1260 --full",
        "13460 --cases ../downloaded",
        "13460 --watch --checked",
        "13460 --cmd 'python3 mine.py'",
    ],
    run: |arguments| run(&Options::parse(arguments)?),
};

fn run(options: &Options) -> Result<Status, Error> {
    if options.watch {
        watch::forever(options)
    } else {
        round::judge(options, options.selected()?)
    }
}
