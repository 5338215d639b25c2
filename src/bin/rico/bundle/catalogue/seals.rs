//! The modules at a library's top that cannot matter to a program at all, and so need no stubs.
//!
//! Such a module is sealed: no open module imports from it, and each of its impls needs a type or trait
//! that only sealed modules have. It stands as an empty module, which a path into it would make live.

use super::File;
use crate::bundle::syntax::{walk, Tree, Trees};
use crate::bundle::tables::HashSet;

/// For each of the files, whether it is in a sealed module. One that `is_read` is not.
pub(super) fn sealed_files(files: &[File], is_read: &[bool], users: &[&[Tree]]) -> Vec<bool> {
    let mut named = HashSet::default();
    for trees in users {
        walk(trees, &mut |trees, at| named.extend(trees.word(at).map(|word| word.name())));
    }
    let mut types = HashSet::default();
    // The names that may mean a type which is not sealed.
    let mut in_sight = HashSet::default();
    for file in files {
        types.extend(file.survey.reach.types.split_terminator(' '));
        in_sight.extend(file.survey.reach.borrowed.split_terminator(' '));
    }
    let mut is_sealed = vec![true; files.len()];
    loop {
        let may_matter = |&at: &usize| {
            let file = &files[at];
            let may_be_live = |name: &str| match name.strip_suffix('!') {
                Some(exported) => named.contains(exported),
                None => in_sight.contains(name) || !types.contains(name),
            };
            let mut anchors = file.survey.reach.anchors.lines();
            is_read[at]
                || file.has_unlisted_module
                || (file.top == at && named.contains(file.module.as_str()))
                || anchors.any(|line| line.split_terminator(' ').all(may_be_live))
        };
        let Some(at) = (0..files.len()).filter(|&at| is_sealed[at]).find(may_matter) else {
            return is_sealed;
        };
        for member in (0..files.len()).filter(|&member| files[member].top == files[at].top) {
            let reach = &files[member].survey.reach;
            let imports = if is_read[member] { &reach.imports } else { &reach.stub_imports };
            is_sealed[member] = false;
            named.extend(imports.split_terminator(' '));
            in_sight.extend(reach.types.split_terminator(' '));
        }
    }
}
