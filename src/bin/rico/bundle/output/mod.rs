//! From the two crates and their usage to the text of the paste.

mod edits;
mod exports;
mod print;
mod prune;
mod relocate;
mod source_map;

pub use source_map::SourceMap;

use super::syntax::{attributes, Group};
use super::usage::{Index, Usage, LIBRARY};
use edits::Edits;
use print::Printer;

pub fn write(
    solution: &Group,
    library: &Group,
    index: &Index,
    usage: &Usage,
    minify: bool,
) -> Result<(String, SourceMap), String> {
    let mut edits = Edits::default();
    if !usage.is_live(LIBRARY) {
        let mut printer = Printer::new(&edits);
        printer.file(&solution.trees, solution)?;
        return Ok(printer.finish());
    }
    relocate::refuse_two_meanings(index, usage)?;
    let module = relocate::module_name(index);
    prune::prune(index, usage, &mut edits);
    let frame = relocate::relocate(solution, library, index, usage, &module, &mut edits);
    let exports = exports::reexport_macros(index, usage, &module, &mut edits);

    let header = attributes(&solution.trees).take_while(|attribute| attribute.is_inner);
    let (header, items) =
        solution.trees.split_at(header.map(|attribute| attribute.trees.len()).sum());
    let mut printer = Printer::new(&edits);
    printer.trees(header)?;
    printer.lines(&frame.crate_attributes);
    for is_library in [usage.library_must_lead, !usage.library_must_lead] {
        if is_library {
            printer.lines(&format!(
                "\n{}#[allow({})]\nmod {module} {{\n",
                frame.extern_crates,
                frame.allowed_lints.join(", ")
            ));
            printer.library(library, minify)?;
            printer.lines(&format!("{}}}\n", exports.in_library));
        } else {
            printer.file(items, solution)?;
            printer.lines(&exports.in_solution);
        }
    }
    Ok(printer.finish())
}
