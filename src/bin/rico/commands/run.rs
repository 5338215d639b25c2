//! `rico run`

use super::flags::{self, CHECKED, JUDGE};
use super::shared;
use crate::base::{files::cannot, parallel, terminal::Stream, Error};
use crate::cli::{Arguments, Command, Status};
use crate::compile::{Builder, Profile, Program, PASTE};
use crate::judge::{verdict, Answer, Jury};
use crate::plan::Request;
use crate::run::{run_attached, Data, Ending, Input, Runner};
use crate::sys::END_OF_INPUT;
use std::io::{IsTerminal, Read};
use std::path::Path;
use std::process::Stdio;

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [CASE|FILE]",
    operand_count: 0..=2,
    summary: "Run the compiled paste with the terminal attached",
    details: "It gets the judge's stack, and no other limit. Nothing is compared. With a case or a file,\n\
              its time and memory follow on stderr. With neither, you type the input, so you can play an\n\
              interactive problem by hand. With no ID, it runs the solution saved last.",
    flags: &[CHECKED, JUDGE],
    examples: &["13459", "13459 one-tilt", "13459 board.txt --checked"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    problem: Option<String>,
    input: Option<String>,
    request: Request,
    profile: Profile,
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let (problem, input) = match &arguments.operands[..] {
            [only] if is_input_file(only) => (None, Some(only.clone())),
            operands => (operands.first().cloned(), operands.get(1).cloned()),
        };
        Ok(Options {
            request: Request {
                names: Vec::from_iter(input.clone()),
                ..flags::parse_request(arguments, false)?
            },
            problem,
            input,
            profile: Profile {
                is_checked: arguments.has(&CHECKED),
                shows_debug: true,
                ..Profile::default()
            },
        })
    }
}

/// No id has an extension. A file with none may be a program that was built from the solution.
fn is_input_file(operand: &str) -> bool {
    let path = Path::new(operand);
    path.is_file() && path.extension().is_some_and(|extension| extension != "rs")
}

fn run(options: &Options) -> Result<Status, Error> {
    let plan = shared::plan(options.problem.as_deref(), &options.request)?;
    let (id, rules) = (
        plan.problem.id(),
        plan.cases
            .first()
            .filter(|_| options.input.is_some())
            .map_or(&plan.rules, |case| &case.rules),
    );
    let builder = Builder::new(options.profile, parallel::cores());
    let jury = Jury::new(&plan, &builder);
    let mut runner = Runner::new(&jury.package().scratch())?;
    let input = options
        .input
        .as_ref()
        .map(|name| shared::input_file(name, &jury, &mut runner))
        .transpose()?;
    let checked = builder.solution(&plan.problem, rules.limits.stack_bytes)?;
    shared::remark_on(&checked, jury.package());
    let program = checked.program;
    let mut stdin = Stdio::inherit();
    if let Some(path) = &input {
        stdin = std::fs::File::open(path).map_err(cannot("read", path))?.into();
        if !rules.files.is_empty() && rules.interaction.is_none() {
            let job = jury.judge(rules).job(&runner, &program, path, &Answer::None)?;
            let folder = job.folder.unwrap_or_default();
            std::env::set_current_dir(&folder).map_err(cannot("enter", folder.as_ref()))?;
            if let Input::Empty = job.input {
                stdin = Stdio::null();
            }
        }
    }
    if options.input.is_none() && std::io::stdin().is_terminal() {
        Stream::Err.say(&format!("{id} is running: type its input; {END_OF_INPUT} ends that"));
    }
    let (stack, scratch) = (rules.limits.stack_bytes, runner.file("report"));
    let (ending, cost) =
        run_attached(&program.command[0], stdin, stack, &scratch, |stderr| relay(stderr, &program))
            .map_err(|error| format!("cannot run {id}: {error}"))?;
    if options.input.is_some() {
        if let Some(name) = &rules.files.output {
            Stream::Out.write(Data::File(name.into()).head(rules.limits.output_bytes));
        }
        let (time, memory) = (verdict::milliseconds(cost.cpu), verdict::megabytes(cost.memory_kb));
        Stream::Err.say(&format!("{id} used {time} of CPU time and {memory}"));
    }
    match ending {
        Ending::Exited(0) => Ok(Status::Success),
        ending => Err(format!("{id} {}", verdict::describe(&ending, &[])).into()),
    }
}

/// Passes stderr on as it comes. Only a line that names the paste waits for its end, to be restored.
fn relay(mut stderr: impl Read, program: &Program) {
    let mut pending = Vec::new();
    let mut buffer = [0; 1 << 13];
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
