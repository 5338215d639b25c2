//! Building the programs around a solution, whoever wrote them.

use super::builder::Builder;
use super::error::BuildError;
use super::native::{self, Native, TESTLIB};
use super::program::Program;
use super::rustc::RustBuild;
use super::{locations, steering, with_cargo};
use crate::base::files::{self, cannot};
use crate::base::progress;
use crate::bundle::{bundle, Layout};
use crate::package::{carried::LIBRARY, Package};
use crate::problem::{Code, Helper, Language, Role};
use crate::run::Limits;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Usual,
    /// It crashes at an overflow, or at an index out of bounds.
    Guarded,
    /// A validator that makes up its input, with the stand-in for testlib.
    StandIn,
}

/// A helper's files, once they are found.
struct Files<'f> {
    helper: &'f Helper,
    main: PathBuf,
    others: &'f [PathBuf],
    language: Language,
}

impl Builder {
    pub fn helper(&self, package: &Package, helper: &Helper) -> Result<Program, String> {
        self.variant(package, helper, Variant::Usual)
    }

    pub fn variant(
        &self,
        package: &Package,
        helper: &Helper,
        variant: Variant,
    ) -> Result<Program, String> {
        let files = match &helper.code {
            Code::Command(word) => {
                return Ok(Program::of(
                    [std::slice::from_ref(word), &helper.arguments[..]].concat(),
                ))
            }
            Code::Files { main, others, language } => {
                Files { helper, main: main.clone(), others, language: *language }
            }
            Code::Named(name) => {
                let main = package
                    .support(name)
                    .map_err(|cause| format!("{} {cause}", helper.described()))?;
                Files {
                    helper,
                    language: Language::of(&main).unwrap_or(Language::Rust),
                    main,
                    others: &[],
                }
            }
        };
        let build = || {
            progress::named(&files::name_of(&files.main), || self.build(package, &files, variant))
        };
        let key = format!("{variant:?} {} {:?}", helper.is_own(), files.main);
        let program = self.programs.get(&key, || self.turns.take(build)).map_err(|cause| {
            let needs_boost = cause.contains("boost/")
                && (cause.contains("No such file") || cause.contains("not found"));
            let why = if needs_boost {
                ", since Boost's headers are not installed (libboost-dev)"
            } else {
                ""
            };
            format!("{} does not build{why}:\n{cause}", helper.described())
        })?;
        let (command, argument_count) =
            (program.with(helper.arguments.clone()), helper.arguments.len());
        Ok(Program { command, argument_count, ..program })
    }

    fn build(&self, package: &Package, files: &Files, variant: Variant) -> Result<Program, String> {
        match files.language {
            Language::C | Language::Cpp(_) => {
                let mut native = native(package, files, variant);
                if variant == Variant::StandIn {
                    native.stand_in = Some(steering::stand_in(
                        &package.cache(),
                        &*self.toolchain(None, package)?,
                    )?);
                }
                let precompiles =
                    variant != Variant::Guarded && self.precompiles.load(Ordering::Relaxed);
                native.build(&package.cache(), precompiles).map(Program::of)
            }
            Language::Python => native::python(&files.main).map(Program::of),
            Language::Rust if files.helper.is_own() => self.own_rust(package, &files.main),
            Language::Rust => {
                let text =
                    std::fs::read_to_string(&files.main).map_err(cannot("read", &files.main))?;
                let mut build = self.rust_build(package, "2021")?;
                if variant == Variant::Guarded {
                    build = build.with(&["-Coverflow-checks=on"]);
                }
                let built = build.ensure(&text).map_err(BuildError::message)?;
                Ok(Program::of(vec![built.program().display().to_string()]))
            }
            Language::Other(_) => Err(files.helper.refusal().unwrap_or_default()),
        }
    }

    /// It is never submitted, so today's Rust will do.
    fn rust_build(&self, package: &Package, edition: &str) -> Result<RustBuild, String> {
        let toolchain = self.toolchain(None, package)?;
        let flags = toolchain.stack_flags(Limits::SUPPORT.stack_bytes);
        let build = RustBuild { cache: package.cache(), toolchain, flags, shows_debug: false };
        Ok(build.with(&["--edition", edition, "-O", "--cap-lints=allow"]))
    }

    /// Cargo builds a program that has dependencies. Any other is bundled, which is quicker, and
    /// spares it a fault in a part of the library that it does not use.
    fn own_rust(&self, package: &Package, path: &Path) -> Result<Program, String> {
        let mut outside = package.support_krate.dependencies.declared.clone();
        outside.retain(|name| name != LIBRARY);
        let bundle = match bundle(&package.support_krate, path, Layout::AsWritten, &outside) {
            Ok(bundle) if bundle.imports.is_empty() => Arc::new(bundle),
            Err(fault) if outside.is_empty() => return Err(fault.to_string()),
            attempt => {
                let source = files::real(path).map_err(cannot("find", path))?;
                let toolchain = self.toolchain(None, package)?;
                let program =
                    with_cargo::build(package, &source, attempt.ok().as_ref(), &toolchain)?;
                return Ok(Program::of(vec![program]));
            }
        };
        let edition = package.edition.as_str().max(bundle.edition.as_str()).max("2018");
        let mut build = self.rust_build(package, edition)?;
        let hooked = steering::hooked(&bundle.text);
        if hooked.is_some() {
            build.flags.extend(steering::link_flags(&build.cache, &build.toolchain)?);
        }
        match build.ensure(hooked.as_deref().unwrap_or(&bundle.text)) {
            Ok(built) => Ok(Program {
                is_steerable: hooked.is_some(),
                ..Program::compiled(&built.program(), &bundle)
            }),
            Err(error) => Err(locations::restore(&error.message(), &bundle)),
        }
    }
}

fn native(package: &Package, files: &Files, variant: Variant) -> Native {
    let (role, is_in_support) = (files.helper.role, matches!(files.helper.code, Code::Named(_)));
    let standards = match files.language {
        Language::C => vec!["gnu11".into()],
        _ if is_in_support => vec!["gnu++17".into()],
        // The second is for an older compiler, and for code that a newer standard breaks.
        Language::Cpp(Some(20)) => vec!["gnu++2a".into(), "gnu++17".into()],
        Language::Cpp(Some(year)) if year != 23 => vec![format!("gnu++{year}"), "gnu++17".into()],
        _ => vec!["gnu++2b".into(), "gnu++17".into()],
    };
    // With testlib, `-O2` doubles the time to build, and gains little.
    let mut flags =
        vec![if is_in_support || role == Role::Reference { "-O2" } else { "-O1" }, "-w"];
    // testlib would take it for a judge that calls a checker in another way.
    if role == Role::Reference && !is_in_support {
        flags.extend(["-DONLINE_JUDGE", "-DBOJ"]);
    }
    if variant == Variant::Guarded {
        // A trap needs no library at run time, which MinGW lacks.
        flags.extend([
            "-O1",
            "-fsanitize=signed-integer-overflow,bounds",
            "-fsanitize-undefined-trap-on-error",
            "-D_GLIBCXX_ASSERTIONS",
        ]);
    }
    let mut header_folders = if is_in_support { Vec::new() } else { testlib_folders(&files.main) };
    header_folders.push(package.support_folder());
    Native {
        is_c: files.language == Language::C,
        files: [&files.main].into_iter().chain(files.others).cloned().collect(),
        header_folders,
        standards,
        flags,
        stand_in: None,
    }
}

/// The folders above a program where the layouts keep `testlib.h` and other shared headers.
fn testlib_folders(path: &Path) -> Vec<PathBuf> {
    let real = files::real(path).unwrap_or_default();
    let mut folders = Vec::new();
    // A link may lead out of its collection, or into one.
    for above in path.ancestors().skip(1).take(6).chain(real.ancestors().skip(1).take(6)) {
        for place in ["", "files", "common", "third_party/testlib"] {
            let folder = files::real(&above.join(place)).unwrap_or_default();
            if folder.join(TESTLIB).is_file() && !folders.contains(&folder) {
                folders.push(folder);
            }
        }
    }
    folders
}
