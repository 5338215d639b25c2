//! Building the programs around a solution: the package's own, and those that test data brings.

use super::builder::Builder;
use super::cache::CachedBuild;
use super::error::BuildError;
use super::foreign::{self, Native};
use super::program::Program;
use super::{locations, with_cargo};
use crate::base::digest;
use crate::base::files::{self, cannot};
use crate::bundle::{bundle, Layout};
use crate::package::{carried::LIBRARY, Package};
use crate::problem::{Problem, Role, Support};
use crate::run::Limits;
use crate::testset::{Language, Source};
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl Builder {
    /// The header's program for a role, if it names one.
    pub fn named_by(&self, problem: &Problem, role: Role) -> Result<Option<Program>, String> {
        let Some(support) = problem.header.program(role) else { return Ok(None) };
        self.support(problem.package(), role, support).map(Some)
    }

    /// Builds a program in `bins/support/`. It is never submitted, so today's Rust will do.
    pub fn support(
        &self,
        package: &Package,
        role: Role,
        support: &Support,
    ) -> Result<Program, String> {
        let name = &support.name;
        let path = package.support(name).map_err(|cause| format!("the {role} `{name}` {cause}"))?;
        let built = self.programs.get(&path, || {
            let cache = package.work("support").join(name.replace('/', "."));
            let command = match path.extension().and_then(|extension| extension.to_str()) {
                Some("rs") => return self.rust(package, &path, &cache),
                Some("py") => foreign::python(&path)?,
                _ => Native {
                    is_c: false,
                    files: vec![path.clone()],
                    header_folders: vec![package.support_folder()],
                    standards: vec!["gnu++17".into()],
                    flags: vec!["-O2"],
                }
                .build(&cache)?,
            };
            Ok(Program { command, bundle: None })
        });
        let program =
            built.map_err(|cause| format!("the {role} `{name}` does not build:\n{cause}"))?;
        Ok(Program { command: program.with(support.arguments.clone()), ..program })
    }

    /// Builds a source file that the user names. One in Rust may use the package's library.
    pub fn given(&self, package: &Package, role: Role, source: &Source) -> Result<Program, String> {
        if source.language != Language::Rust {
            return self.foreign(package, role, source);
        }
        self.rust(package, &source.path, &cache_of(package, source))
            .map_err(|cause| does_not_build(role, source, &cause))
    }

    /// Builds somebody else's program, as a judge would.
    pub fn foreign(
        &self,
        package: &Package,
        role: Role,
        source: &Source,
    ) -> Result<Program, String> {
        let built = self.programs.get(&source.path, || {
            let cache = cache_of(package, source);
            let command = match source.language {
                Language::C | Language::Cpp(_) => native(package, role, source).build(&cache)?,
                Language::Python => foreign::python(&source.path)?,
                Language::Rust => self.plain_rust(package, &source.path, &cache)?,
                Language::Other(_) => return Err(source.refusal().unwrap_or_default()),
            };
            Ok(Program { command, bundle: None })
        });
        built.map_err(|cause| does_not_build(role, source, &cause))
    }

    /// Cargo builds a program that has dependencies. Any other is bundled, which is quicker, and
    /// spares it a fault in a part of the library that it does not use.
    fn rust(&self, package: &Package, path: &Path, cache: &Path) -> Result<Program, String> {
        let mut outside = package.support_krate.dependencies.declared.clone();
        outside.retain(|name| name != LIBRARY);
        let toolchain = self.toolchain(None, package)?;
        let bundle = match bundle(&package.support_krate, path, Layout::AsWritten, &outside) {
            Ok(bundle) if bundle.imports.is_empty() => Arc::new(bundle),
            Err(fault) if outside.is_empty() => return Err(fault.to_string()),
            attempt => {
                let source = files::real(path).map_err(cannot("find", path))?;
                let program =
                    with_cargo::build(package, &source, attempt.ok().as_ref(), &toolchain)?;
                return Ok(Program { command: vec![program], bundle: None });
            }
        };
        let stack = toolchain.stack_flags(Limits::SUPPORT.stack_bytes);
        let oldest = bundle.edition.as_str().max("2018");
        let mut flags = vec!["--edition", package.edition.as_str().max(oldest), "-O", "-Awarnings"];
        flags.extend(stack.iter().map(String::as_str));
        match CachedBuild::new(cache, &toolchain, &flags, &bundle.text, false).ensure() {
            Ok(program) => Ok(Program::compiled(&program, &bundle)),
            Err(error) => Err(locations::restore(&error.message(), &bundle)),
        }
    }

    fn plain_rust(
        &self,
        package: &Package,
        path: &Path,
        cache: &Path,
    ) -> Result<Vec<String>, String> {
        let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
        let toolchain = self.toolchain(None, package)?;
        let stack = toolchain.stack_flags(Limits::SUPPORT.stack_bytes);
        let mut flags = vec!["--edition", "2021", "-O", "--cap-lints", "allow"];
        flags.extend(stack.iter().map(String::as_str));
        let build = CachedBuild::new(cache, &toolchain, &flags, &text, false);
        Ok(vec![build.ensure().map_err(BuildError::message)?.display().to_string()])
    }
}

fn cache_of(package: &Package, source: &Source) -> PathBuf {
    let path = source.path.to_string_lossy();
    package.work("foreign").join(format!("{:016x}", digest(&*path)))
}

fn does_not_build(role: Role, source: &Source, cause: &str) -> String {
    format!("the {role} {} does not build:\n{cause}", files::shown(&source.path))
}

fn native(package: &Package, role: Role, source: &Source) -> Native {
    let standards = match source.language {
        Language::C => vec!["gnu11".into()],
        // The second is for an older compiler, and for code that a newer standard breaks.
        Language::Cpp(None | Some(23)) => vec!["gnu++2b".into(), "gnu++17".into()],
        Language::Cpp(Some(20)) => vec!["gnu++2a".into(), "gnu++17".into()],
        Language::Cpp(Some(year)) => vec![format!("gnu++{year}"), "gnu++17".into()],
        _ => Vec::new(),
    };
    // With testlib, optimising doubles the time to build, and most inputs are tiny.
    let level = if matches!(role, Role::Generator | Role::Validator) { "-O0" } else { "-O2" };
    let mut flags = vec![level, "-w"];
    // testlib would take it for a judge that calls a checker in another way.
    if role == Role::Reference {
        flags.extend(["-DONLINE_JUDGE", "-DBOJ"]);
    }
    let mut header_folders = source.header_folders();
    header_folders.push(package.support_folder());
    Native {
        is_c: source.language == Language::C,
        files: [&source.path].into_iter().chain(&source.others).cloned().collect(),
        header_folders,
        standards,
        flags,
    }
}
