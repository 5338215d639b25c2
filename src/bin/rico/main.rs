//! `rico`: the bundler, judge, stress tester and scaffolding. See `docs/architecture.md`.

#![deny(unsafe_code)]

mod base;
mod bundle;
mod cli;
mod commands;
mod companion;
mod compile;
mod judge;
mod package;
mod problem;
mod run;
mod scaffold;
mod story;
mod sys;

use base::terminal::{self, Stream};
use base::{text::suggestion, Error};
use commands::COMMANDS;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1).map(|word| {
        word.into_string()
            .map_err(|word| Error::Usage(format!("the argument {word:?} is not UTF-8")))
    });
    match words.collect::<Result<Vec<_>, _>>().and_then(|words| dispatch(&words)) {
        Ok(is_success) => ExitCode::from(u8::from(!is_success)),
        Err(error) => {
            terminal::error(&error.to_string());
            ExitCode::from(if matches!(error, Error::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn dispatch(words: &[String]) -> Result<bool, Error> {
    let find = |name: &str| {
        let known = COMMANDS.iter().map(|command| command.name).chain(["--help", "--version"]);
        let unknown = || {
            Error::Usage(format!(
                "unknown command `{name}`{}\nsee `rico --help`",
                suggestion(name, known)
            ))
        };
        COMMANDS.iter().find(|command| command.name == name).ok_or_else(unknown)
    };
    let text = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [run::RUNNER_ARGUMENT] => return Ok(run::serve().is_ok()),
        [] => {
            return Err(Error::Usage(format!(
                "a command is needed\n\n{}",
                cli::overview(&COMMANDS)
            )))
        }
        ["--help" | "-h" | "help"] => cli::overview(&COMMANDS),
        ["--help" | "-h" | "help", name, ..] => find(name)?.help(),
        ["--version" | "-V", ..] => format!("rico {}", env!("CARGO_PKG_VERSION")),
        [name, ..] => {
            let command = find(name)?;
            let Some(arguments) = command.parse(&words[1..])? else {
                return dispatch(&["help".into(), name.into()]);
            };
            if command.runs_programs {
                sys::can_run_programs()?;
            }
            return (command.run)(&arguments);
        }
    };
    Stream::Out.say(&text);
    Ok(true)
}
