//! What a judge asks of a paste, apart from compiling.

use super::{error::BuildError, toolchain::Toolchain};
use crate::problem::{sites::Site, Problem};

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
    const FIRST_WITH_2024: u32 = 85;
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

/// A warning, if the judge does not offer the package's edition.
pub fn edition_mismatch(problem: &Problem) -> Option<String> {
    let own = &problem.package().edition;
    let judges = problem.site.edition_for(own);
    (own != judges).then(|| {
        format!(
            "the package is in edition {own}, but {} compiles edition {judges}; \
             editions are not translated",
            problem.site.name
        )
    })
}
