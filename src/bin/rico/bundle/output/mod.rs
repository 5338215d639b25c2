//! From the crates and their usage to the text of the paste.

mod comments;
mod edits;
mod exports;
mod print;
mod prune;
mod relocate;
mod source_map;

pub use print::Layout;
pub use source_map::SourceMap;

use super::krate::Dependency;
use super::syntax::attributes;
use super::usage::{Names, Usage, SOLUTION};
use crate::base::{text::is_invisible, Diagnostic};
use edits::Edits;
use print::Printer;
use relocate::Module;

pub const LIBRARY_HEADING: &str = "Bundled library below.";

pub fn write(
    names: &Names,
    usage: &Usage,
    layout: Layout,
) -> Result<(String, SourceMap), Diagnostic> {
    let solution = &names.outline.crates[SOLUTION].root;
    let mut edits = Edits::default();
    let mut modules = relocate::modules(names, usage);
    prune::prune(names, usage, &modules, &mut edits);
    if modules.is_empty() {
        let mut printer = Printer::new(&edits);
        printer.file(&solution.trees, solution)?;
        return Ok(printer.finish());
    }
    relocate::refuse_two_meanings(names.outline, usage)?;
    let preamble = relocate::relocate(names, usage, &modules, &mut edits);
    let macro_imports = exports::reexport_macros(names, usage, &mut modules, &mut edits);

    let header = attributes(&solution.trees).take_while(|attribute| attribute.is_inner);
    let (header, items) =
        solution.trees.split_at(header.map(|attribute| attribute.trees.len()).sum());
    let print_libraries = |printer: &mut Printer| {
        let notice = if usage.relocations.libraries_must_lead {
            "Bundled library, then the solution:"
        } else {
            LIBRARY_HEADING
        };
        printer.lines(&format!("\n// {notice}\n{}", preamble.extern_crates));
        for Module { krate, name, last_lines } in &modules {
            let library = &names.outline.crates[*krate];
            if let Some(origin) = &library.origin {
                printer.lines(&credit(origin.dependency));
            }
            printer.lines(&format!(
                "#[allow({})]\nmod {name} {{\n",
                preamble.allowed_lints.join(", ")
            ));
            printer.library(
                &library.root,
                layout,
                library.krate.pastes_tabs || names.outline.crates[SOLUTION].krate.pastes_tabs,
            )?;
            printer.lines(&format!("{last_lines}}}\n"));
        }
        Ok::<(), Diagnostic>(())
    };
    let mut printer = Printer::new(&edits);
    printer.trees(header)?;
    printer.lines(&preamble.crate_attributes);
    if usage.relocations.libraries_must_lead {
        print_libraries(&mut printer)?;
    }
    printer.file(items, solution)?;
    printer.lines(&macro_imports);
    if !usage.relocations.libraries_must_lead {
        print_libraries(&mut printer)?;
    }
    Ok(printer.finish())
}

fn credit(Dependency { name, version, licence, .. }: &Dependency) -> String {
    let licence = licence.as_deref().unwrap_or("not stated").replace(is_invisible, " ");
    format!("// {name} {version}, licence: {licence}\n")
}
