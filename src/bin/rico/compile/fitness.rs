//! What a judge asks of a paste, apart from compiling.

use super::{error::BuildError, toolchain::Toolchain};
use crate::bundle::Bundle;
use crate::package::carried::LIBRARY;
use crate::problem::sites::{Quirk, Site, SourceLimit, FIRST_WITH_2024};
use crate::problem::Problem;

/// A limit that is only reported gives a warning.
pub fn check_size(site: &Site, source: &str) -> Result<Option<String>, BuildError> {
    let (size, limit, unit) = match site.source_limit {
        SourceLimit::Bytes(limit) | SourceLimit::Reported(limit) => (source.len(), limit, "bytes"),
        SourceLimit::Characters(limit) => (source.chars().count(), limit, "characters"),
        SourceLimit::Unknown => return Ok(None),
    };
    if size <= limit {
        return Ok(None);
    }
    let excess = |kind| {
        format!(
            "the paste is {size} {unit}, over {}'s {kind} of {limit}; \
             `--minify` shrinks the library's part",
            site.name
        )
    };
    match site.source_limit {
        SourceLimit::Reported(_) => Ok(Some(excess("unconfirmed size limit"))),
        _ => Err(BuildError::Source(excess("size limit"))),
    }
}

/// The edition to compile in, and a warning if that may not be the one meant.
pub fn edition(problem: &Problem, toolchain: &Toolchain) -> (&'static str, Option<String>) {
    let judges = problem.site.edition_for(&problem.package().edition);
    if judges == "2024" && toolchain.minor < FIRST_WITH_2024 {
        let warning = format!(
            "{} compiles edition 2024, which rustc {} lacks, so 2021 is used \
             until `rustup toolchain install 1.{}`",
            problem.site.name,
            toolchain.version,
            problem.rust().unwrap_or(FIRST_WITH_2024)
        );
        return ("2021", Some(warning));
    }
    (judges, edition_mismatch(problem))
}

/// A warning, unless the judge surely offers the package's edition, or any will do.
pub fn edition_mismatch(problem: &Problem) -> Option<String> {
    let (package, site) = (problem.package(), problem.site);
    let (own, judges, name) = (&package.edition, site.edition_for(&package.edition), site.name);
    if own != judges && !package.settings.takes_any_edition {
        return Some(format!(
            "the package is in edition {own}, but {name} compiles edition {judges}, as rico does; \
             change it, or set `edition = \"judge\"` under [package.metadata.rico]"
        ));
    }
    site.is_edition_unconfirmed(own).then(|| {
        format!("{name} is reported to offer Rust {own}, but that is unconfirmed; 2021 is safe")
    })
}

/// A warning for a paste that has some of the tool's library in an edition too old for that.
pub fn library_too_new(problem: &Problem, bundle: &Bundle, edition: &str) -> Option<String> {
    (edition < "2021" && bundle.text.contains(&format!("\nmod {LIBRARY} {{"))).then(|| {
        format!(
            "{} has only edition {edition}, and the library needs 2021: much of it does not \
             build there, so use std alone",
            problem.site.name
        )
    })
}

/// A line for a compile error that the edition may have caused.
pub fn edition_note(problem: &Problem, bundle: &Bundle, edition: &str) -> Option<String> {
    let own = &problem.package().edition;
    let judge = problem.site.name;
    let differs =
        || (edition != own).then(|| format!("{judge} compiles edition {edition}, not {own}"));
    library_too_new(problem, bundle, edition).or_else(differs)
}

/// The things in the paste that work here and not on the judge: those of which its words are only
/// a sign, and those that are sure.
pub fn misfits(site: &Site, source: &str) -> (Vec<String>, Vec<String>) {
    let lines = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code: String = lines.flat_map(str::split_whitespace).collect();
    let first_of = |signs: &[&'static str]| signs.iter().copied().find(|sign| code.contains(sign));
    let (mut signs, mut sure) = (Vec::new(), Vec::new());
    let asks_system = first_of(&["(unix", "(windows", "target_os", "target_family"]).is_some();
    let unix_only = ["os::unix", "os::fd", "os::linux", "os::{", "fnmmap(", "\"/dev/", "\"/proc/"];
    if let Some(sign) = first_of(&unix_only).filter(|_| site.has(Quirk::Windows) && !asks_system) {
        let list = if unix_only[..3].contains(&sign) { &mut sure } else { &mut signs };
        let sign = sign.trim_start_matches("fn").trim_matches(['"', '(', '{', ':'].as_slice());
        list.push(format!(
            "{} runs on Windows, and the paste uses `{sign}`, which is for Unix",
            site.name
        ));
    }
    let spawns = code.contains("thread") && first_of(&["spawn(", "spawn_scoped("]).is_some();
    if site.has(Quirk::NoThreads) && spawns {
        signs.push(format!(
            "{} lets no thread start, and the paste starts one; its stack is unlimited without",
            site.name
        ));
    }
    (signs, sure)
}
