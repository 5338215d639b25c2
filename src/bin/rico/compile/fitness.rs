//! What a judge asks of a paste, apart from compiling.

use super::{error::BuildError, toolchain::Toolchain};
use crate::problem::sites::{Quirk, Site, FIRST_WITH_2024};
use crate::problem::Problem;

pub fn check_size(site: &Site, source: &str) -> Result<(), BuildError> {
    let (size, unit) = if site.counts_characters {
        (source.chars().count(), "characters")
    } else {
        (source.len(), "bytes")
    };
    if size > site.source_limit {
        return Err(BuildError::Source(format!(
            "the paste is {size} {unit}, over {}'s size limit of {}; \
             `--minify` shrinks the library's part",
            site.name, site.source_limit
        )));
    }
    Ok(())
}

/// The edition to compile in, and a warning if that is not both the package's and the judge's.
pub fn edition(problem: &Problem, toolchain: &Toolchain) -> (&'static str, Option<String>) {
    let judges = problem.site.edition_for(&problem.package().edition);
    if judges == "2024" && toolchain.minor < FIRST_WITH_2024 {
        let warning = format!(
            "{} compiles edition 2024, which rustc {} lacks, so 2021 is used",
            problem.site.name, toolchain.version
        );
        return ("2021", Some(warning));
    }
    (judges, edition_mismatch(problem))
}

/// A warning, unless the judge surely offers the package's edition.
pub fn edition_mismatch(problem: &Problem) -> Option<String> {
    let (own, site) = (&problem.package().edition, problem.site);
    let (judges, name) = (site.edition_for(own), site.name);
    if own != judges {
        return Some(format!(
            "the package is in edition {own}, but {name} compiles edition {judges}; \
             editions are not translated"
        ));
    }
    site.is_edition_unconfirmed(own)
        .then(|| format!("{name} is reported to offer Rust {own}, but that is unconfirmed"))
}

/// A warning for each thing in the paste that works here, and seems not to on the judge.
/// Words in the text are only a sign of it, so none is a verdict.
pub fn doubts(site: &Site, source: &str) -> Vec<String> {
    let lines = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    let first_of = |signs: &[&'static str]| signs.iter().copied().find(|sign| code.contains(sign));
    let mut doubts = Vec::new();
    let asks_system = first_of(&["(unix", "(windows", "target_os", "target_family"]).is_some();
    let unix_only = ["os::unix", "os::fd", "os::linux", "os::{", "fnmmap(", "\"/dev/", "\"/proc/"];
    if let Some(sign) = first_of(&unix_only).filter(|_| site.has(Quirk::Windows) && !asks_system) {
        let sign = sign.trim_start_matches("fn").trim_matches(['"', '(', '{', ':'].as_slice());
        doubts.push(format!(
            "{} runs on Windows, and the paste uses `{sign}`, which is for Unix",
            site.name
        ));
    }
    let spawns = code.contains("thread") && first_of(&["spawn(", "spawn_scoped("]).is_some();
    if site.has(Quirk::NoThreads) && spawns {
        doubts.push(format!(
            "{} lets no thread start, and the paste starts one; its stack is unlimited without",
            site.name
        ));
    }
    doubts
}
