//! What a path needs, in an import, a macro call or anywhere else.

use super::{Precision, Scan, Within};
use crate::bundle::syntax::{ItemKind, Path, Tree, Trees, UseTree};
use crate::bundle::usage::outline::NodeId;
use crate::bundle::usage::resolver::{Definition, Resolution, UseSite};
use crate::bundle::usage::rules::Access;
use crate::bundle::usage::{outside, std_names};

impl<'a> Scan<'_, 'a> {
    pub(super) fn import(&mut self, path: &Path<'a, 'a>) {
        let resolution = self.names.resolve_import(self.site.node);
        self.keep(&resolution);
        self.note_library(path, &resolution);
        // Rust 1.70 finds a library's `use name;` ambiguous below the solution's macro of that name.
        if self.is_in_library()
            && path.sole_name().is_some_and(|name| self.names.solution_leaves_macro(name))
        {
            self.found.relocations.libraries_must_lead = true;
        }
        if !resolution.has_start {
            self.refuse_outside_crate(path);
        }
    }

    pub(super) fn expanded_call(&mut self, trees: &'a [Tree<'a>]) {
        let Some(path) = Path::starting(trees) else { return };
        let resolution = self.names.resolve_macro(&path, self.site);
        self.keep(&resolution);
        self.found.expanded_macros.extend(resolution.nodes().filter(|&id| self.names.is_macro(id)));
        self.guard_against_capture(
            &path,
            &resolution,
            Within { macro_rules: true, ..Within::default() },
        );
    }

    /// A body's imports have a scope already. A macro's have none, so only plain ones are followed.
    /// Returns how many trees it took.
    pub(super) fn use_declaration(&mut self, trees: &'a [Tree<'a>], within: Within) -> usize {
        let Some(tree) = UseTree::of(trees) else {
            self.found.needs_names = true;
            return 1;
        };
        if within.is_macro() {
            for import in tree.imports() {
                let resolution = self.names.resolve_macro(&import.path, self.site);
                self.keep(&resolution);
                self.note_library(&import.path, &resolution);
                self.call_macros(resolution.nodes().collect());
                let opens_module =
                    resolution.nodes().any(|id| self.names.outline.kind(id) == ItemKind::Module);
                self.found.needs_names |= opens_module || resolution.definitions.is_empty();
                if self.precision == Precision::ByName {
                    self.keep_namesakes(&import.path);
                }
            }
        }
        trees.index_of(";").unwrap_or(1)
    }

    /// Returns how many trees it took.
    pub(super) fn path(&mut self, trees: &'a [Tree<'a>], at: usize, within: Within) -> usize {
        let rest = &trees[at..];
        let Some(path) = Path::starting(rest) else { return 1 };
        let before = trees.text_before(at, 1);
        let is_call = path.is_macro_call(rest);
        let may_be_macro = is_call || within.is_macro();
        let resolution = if may_be_macro {
            self.names.resolve_macro(&path, self.site)
        } else {
            self.names.resolve(&path, self.site)
        };

        // After `<T>` or `$t`, a leading `::` goes on with a path.
        let may_continue = rest.text(0) == "::";
        if may_continue || within.own_call || before == "const" {
            self.member(path.segments[0].name(), vec![Access::Unknown]);
        }
        let has_known_owners = !(within.is_macro()
            || within.has_local_alias
            || may_continue
            || self.precision == Precision::ByName);
        for (pair, prefix) in path.segments.windows(2).zip(&resolution.prefixes) {
            let owners = if has_known_owners { self.owners(pair[0].name(), prefix) } else { None };
            let ways = match owners {
                Some(owners) => owners.into_iter().map(Access::Type).collect(),
                None => vec![Access::Unknown],
            };
            self.member(pair[1].name(), ways);
        }

        let mut reached: Vec<NodeId> = resolution.nodes().collect();
        let is_unresolved = !resolution.has_start && before != ">";
        let follows_variable = may_continue && within.macro_rules && is_unresolved;
        if self.precision == Precision::ByName || follows_variable {
            reached.extend(self.keep_namesakes(&path));
        }
        let may_be_passed =
            within.is_macro() && !matches!(before, "let" | "mut") && rest.text(1) != ":";
        if may_be_passed
            || is_call
            || within.attribute
            || !self.is_variable_or_module(&path, &resolution)
        {
            self.keep(&resolution);
            if path.sole_name().is_none() || rest.text(1) == "::" {
                self.note_library(&path, &resolution);
            }
        }
        if is_unresolved && path.segments.len() > 1 && !within.is_macro() {
            self.refuse_outside_crate(&path);
        }

        let is_own_macro = may_be_macro && self.call_macros(reached);
        if !is_call {
            return path.length();
        }
        self.guard_against_capture(&path, &resolution, within);
        if matches!(path.last_name(), "write" | "writeln") {
            self.member("write_fmt", vec![Access::Unknown]);
        }
        let own_call = within.own_call || is_own_macro || !std_names::is_macro(path.last_name());
        self.trees(rest.inside(path.length() + 1), Within { own_call, any_call: true, ..within });
        path.length() + 2
    }

    /// A lone name that means no item but a module is a variable, since a module is no value or type.
    fn is_variable_or_module(&self, path: &Path, resolution: &Resolution) -> bool {
        let is_module = |definition: &Definition| {
            definition.node().is_some_and(|id| self.names.outline.kind(id) == ItemKind::Module)
        };
        path.sole_name().is_some() && resolution.definitions.iter().all(is_module)
    }

    /// The types that a path's prefix, which ends in `name`, may be; `None` if that cannot be told.
    fn owners(&self, name: &str, prefix: &[Definition]) -> Option<Vec<NodeId>> {
        let nodes: Vec<NodeId> = prefix.iter().filter_map(Definition::node).collect();
        let is_itself = |&id: &NodeId| {
            matches!(
                self.names.outline.kind(id),
                ItemKind::Struct | ItemKind::Enum | ItemKind::Trait | ItemKind::Module
            )
        };
        let is_known =
            nodes.iter().all(is_itself) && (!prefix.is_empty() || std_names::is_type(name));
        is_known.then_some(nodes)
    }

    /// Keeps whatever has the name of one of the path's segments, in any module in sight, and returns it.
    fn keep_namesakes(&mut self, path: &Path) -> Vec<NodeId> {
        let outline = self.names.outline;
        let seen = self.crates_in_sight();
        let mut namesakes = Vec::new();
        for segment in &path.segments {
            namesakes.extend(self.names.bound_anywhere(segment.name()));
        }
        namesakes.retain(|&id| seen.contains(&outline[id].krate));
        self.found.nodes.extend(&namesakes);
        namesakes
    }

    /// The crate of this code, that of the macro that it is from, and all that those depend on.
    fn crates_in_sight(&self) -> Vec<NodeId> {
        let outline = self.names.outline;
        let mut seen = Vec::new();
        let mut pending = vec![outline[self.site.scope].krate, self.site.home];
        while let Some(krate) = pending.pop() {
            if !seen.contains(&krate) {
                seen.push(krate);
                pending.extend(outline.crates[krate].dependencies.iter().map(|&(_, used)| used));
            }
        }
        seen
    }

    /// Notes a call of each macro among `nodes`, and says whether there was any.
    fn call_macros(&mut self, mut nodes: Vec<NodeId>) -> bool {
        nodes.retain(|&id| self.names.is_macro(id));
        for &id in &nodes {
            self.found
                .macro_calls
                .push((id, UseSite { home: self.names.outline[id].krate, ..self.site }));
        }
        !nodes.is_empty()
    }

    fn refuse_outside_crate(&mut self, path: &Path) {
        if self.found.error.is_none() {
            self.found.error = outside::refuse(self.names, path.segments[0], self.site.node);
        }
    }
}
