//! `rico run`

use super::shared::{self, CHECKED, JUDGE};
use crate::base::{files::cannot, terminal::Stream, Error};
use crate::cli::{Arguments, Command};
use crate::compile::{Builder, Program, PASTE};
use crate::run::Runner;
use crate::sys;
use std::io::{IsTerminal, Read};
use std::process::Stdio;

pub const COMMAND: Command = Command {
    name: "run",
    operands: "ID [CASE|FILE]",
    operand_count: 1..=2,
    summary: "Run the compiled paste with the terminal attached",
    details: "It gets the judge's stack, and no other limit. Nothing is compared. With no case or file,\n\
              you type the input, so you can play an interactive problem by hand.",
    flags: &[CHECKED, JUDGE],
    examples: &["13459", "13459 one-tilt", "13459 board.txt --checked"],
    runs_programs: true,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let (located, problem) = shared::problem(arguments)?;
    let builder = Builder::new(arguments.has("--checked"));
    let mut stdin = Stdio::inherit();
    if let Some(name) = arguments.operands.get(1) {
        let mut runner = Runner::new(&problem.package.scratch())?;
        let path = shared::input_file(name, &located, &problem, &builder, &mut runner)?;
        stdin = std::fs::File::open(&path).map_err(cannot("read", &path))?.into();
    }
    let program = shared::solution(&problem, &builder, None)?;
    if arguments.operands.len() == 1 && std::io::stdin().is_terminal() {
        Stream::Err.say(&format!("{} is running: type its input; Ctrl-D ends that", problem.id));
    }
    sys::set_stack(problem.stack_bytes());
    let failed = |error| format!("cannot run {}: {error}", problem.id);
    let mut child = std::process::Command::new(&program.command[0])
        .stdin(stdin)
        .stderr(Stdio::piped())
        .spawn()
        .map_err(failed)?;
    child.stderr.take().into_iter().for_each(|stderr| relay(stderr, &program));
    let status = child.wait().map_err(failed)?;
    match (sys::fatal_signal(status), status.code()) {
        (Some(signal), _) => Err(format!("{} was killed by {signal}", problem.id).into()),
        (None, Some(0)) => Ok(true),
        (None, code) => {
            Err(format!("{} ended with exit code {}", problem.id, code.unwrap_or_default()).into())
        }
    }
}

/// Passes stderr on as it comes. Only a line that names the paste waits for its end, to be restored.
fn relay(mut stderr: impl Read, program: &Program) {
    let (mut pending, mut buffer) = (Vec::new(), [0; 1 << 13]);
    loop {
        let count = stderr.read(&mut buffer).unwrap_or(0);
        pending.extend(&buffer[..count]);
        let names_paste = pending.windows(PASTE.len()).any(|window| window == PASTE.as_bytes());
        if !names_paste {
            Stream::Err.write(std::mem::take(&mut pending));
        } else if count == 0 || pending.ends_with(b"\n") || pending.len() > 1 << 16 {
            Stream::Err.write(program.restore(&std::mem::take(&mut pending)));
        }
        if count == 0 {
            return;
        }
    }
}
