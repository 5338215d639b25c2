//! Programs in C, C++ and Python, run with the user's own compiler or interpreter.

use super::rustc::program_name;
use crate::base::files::{self, cannot};
use crate::base::{cache::Cache, digest, progress};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How much of what a compiler says is passed on.
const MAX_ERROR_LINES: usize = 20;
const ALL_OF_STD: &str = "bits/stdc++.h";
pub const TESTLIB: &str = "testlib.h";

/// The command that runs a Python script.
pub fn python(script: &Path) -> Result<Vec<String>, String> {
    let (interpreter, _) = find("PYTHON", &["python3", "python", "py"], "Python interpreter")?;
    // No `__pycache__` among the user's files, and UTF-8 whatever the locale.
    Ok([&interpreter, "-B", "-X", "utf8", &script.to_string_lossy()].map(String::from).into())
}

/// A program in C or C++, and how to compile it.
#[derive(Debug)]
pub struct Native {
    pub is_c: bool,
    pub files: Vec<PathBuf>,
    pub header_folders: Vec<PathBuf>,
    /// Each is tried in turn, until one builds it.
    pub standards: Vec<String>,
    pub flags: Vec<&'static str>,
    /// The text of a header that is read first, and stands in for testlib.
    pub stand_in: Option<String>,
}

struct Compiler<'c> {
    program: String,
    version: String,
    cache: &'c Cache,
    precompiles: bool,
}

impl Native {
    /// The command that runs it, built now unless the cache has it.
    pub fn build(&self, cache: &Cache, precompiles: bool) -> Result<Vec<String>, String> {
        let (program, version) = if self.is_c {
            find("CC", &["cc", "gcc", "clang"], "C compiler")?
        } else {
            find("CXX", &["c++", "g++", "clang++"], "C++ compiler")?
        };
        let compiler = Compiler { program, version, cache, precompiles };
        let mut source = String::new();
        for file in &self.files {
            if !file.is_file() {
                return Err(format!("there is no file {}", files::shown(file)));
            }
            source += &String::from_utf8_lossy(&std::fs::read(file).map_err(cannot("read", file))?);
        }
        let key = format!(
            "{} {}{:016x}\n{}{}{source}",
            compiler.program,
            compiler.version,
            digest(format!("{self:?}")),
            stamps(self.testlib().iter()),
            // Two sources may differ only in bytes that are not UTF-8.
            if source.contains('\u{fffd}') { stamps(self.files.iter()) } else { String::new() },
        );
        if let Ok(kept) = std::fs::read_to_string(cache.path(&key).join("headers")) {
            let listed = kept.lines().filter_map(|line| line.split_once(' '));
            if stamps(listed.map(|(_, path)| path)) != kept {
                cache.forget(&key);
            }
        }
        let folder = cache.entry(&key, &program_name(), |folder| {
            let mut headers = Err(String::new());
            for standard in &self.standards {
                headers = headers.or_else(|_| self.compile(&compiler, standard, &source, folder));
            }
            files::replace(&folder.join("headers"), stamps(headers?.iter()))
        })?;
        Ok(vec![folder.join(program_name()).display().to_string()])
    }

    fn testlib(&self) -> Option<PathBuf> {
        self.header_folders.iter().map(|folder| folder.join(TESTLIB)).find(|path| path.is_file())
    }

    fn command(&self, compiler: &Compiler, standard: &str) -> Command {
        let mut command = Command::new(&compiler.program);
        command.args(&self.flags).arg(format!("-std={standard}")).stdin(Stdio::null());
        command
    }

    /// A folder that has `name` precompiled, where that pays. `text` is the header's, or includes it.
    /// GCC passes over a precompiled header that does not suit, and so gives the same program.
    fn precompiled(
        &self,
        compiler: &Compiler,
        standard: &str,
        name: &str,
        text: &str,
    ) -> Option<PathBuf> {
        let testlib = stamps(self.testlib().filter(|_| name == TESTLIB).iter());
        let key =
            format!("{}{:?} {standard} {name}\n{testlib}{text}", compiler.version, self.flags);
        if !compiler.precompiles || !compiler.is_gcc() || self.is_c {
            return compiler.cache.find(&key);
        }
        let fill = |folder: &Path| {
            let (header, made) = (folder.join("source.h"), folder.join(format!("{name}.gch")));
            files::replace(&header, text)?;
            files::replace(&made, "")?;
            let mut command = self.command(compiler, standard);
            let status =
                command.args(["-x", "c++-header"]).arg(header).arg("-o").arg(made).output();
            status.is_ok_and(|output| output.status.success()).then_some(()).ok_or(String::new())
        };
        // Two at once would each take seconds over the same header.
        static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
        compiler.cache.find(&key).or_else(|| {
            let _turn = TURN.lock();
            progress::named(&format!("precompiling {name}, once"), || {
                compiler.cache.entry(&key, "key", fill).ok()
            })
        })
    }

    /// Returns the headers that were read.
    fn compile(
        &self,
        compiler: &Compiler,
        standard: &str,
        source: &str,
        folder: &Path,
    ) -> Result<Vec<String>, String> {
        let mut command = self.command(compiler, standard);
        let first_include = source.lines().find(|line| line.trim_start().starts_with("#include"));
        let starts_with = |name| first_include.is_some_and(|line| line.contains(name));
        let precompiled = |name, text: &str| self.precompiled(compiler, standard, name, text);
        let ahead = match (&self.stand_in, self.testlib()) {
            (Some(text), _) => {
                const NAME: &str = "rico_stand_in.h";
                files::replace(&folder.join(NAME), text)?;
                command.arg("-idirafter").arg(folder).args(["-include", NAME]);
                precompiled(NAME, text)
            }
            (None, Some(path)) if starts_with(TESTLIB) => {
                precompiled(TESTLIB, &format!("#include \"{}\"\n", path.display()))
            }
            _ if starts_with(ALL_OF_STD) => {
                precompiled(ALL_OF_STD, &format!("#include <{ALL_OF_STD}>\n"))
            }
            _ => None,
        };
        for folder in ahead.iter().chain(&self.header_folders) {
            command.arg("-I").arg(folder);
        }
        // Most of testlib is then never compiled.
        if compiler.is_gcc() && self.files.len() == 1 && source.contains(TESTLIB) {
            command.arg("-fwhole-program");
        }
        command.arg("-H").args(&self.files).arg("-o").arg(folder.join(program_name()));
        command.args(self.is_c.then_some("-lm"));
        if cfg!(windows) {
            command.arg("-Wl,--stack,268435456");
        } else if self.stand_in.is_some() {
            command.arg("-ldl");
        }
        let output = command.output().map_err(cannot("run", Path::new(&compiler.program)))?;
        let said = String::from_utf8_lossy(&output.stderr);
        // `-H` lists each header after a dot for each level of inclusion.
        let header = |line: &'_ str| {
            Some(line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ')?.to_owned())
        };
        if output.status.success() {
            let headers = said.lines().filter_map(header);
            return Ok(headers.filter(|path| !Path::new(path).starts_with(folder)).collect());
        }
        let errors = said
            .lines()
            .filter(|line| header(line).is_none() && !line.starts_with("! "))
            .take_while(|line| !line.starts_with("Multiple include guards"));
        Err(errors.take(MAX_ERROR_LINES).collect::<Vec<_>>().join("\n"))
    }
}

impl Compiler<'_> {
    fn is_gcc(&self) -> bool {
        self.version.contains("Free Software Foundation")
    }
}

/// A line for each file, which changes when the file does.
pub fn stamps(paths: impl Iterator<Item = impl AsRef<Path>>) -> String {
    let mut lines = String::new();
    for path in paths {
        let stamp = path.as_ref().metadata().ok().map(|file| (file.len(), file.modified().ok()));
        lines += &format!("{:016x} {}\n", digest(format!("{stamp:?}")), path.as_ref().display());
    }
    lines
}

/// The program that `variable` names, or else the first of `usual` that works; and its version.
fn find(variable: &str, usual: &[&str], kind: &str) -> Result<(String, String), String> {
    let chosen = std::env::var(variable).ok().filter(|name| !name.is_empty());
    let names = chosen.as_deref().map_or(usual.to_vec(), |name| vec![name]);
    for name in &names {
        match Command::new(name).arg("--version").stdin(Stdio::null()).output() {
            Ok(output) if output.status.success() => {
                return Ok((name.to_string(), String::from_utf8_lossy(&output.stdout).into()))
            }
            _ => {}
        }
    }
    Err(format!(
        "there is no {kind} here (tried {}); install one, or name it in {variable}",
        names.join(", ")
    ))
}
