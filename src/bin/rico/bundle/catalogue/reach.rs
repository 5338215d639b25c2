//! How a file is tied to the rest of its library, which tells whether its module can be sealed.

use super::stub;
use crate::bundle::syntax::{
    items, outermost_path, walk, ImplHeader, Import, Item, ItemKind, Tree, Trees, UseTree,
};
use crate::bundle::usage::std_names;

/// Each list has a space after each word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reach {
    /// The words of its imports, what follows each `crate::`, and the macros that it calls.
    pub imports: String,
    /// The same for its stub.
    pub stub_imports: String,
    /// The names of its types and traits.
    pub types: String,
    /// The names that it gives to types which may be anyone's, by an alias or an import.
    pub borrowed: String,
    /// A line for each item that may act with no path to it, with the library's names that it needs.
    /// An exported macro needs its own, which is written `name!`.
    pub anchors: String,
}

impl Reach {
    /// `outline` is the file's stub, or the file itself if it has none.
    pub fn of(file: &[Tree], outline: &[Tree]) -> Self {
        let (imports, stub_imports) = (imports_in(file), imports_in(outline));
        let mut reach = Reach { imports, stub_imports, ..Reach::default() };
        walk(file, &mut |trees, at| {
            let name = trees.word(at + 1).map_or("", |name| name.name());
            match trees.text(at) {
                "struct" | "enum" | "trait" => reach.types += &format!("{name} "),
                "type" => reach.borrowed += &format!("{name} "),
                "use" => {
                    let imports = UseTree::imports_of(&trees[at..]).into_iter().filter(borrows);
                    reach.borrowed.extend(imports.map(|import| format!("{} ", import.name)));
                }
                _ => {}
            }
        });
        let declarations = items(outline).filter(|item| item.kind == ItemKind::Use);
        let imports: Vec<_> = declarations.flat_map(|it| UseTree::imports_of(it.rest)).collect();
        for item in items(outline).filter(|&item| !stub::is_for_tests(item)) {
            if item.kind == ItemKind::Impl && !stub::acts_unnamed(item) {
                reach.anchors += &anchors(item, &imports);
            } else if let (Some(name), Some(_)) = (item.name(), item.attribute("macro_export")) {
                reach.anchors += &format!("{}! \n", name.name());
            } else if !waits_for_path(item) {
                reach.anchors.push('\n');
            }
        }
        reach
    }
}

fn imports_in(code: &[Tree]) -> String {
    let mut words = Vec::new();
    walk(code, &mut |trees, at| match (trees.text(at), trees.text(at + 1)) {
        ("use", _) => {
            let paths = UseTree::imports_of(&trees[at..]).into_iter().map(|import| import.path);
            words.extend(paths.flat_map(|path| path.segments).map(|segment| segment.name()));
        }
        ("crate", "::") => words.push(trees.text(at + 2)),
        (called, "!") => words.push(called),
        _ => {}
    });
    words.sort_unstable();
    words.dedup();
    words.iter().flat_map(|word| [word, " "]).collect()
}

fn borrows(import: &Import) -> bool {
    import.name != import.path.last_name() || std_names::is_crate(import.path.segments[0].text)
}

fn waits_for_path(item: Item) -> bool {
    match item.kind {
        ItemKind::Module => stub::is_plain_module(item),
        ItemKind::MacroCall => item.rest.text(0) == "thread_local",
        _ => !stub::acts_unnamed(item),
    }
}

fn anchors(item: Item, imports: &[Import]) -> String {
    let header = ImplHeader::of(item.rest);
    let mut line = String::new();
    for part in [header.self_type, header.of_trait] {
        let Some(name) = outermost_path(part).and_then(|path| path.sole_name()) else { continue };
        let is_from_library = |import: &Import| {
            import.name == name && matches!(import.path.segments[0].text, "crate" | "super")
        };
        if imports.iter().any(is_from_library) && !header.parameters.contains(&name) {
            line += &format!("{name} ");
        }
    }
    line + "\n"
}
