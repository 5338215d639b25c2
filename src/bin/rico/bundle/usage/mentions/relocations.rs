//! The places that would mean something else once the libraries move into the solution's file.

use super::{Scan, Within};
use crate::bundle::syntax::{Path, Token, Tree, Trees};
use crate::bundle::usage::outline::{NodeId, SOLUTION};
use crate::bundle::usage::resolver::{Definition, Resolution};
use crate::bundle::usage::std_names;

/// A path that starts with the name of a library.
pub struct LibraryPath<'a> {
    pub path: Path<'a, 'a>,
    pub library: NodeId,
    /// Whether it is written in the solution's root, where the library's module will be.
    pub is_in_root: bool,
}

/// What has to change once the libraries are modules of the solution.
#[derive(Default)]
pub struct Relocations<'a> {
    pub library_paths: Vec<LibraryPath<'a>>,
    /// Each `extern crate` of a library inside a body, from its first word.
    pub inner_extern_crates: Vec<(&'a [Tree<'a>], NodeId)>,
    /// A library's calls of a std macro that the solution redefines.
    pub shadowed_std_calls: Vec<&'a Token<'a>>,
    /// A macro of the solution's would capture calls in a library that came after it.
    pub libraries_must_lead: bool,
}

impl Relocations<'_> {
    pub fn append(&mut self, other: Self) {
        self.library_paths.extend(other.library_paths);
        self.inner_extern_crates.extend(other.inner_extern_crates);
        self.shadowed_std_calls.extend(other.shadowed_std_calls);
        self.libraries_must_lead |= other.libraries_must_lead;
    }
}

impl<'a> Scan<'_, 'a> {
    pub(super) fn inner_extern_crate(&mut self, trees: &'a [Tree<'a>]) {
        let krate = self.names.outline[self.site.scope].krate;
        if let Some(Definition::Node(library)) = self.names.other_crate(trees.text(2), krate) {
            self.found.relocations.inner_extern_crates.push((trees, library));
            self.found.nodes.push(library);
            self.found.needs_names = true;
        }
    }

    pub(super) fn note_library(&mut self, path: &Path<'a, 'a>, resolution: &Resolution) {
        if let Some(library) = resolution.start_library {
            let is_in_root = self.names.outline.module_of(self.site.scope) == SOLUTION;
            self.found.relocations.library_paths.push(LibraryPath {
                path: path.clone(),
                library,
                is_in_root,
            });
        }
    }

    /// The libraries follow the solution, so the solution's macros would be in their textual scope.
    pub(super) fn guard_against_capture(
        &mut self,
        path: &Path<'a, 'a>,
        resolution: &Resolution,
        within: Within,
    ) {
        let Some(name) = path.sole_name() else { return };
        if !self.is_in_library()
            || !self.names.solution_leaves_macro(name)
            || !self.names.textual_macros(name, self.site.node).is_empty()
        {
            return;
        }
        let is_printed_here =
            !within.is_macro() && !self.names.outline[self.site.node].is_generated;
        if is_printed_here && std_names::is_macro(name) && resolution.definitions.is_empty() {
            self.found.relocations.shadowed_std_calls.push(path.segments[0]);
        } else {
            self.found.relocations.libraries_must_lead = true;
        }
    }
}
