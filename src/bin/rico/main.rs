//! `rico`: the bundler, judge, stress tester and scaffolding. See `docs/architecture.md`.

#![deny(unsafe_code)]

mod base;
mod bundle;
mod choice;
mod cli;
mod commands;
mod companion;
mod compile;
mod hunt;
mod judge;
mod make;
mod package;
mod plan;
mod problem;
mod run;
mod scaffold;
mod story;
mod sys;
mod testset;

use base::terminal::{self, Stream};
use base::{text::suggestion, Error};
use cli::{Command, Request, Status};
use commands::COMMANDS;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = arguments().and_then(|words| dispatch(&words));
    base::cache::trim();
    match outcome {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failure) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(&error.to_string());
            match error {
                Error::Usage(_) => ExitCode::from(2),
                Error::Failure(_) => ExitCode::FAILURE,
            }
        }
    }
}

fn arguments() -> Result<Vec<String>, Error> {
    let not_text = |word| Error::Usage(format!("the argument {word:?} is not UTF-8"));
    std::env::args_os().skip(1).map(|word| word.into_string().map_err(not_text)).collect()
}

fn dispatch(words: &[String]) -> Result<Status, Error> {
    if let Some(served) = run::serve_if_helper(words) {
        return Ok(if served.is_ok() { Status::Success } else { Status::Failure });
    }
    let text = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => {
            return Err(Error::Usage(format!(
                "a command is needed\n\n{}",
                cli::overview(&COMMANDS)
            )))
        }
        ["--help" | "-h" | "help"] => cli::overview(&COMMANDS),
        ["--help" | "-h" | "help", name, ..] => command(name)?.help(),
        ["--version" | "-V", ..] => format!("rico {}", env!("CARGO_PKG_VERSION")),
        [name, ..] => {
            let command = command(name)?;
            match command.parse(&words[1..])? {
                Request::Help => command.help(),
                Request::Run(arguments) => return (command.run)(&arguments),
            }
        }
    };
    Stream::Out.say(&text);
    Ok(Status::Success)
}

fn command(name: &str) -> Result<&'static Command, Error> {
    COMMANDS.into_iter().find(|command| command.name == name).ok_or_else(|| {
        let known = COMMANDS.iter().map(|command| command.name).chain(["--help", "--version"]);
        Error::Usage(format!(
            "unknown command `{name}`{}\nsee `rico --help`",
            suggestion(name, known)
        ))
    })
}
