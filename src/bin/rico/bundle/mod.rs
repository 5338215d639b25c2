//! The bundler: a solution, then the parts of its library that it uses, as one file.
//!
//! `syntax` reads the source, `expand` makes one tree of each crate, `usage` finds what is live, and
//! `output` prunes, mends the paths and prints.

mod expand;
mod output;
mod sources;
mod syntax;
#[cfg(test)]
mod tests;
mod usage;

use output::SourceMap;
use sources::{Shelf, Sources};
use std::path::{Path, PathBuf};
use syntax::{walk, Group, Trees};

/// What the bundler needs to know of a package.
#[derive(Debug, Default)]
pub struct Crate {
    pub root: PathBuf,
    /// The library's root file, if there is one.
    pub library: Option<PathBuf>,
    pub library_name: String,
    /// The features that are on by default.
    pub features: Vec<String>,
    /// What cargo would give `env!`.
    pub variables: Vec<(String, String)>,
}

impl Crate {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }
}

#[derive(Debug)]
pub struct Bundle {
    pub text: String,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
    /// The solution's file, as the user knows it.
    name: String,
    /// `None` if the text is that file, unchanged.
    map: Option<SourceMap>,
}

impl Bundle {
    /// The user's own file, line and column for a place in the text. Column 0 stands for the line.
    pub fn origin(&self, line: usize, column: usize) -> Option<(&str, usize, usize)> {
        let Some(map) = &self.map else { return Some((&self.name, line, column)) };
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

/// Bundles the program whose root file is `path`. An error names its file, line and cause.
pub fn bundle(krate: &Crate, path: &Path, minify: bool) -> Result<Bundle, String> {
    // Recursion follows the source's nesting and its chains of globs; untouched stack costs nothing.
    let worker = std::thread::Builder::new().stack_size(256 << 20);
    std::thread::scope(|scope| {
        let worker = worker
            .spawn_scoped(scope, || build(krate, path, minify))
            .map_err(|error| format!("cannot start a thread: {error}"))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn build(krate: &Crate, path: &Path, minify: bool) -> Result<Bundle, String> {
    let shelf = Shelf::default();
    let mut sources = Sources::new(&shelf, &krate.root);
    let (name, written) = (sources.name_of(path), sources.read_text(path)?);
    let solution = expand::expand(&mut sources, krate, path, &written, false)?;

    // A solution that never names the library does not suffer from a fault in it.
    let mut names_library = false;
    walk(&solution.root.trees, &mut |trees, at| {
        names_library |= trees.word(at).is_some_and(|word| word.name() == krate.library_name)
    });
    let (library, library_name) = match krate.library.as_ref().filter(|_| names_library) {
        Some(path) => {
            let text = sources.read_text(path)?;
            (
                expand::expand(&mut sources, krate, path, &text, true)?.root,
                krate.library_name.as_str(),
            )
        }
        None => {
            (Group { trees: Vec::new(), open: solution.root.open, close: solution.root.open }, "")
        }
    };

    let mut index = usage::Index::new(&solution.root.trees, &library.trees, library_name);
    let usage = usage::analyse(&mut index)?;
    if !solution.needed_cargo && !usage.is_live(usage::LIBRARY) {
        return Ok(Bundle { text: written, files: sources.files_read, name, map: None });
    }
    let (text, map) = output::write(&solution.root, &library, &index, &usage, minify)?;
    Ok(Bundle { text, files: sources.files_read, name, map: Some(map) })
}
