//! A solution built from its own files and with debug information, for a debugger or a profiler.
//! In a paste, every line would have another place.

use super::builder::Builder;
use super::side_package::{entry, SidePackage};
use super::toolchain::DEBUG_VARIABLE;
use crate::base::{files, json, progress};
use crate::problem::Problem;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Inspector {
    /// Nothing is optimised away, and a panic stops the program where it stands.
    Debugger,
    Profiler,
}

impl Builder {
    /// Returns the program's path.
    pub fn for_inspection(
        &self,
        problem: &Problem,
        inspector: Inspector,
        stack_bytes: u64,
    ) -> Result<String, String> {
        let package = problem.package();
        let krate = &package.krate;
        let quoted = |path: &Path| json::string(&path.to_string_lossy());
        let source = files::real(&problem.located.path)
            .map_err(files::cannot("find", &problem.located.path))?;
        let mut tables = format!("[[bin]]\nname = \"solution\"\npath = {}\n", quoted(&source));
        if let Some(library) = &krate.library {
            tables +=
                &format!("[lib]\nname = \"{}\"\npath = {}\n", krate.library_name, quoted(library));
        }
        tables += "[dependencies]\n";
        if let Some(resolved) = krate.resolve() {
            let resolved = resolved.as_ref()?;
            for (name, at) in &resolved.direct {
                tables += &format!("{name} = {}\n", entry(&resolved.packages[*at]));
            }
        }
        let features: Vec<String> = krate
            .features
            .iter()
            .filter(|name| *name != "default")
            .map(|name| json::string(name))
            .collect();
        tables += &format!("[features]\ndefault = [{}]\n", features.join(", "));
        for feature in features {
            tables += &format!("{feature} = []\n");
        }

        let mut settings = vec![("CARGO_PROFILE_RELEASE_DEBUG", "true")];
        if inspector == Inspector::Debugger {
            settings.extend([
                ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"),
                ("CARGO_PROFILE_RELEASE_PANIC", "abort"),
                (DEBUG_VARIABLE, "1"),
            ]);
        }
        if self.is_checked() {
            settings.extend([
                ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true"),
                ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true"),
            ]);
        }
        let toolchain = self.toolchain(None, package)?;
        let mut flags = toolchain.stack_flags(stack_bytes);
        for pair in problem.site.flags.windows(2).filter(|pair| pair[0] == "--cfg") {
            flags.push(format!("--cfg={}", pair[1]));
        }
        let edition = package.edition.as_str().max("2018");
        let side = SidePackage { edition, tables, binary: Some("solution"), flags, settings };
        progress::named(problem.id(), || side.program(package, &toolchain))
    }
}
