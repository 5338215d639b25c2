//! The bundler: a solution, then the parts of its library that it uses, as one file.
//!
//! `syntax` reads the source, `expand` makes one tree of each crate, `usage` finds what is live, and
//! `output` prunes, mends the paths and prints. `catalogue` spares them the files that do not matter.

mod build_scripts;
mod catalogue;
mod crate_names;
mod expand;
mod krate;
mod load;
mod output;
mod proc_macros;
mod sources;
mod syntax;
mod tables;
#[cfg(test)]
mod tests;
mod usage;

pub use krate::{Crate, Dependencies, Dependency, Resolved, Use};
pub use output::Layout;
pub use output::LIBRARY_HEADING;
pub use usage::Link;

use crate::base::{Diagnostic, Place};
use catalogue::Catalogue;
use load::Loaded;
use output::SourceMap;
use sources::{Arena, Sources};
use std::path::{Path, PathBuf};
use usage::{Names, Usage};

#[derive(Debug)]
pub struct Bundle {
    pub text: String,
    /// Every file that was read, the solution's first.
    pub files: Vec<PathBuf>,
    /// The newest edition among the inlined dependencies; empty if there are none.
    pub edition: String,
    /// The judge's own crates that it may import.
    pub imports: Vec<Use>,
    /// The solution's file, as the user knows it.
    name: String,
    /// `None` if the text is that file, unchanged.
    map: Option<SourceMap>,
}

impl Bundle {
    /// The place in the user's own files for a place in the text. Column 0 stands for the line.
    pub fn origin(&self, line: usize, column: usize) -> Option<Place> {
        let Some(map) = &self.map else {
            return Some(Place { file: self.name.clone(), line, column: Some(column) });
        };
        let start: usize =
            self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        let text = self.text[start..].lines().next()?;
        let within = match column.checked_sub(1) {
            Some(column) => text.char_indices().nth(column).map_or(text.len(), |(at, _)| at),
            None => text.len() - text.trim_start().len(),
        };
        map.origin(start + within)
    }
}

/// Bundles the program whose root file is `path`. The `provided` crates are left as imports.
pub fn bundle(
    krate: &Crate,
    path: &Path,
    layout: Layout,
    provided: &[String],
) -> Result<Bundle, Diagnostic> {
    let mut files = Vec::new();
    let bundle = analyse(krate, path, provided, &mut files, |loaded, names, usage| {
        let (text, map) = if loaded.needed_cargo
            || usage.drops_import
            || !usage.live_libraries(names.outline).is_empty()
        {
            build_scripts::refuse_if_needed(names, usage)?;
            let (text, map) = output::write(names, usage, layout)?;
            (text, Some(map))
        } else {
            (loaded.written.clone(), None)
        };
        let origins = loaded.crates.iter().flat_map(|tree| &tree.origin);
        let edition = origins.map(|origin| origin.dependency.edition.clone()).max();
        Ok(Bundle {
            text,
            edition: edition.unwrap_or_default(),
            name: loaded.crates[usage::SOLUTION].root.close.file.name.clone(),
            files: Vec::new(),
            imports: loaded.imports.clone(),
            map,
        })
    })?;
    Ok(Bundle { files, ..bundle })
}

/// For each item called `name` in the program's paste, the chain that leads to it.
pub fn why(
    krate: &Crate,
    path: &Path,
    name: &str,
    provided: &[String],
) -> Result<Vec<Vec<Link>>, Diagnostic> {
    analyse(krate, path, provided, &mut Vec::new(), |_, names, usage| {
        Ok(usage::chains(names, usage, name))
    })
}

/// The files that the program is made from, or would be if they were there, up to the first error.
pub fn files_of(krate: &Crate, path: &Path, provided: &[String]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let _ = analyse(krate, path, provided, &mut files, |_, _, _| Ok(()));
    files
}

/// Reads the program and finds what is live, again and again while that needs a file that was not read.
/// `files` is left with those that were wanted, even after an error.
fn analyse<T: Send>(
    krate: &Crate,
    path: &Path,
    provided: &[String],
    files: &mut Vec<PathBuf>,
    finish: impl Fn(&Loaded, &Names, &Usage) -> Result<T, Diagnostic> + Sync,
) -> Result<T, Diagnostic> {
    on_large_stack(|| {
        let mut catalogue = Catalogue::default();
        loop {
            let arena = Arena::default();
            let mut sources = Sources::new(&arena, &krate.root);
            let loaded = load::load(&mut sources, krate, path, provided, &mut catalogue);
            *files = sources.files_wanted;
            let attempt = loaded.and_then(|loaded| {
                usage::analyse(&loaded.crates, |names, usage| {
                    let is_whole = !catalogue.note_live_stubs(names.outline, usage);
                    Ok(is_whole.then(|| finish(&loaded, names, usage)))
                })
            });
            match attempt {
                Ok(Some(result)) => return result,
                Err(fault) if !catalogue.read_all() => return Err(fault),
                Ok(None) | Err(_) => {}
            }
        }
    })
}

/// Recursion follows the source's nesting and its chains of globs. Untouched stack costs nothing.
fn on_large_stack<T: Send>(
    work: impl FnOnce() -> Result<T, Diagnostic> + Send,
) -> Result<T, Diagnostic> {
    let worker = std::thread::Builder::new().stack_size(256 << 20);
    std::thread::scope(|scope| {
        let worker = worker
            .spawn_scoped(scope, work)
            .map_err(|error| format!("cannot start a thread: {error}"))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
