//! `rico show`

use super::shared;
use crate::base::{files, terminal::Stream, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::compile::Builder;
use crate::judge::support::output_of;
use crate::run::Runner;
use crate::story::Story;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "show",
    operands: "ID CASE|FILE",
    operand_count: 2..=2,
    summary: "Draw a shortest solution, move by move",
    details: "The `viewer:` in the solution's header reads the input and tells what to draw.",
    flags: &[Flag("--svg FILE", "also write it as a picture")],
    examples: &["13460 cap-one-short", "pg169199 board.txt --svg robot.svg"],
    runs_programs: true,
    run,
};

const MAX_STORY_BYTES: u64 = 8 << 20;

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let (located, problem) = shared::problem(arguments)?;
    let viewer =
        problem.header.viewer.as_ref().ok_or_else(|| {
            Error::Usage(format!("{} has no `viewer:` in its header", problem.id))
        })?;
    let (builder, mut runner) = (Builder::new(false), Runner::new(&problem.package.scratch())?);
    let input =
        shared::input_file(&arguments.operands[1], &located, &problem, &builder, &mut runner)?;
    let picture = arguments.text("--svg").map(Path::new);
    picture.map_or(Ok(()), |path| {
        shared::guard_output(path, &problem.package, &[arguments.operands[1].clone().into()])
    })?;
    let viewer = builder.support(&problem.package, "viewer", viewer)?;
    let told = output_of(&mut runner, "viewer", &viewer, &[], Some(&input))?;
    if told.size() > MAX_STORY_BYTES {
        return Err(format!(
            "that is too much to draw: the viewer wrote over {} MiB",
            MAX_STORY_BYTES >> 20
        )
        .into());
    }
    let story = Story::parse(&String::from_utf8_lossy(&told.head(MAX_STORY_BYTES)))?;
    Stream::Out.write(story.to_terminal(Stream::Out.colours()));
    if let Some(path) = picture {
        files::replace(path, story.to_svg())?;
        Stream::Err.say(&format!("wrote {}", path.display()));
    }
    Ok(true)
}
