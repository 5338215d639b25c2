//! `rico show`

use super::shared;
use crate::base::{files, parallel, terminal::Stream, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::compile::{Builder, Profile};
use crate::judge::{support::output_of, Jury};
use crate::plan::Request;
use crate::problem::Role;
use crate::run::{Input, Runner};
use crate::story::Story;
use std::path::PathBuf;

const SVG: Flag = Flag::valued("--svg", "FILE", "also write it as a picture");

pub const COMMAND: Command = Command {
    name: "show",
    operands: "ID CASE|FILE",
    operand_count: 2..=2,
    summary: "Draw a shortest solution, move by move",
    details: "The `viewer:` in the solution's header reads the input and tells what to draw.",
    flags: &[SVG],
    examples: &["13460 cap-one-short", "pg169199 board.txt --svg robot.svg"],
    run: |arguments| run(&Options::parse(arguments)),
};

const MAX_STORY_BYTES: u64 = 8 << 20;

struct Options {
    problem: String,
    input: String,
    picture: Option<PathBuf>,
}

impl Options {
    fn parse(arguments: &Arguments) -> Self {
        Options {
            problem: arguments.operands[0].clone(),
            input: arguments.operands[1].clone(),
            picture: arguments.path(&SVG),
        }
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let request = Request { names: vec![options.input.clone()], ..Request::default() };
    let plan = shared::plan(Some(&options.problem), &request)?;
    let problem = &plan.problem;
    let Some(viewer) = problem.header.program(Role::Viewer) else {
        return Err(Error::Usage(format!("{} has no `viewer:` in its header", problem.id())));
    };
    let builder = Builder::new(Profile::default(), parallel::cores());
    let jury = Jury::new(&plan, &builder);
    let mut runner = Runner::new(&problem.package().scratch())?;
    let input = shared::input_file(&options.input, &jury, &mut runner)?;
    if let Some(path) = &options.picture {
        shared::guard_output(path, problem.package(), &[options.input.clone().into()])?;
    }
    let told = output_of(&mut runner, viewer, &jury.build(viewer)?, Input::File(input))?;
    if told.size() > MAX_STORY_BYTES {
        return Err(format!(
            "that is too much to draw: the viewer wrote over {} MiB",
            MAX_STORY_BYTES >> 20
        )
        .into());
    }
    let story = Story::parse(&String::from_utf8_lossy(&told.head(MAX_STORY_BYTES)))?;
    Stream::Out.write(story.to_terminal(Stream::Out.colours()));
    if let Some(path) = &options.picture {
        files::replace(path, story.to_svg())?;
        Stream::Err.say(&format!("wrote {}", path.display()));
    }
    Ok(Status::Success)
}
