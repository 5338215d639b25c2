//! The flags that several commands have.

use crate::base::{parallel, words, Error};
use crate::cli::{Arguments, Flag};
use crate::compile::Program;
use crate::plan::Request;
use crate::problem::{sites::Site, Code, Finder, Helper, Language, Provenance, Role};
use crate::run::Data;
use std::path::Path;

pub const CASE: Flag = Flag::valued("--case", "NAME", "only this case; may be repeated");
pub const CASES: Flag = Flag::valued(
    "--cases",
    "PATH",
    "take the tests from this folder, package or file instead; runs its programs",
);
pub const COPY: Flag = Flag::switch("--copy", "put the paste on the clipboard if the run is green");
pub const JUDGE: Flag = Flag::valued(
    "--judge",
    "NAME",
    "boj, codeforces, atcoder, kattis, cses or another judge's key",
);
pub const CHECKED: Flag = Flag::switch("--checked", "add overflow checks and debug assertions");
pub const MINIFY: Flag = Flag::switch("--minify", "shrink the library's part of the paste");
pub const JOBS: Flag =
    Flag::valued("--jobs", "N", "how many runs at once (default: one for each core)").or("-j");
pub const CMD: Flag =
    Flag::valued("--cmd", "COMMAND", "any program in place of the solution; run without a shell");

pub fn parse_site(arguments: &Arguments) -> Result<Option<&'static Site>, Error> {
    let Some(name) = arguments.text(&JUDGE) else { return Ok(None) };
    Site::named(&name).map(Some).map_err(Error::Usage)
}

pub fn parse_jobs(arguments: &Arguments) -> Result<usize, Error> {
    Ok(arguments.number(&JOBS, 1..=1024)?.unwrap_or_else(parallel::cores))
}

pub fn parse_layout(arguments: &Arguments) -> crate::bundle::Layout {
    if arguments.has(&MINIFY) {
        crate::bundle::Layout::Minified
    } else {
        crate::bundle::Layout::AsWritten
    }
}

/// The program that a flag such as `--cmd` gives.
pub fn parse_program(arguments: &Arguments, flag: &Flag) -> Result<Option<Program>, Error> {
    let Some(line) = arguments.text(flag) else { return Ok(None) };
    let command = words::split(&line)
        .map_err(|cause| Error::Usage(format!("{} is wrong: {cause}", flag.name)))?;
    Ok(Some(Program::of(command)))
}

/// What `--judge`, `--cases` and `--case` ask for.
pub fn parse_request(arguments: &Arguments, is_full: bool) -> Result<Request, Error> {
    let (data, names) = (arguments.path(&CASES), arguments.all(&CASE));
    Ok(Request { site: parse_site(arguments)?, is_full, data, names, ..Request::default() })
}

/// The program that a flag such as `--ref` names: whatever can be run as it stands, or else a
/// source file or a solution's id.
pub fn parse_helper(
    arguments: &Arguments,
    flag: &Flag,
    role: Role,
) -> Result<Option<Helper>, Error> {
    let mut words = match arguments.text(flag) {
        // A file's name may have spaces.
        Some(whole) if Path::new(&whole).is_file() => vec![whole],
        _ => match parse_program(arguments, flag)? {
            Some(program) => program.command,
            None => return Ok(None),
        },
    };
    let word = words.remove(0);
    let source = match Helper::at(role, Path::new(&word)) {
        _ if is_runnable(&word) => None,
        Some(source) if Path::new(&word).is_file() => Some(source),
        _ => Finder::default().find(&word).ok().and_then(|located| Helper::at(role, &located.path)),
    };
    let code = source
        .filter(|source| source.refusal().is_none())
        .map_or(Code::Command(word), |source| source.code);
    Ok(Some(Helper { role, code, arguments: words, provenance: Provenance::User }))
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
    file.is_file() && (Language::of(path).is_none() || is_script())
}
