//! What a judge asks of a paste, apart from compiling.

use super::BuildError;
use crate::problem::{sites::Site, Problem};

pub fn check_size(site: &Site, source: &str) -> Result<(), BuildError> {
    let (size, unit) = if site.counts_characters {
        (source.chars().count(), "characters")
    } else {
        (source.len(), "bytes")
    };
    if size > site.source_limit {
        let hint = "`rico bundle --minify` shrinks the library's part";
        return Err(BuildError::Source(format!(
            "the paste is {size} {unit}, over {}'s size limit of {}; {hint}",
            site.name, site.source_limit
        )));
    }
    Ok(())
}

/// A warning, if the package's edition is not the judge's.
pub fn edition_mismatch(problem: &Problem) -> Option<String> {
    let (own, site) = (&problem.package.edition, problem.site);
    (own != site.edition).then(|| {
        format!(
            "the package is in edition {own}, but {} compiles \
             edition {}; editions are not translated",
            site.name, site.edition
        )
    })
}
