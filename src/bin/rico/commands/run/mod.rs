//! `rico run`

mod debugger;

use super::flags::{self, CHECKED, JUDGE};
use super::shared;
use crate::base::files::{self, cannot};
use crate::base::{parallel, terminal::Stream, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::compile::{Builder, Inspector, Profile, Program, PASTE};
use crate::judge::{verdict, Answer, Jury};
use crate::plan::{Request, Rules};
use crate::run::{hand_over, run_attached, Data, Ending, Input, Runner};
use crate::sys::END_OF_INPUT;
use debugger::Debugger;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;

const DEBUG: Flag =
    Flag::switch("--debug", "start gdb or lldb, and stop at a panic in your own line");
const UNDER: Flag = Flag::valued(
    "--under",
    "COMMAND",
    "run under a profiler, optimised and with debug information",
);

pub const COMMAND: Command = Command {
    name: "run",
    operands: "[ID] [CASE|FILE]",
    operand_count: 0..=2,
    summary: "Run the compiled paste with the terminal attached",
    details: "It gets the judge's stack, and no other limit. Nothing is compared. With a case or a file,\n\
              its time and memory follow on stderr. With neither, you type the input, so you can play an\n\
              interactive problem by hand. With no ID, it runs the solution saved last.",
    flags: &[DEBUG, UNDER, CHECKED, JUDGE],
    examples: &["13459", "13459 one-tilt", "13459 board.txt --checked", "13459 one-tilt --debug", "13459 board.txt --under 'perf record -g'"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    problem: Option<String>,
    input: Option<String>,
    request: Request,
    profile: Profile,
    tool: Option<Tool>,
}

/// What the program is run under.
enum Tool {
    Debugger(Debugger),
    Profiler(Program),
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let (problem, input) = match &arguments.operands[..] {
            [only] if is_input_file(only) => (None, Some(only.clone())),
            operands => (operands.first().cloned(), operands.get(1).cloned()),
        };
        let tool = match (arguments.has(&DEBUG), flags::parse_program(arguments, &UNDER)?) {
            (true, Some(_)) => return Err(Error::Usage("give either --debug or --under".into())),
            (true, None) => Some(Tool::Debugger(Debugger::find()?)),
            (false, profiler) => profiler.map(Tool::Profiler),
        };
        Ok(Options {
            tool,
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
    if let Some(tool) = &options.tool {
        return inspect(tool, &jury, rules, input, runner);
    }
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

/// Leaves the terminal to a debugger or a profiler. The input is copied, since it must outlast the runner.
fn inspect(
    tool: &Tool,
    jury: &Jury,
    rules: &Rules,
    input: Option<PathBuf>,
    runner: Runner,
) -> Result<Status, Error> {
    let problem = &jury.plan.problem;
    let folder = jury.package().work("debug").join(problem.id());
    let kept = folder.join(rules.files.input.as_deref().unwrap_or("input"));
    if let Some(input) = &input {
        files::replace(&kept, std::fs::read(input).map_err(cannot("read", input))?)?;
    }
    drop(runner);
    let input = input.map(|_| kept);
    // With no bound, a recursion that never ends would take all memory.
    let stack = rules.limits.stack_bytes.min(rules.limits.memory_kb << 10);
    let mut command;
    match tool {
        Tool::Debugger(debugger) => {
            let program = jury.builder.for_inspection(problem, Inspector::Debugger, stack)?;
            let source = files::real(&problem.located.path)
                .map_err(cannot("find", &problem.located.path))?;
            command = debugger.command(&program, &source, input.as_deref());
        }
        Tool::Profiler(profiler) => {
            let words = profiler.with([jury.builder.for_inspection(
                problem,
                Inspector::Profiler,
                stack,
            )?]);
            command = std::process::Command::new(&words[0]);
            command.args(&words[1..]);
            if let Some(input) = &input {
                command.stdin(std::fs::File::open(input).map_err(cannot("read", input))?);
            }
        }
    }
    if input.is_some() && !rules.files.is_empty() {
        command.current_dir(folder);
    }
    let has_ended_well =
        hand_over(&mut command, stack).map_err(cannot("run", command.get_program().as_ref()))?;
    Ok(if has_ended_well { Status::Success } else { Status::Failure })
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
