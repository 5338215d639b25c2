//! A program that a flag such as `--ref` names: a command, a source file or a solution's id.

use super::shared;
use crate::base::{files, Error};
use crate::cli::{Arguments, Flag};
use crate::compile::{Builder, Program};
use crate::package::Package;
use crate::problem::{Finder, Role};
use crate::run::Data;
use crate::testset::{Language, Source};
use std::path::Path;

pub enum Given {
    Command(Program),
    /// With the arguments that follow it.
    Source(Source, Vec<String>),
}

impl Given {
    /// Whatever can be run as it stands is a command.
    pub fn parse(arguments: &Arguments, flag: &Flag) -> Result<Option<Self>, Error> {
        let program = match arguments.text(flag) {
            None => return Ok(None),
            // A file's name may have spaces.
            Some(whole) if Path::new(&whole).is_file() => {
                Program { command: vec![whole], bundle: None }
            }
            Some(_) => shared::parse_program(arguments, flag)?.expect("the flag is given"),
        };
        let word = &program.command[0];
        let source = match Source::at(Path::new(word)) {
            _ if is_runnable(word) => None,
            Some(source) if source.path.is_file() => Some(source),
            _ => Finder::default().find(word).ok().and_then(|located| Source::at(&located.path)),
        };
        Ok(Some(match source.filter(|source| !matches!(source.language, Language::Other(_))) {
            Some(source) => Given::Source(source, program.command[1..].to_vec()),
            None => Given::Command(program),
        }))
    }

    pub fn is_file(&self, path: &Path) -> bool {
        let word = match self {
            Given::Command(program) => Path::new(&program.command[0]),
            Given::Source(source, _) => &source.path,
        };
        files::real(word).is_ok_and(|own| files::real(path).is_ok_and(|other| own == other))
    }

    pub fn build(
        &self,
        package: &Package,
        role: Role,
        builder: &Builder,
    ) -> Result<Program, String> {
        match self {
            Given::Command(program) => Ok(program.clone()),
            Given::Source(source, arguments) => {
                let program = builder.given(package, role, source)?;
                Ok(Program { command: program.with(arguments.clone()), ..program })
            }
        }
    }
}

fn is_runnable(word: &str) -> bool {
    if word.contains(std::path::is_separator) {
        return is_executable(Path::new(word));
    }
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let name = format!("{word}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&folders).any(|folder| is_executable(&folder.join(&name)))
}

/// A drive that Windows shares shows every file as executable, so a source must say what runs it.
fn is_executable(path: &Path) -> bool {
    let Ok(file) = path.metadata() else { return false };
    #[cfg(unix)]
    if std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 == 0 {
        return false;
    }
    let is_script = || cfg!(unix) && Data::File(path.into()).head(2) == b"#!";
    file.is_file() && (Source::at(path).is_none() || is_script())
}
