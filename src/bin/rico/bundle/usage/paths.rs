//! What a path in live code keeps alive, and the macros that it calls.

use super::index::{NodeId, LIBRARY};
use super::resolve::{Found, Site, Target};
use super::scan::Within;
use super::{liveness::Flood, std_names};
use crate::bundle::syntax::{ItemKind, Path, Tree, Trees};

impl<'a> Flood<'_, 'a> {
    /// Returns how many trees it took.
    pub fn scan_path(
        &mut self,
        trees: &'a [Tree<'a>],
        at: usize,
        site: Site,
        within: Within,
    ) -> usize {
        let rest = &trees[at..];
        let Some(path) = Path::starting(rest) else { return 1 };
        let (is_call, in_macro) = (path.is_macro_call(rest), within.definition || within.arguments);
        // After `<T>` or `$t`, a leading `::` goes on with a path.
        let may_continue = rest.text(0) == "::";
        let starts_with_member =
            may_continue || within.arguments || trees.text_before(at, 1) == "const";
        if starts_with_member {
            self.mention_member(path.segments[0].name(), site);
        }
        let found = if is_call || in_macro {
            self.index.resolve_macro(&path, site)
        } else {
            self.index.resolve(&path, site)
        };
        let is_plain = !(in_macro || within.local_alias || may_continue || self.goes_by_names);
        for (pair, prefix) in path.segments.windows(2).zip(&found.prefixes) {
            match self.owners(pair[0].name(), prefix).filter(|_| is_plain) {
                Some(owners) => self.mention_member_of(&owners, pair[1].name(), site),
                None => self.mention_member(pair[1].name(), site),
            }
        }
        let mut reached: Vec<NodeId> = found.nodes().collect();
        let follows_variable = may_continue
            && within.definition
            && !found.has_start
            && trees.text_before(at, 1) != ">";
        if self.goes_by_names || follows_variable {
            reached.extend(
                path.segments.iter().flat_map(|segment| self.mention_anywhere(segment.name())),
            );
        }
        // A variable may share a module's name.
        let is_only_module = path.sole_name().is_some()
            && found.targets.iter().all(|target| {
                target.node().is_some_and(|id| self.index.kind(id) == ItemKind::Module)
            });
        if !is_only_module
            || (in_macro
                && !matches!(trees.text_before(at, 1), "let" | "mut")
                && rest.text(1) != ":")
        {
            self.mark_found(&found);
            if path.sole_name().is_none() || rest.text(1) == "::" {
                self.note_path(&path, &found, site);
            }
        }
        if !found.has_start
            && path.segments.len() > 1
            && !in_macro
            && trees.text_before(at, 1) != ">"
        {
            self.refuse_outside_crate(path.segments[0], site.place);
        }
        let is_own_macro = (is_call || in_macro) && self.expand_macros(reached, site);
        if !is_call {
            return path.length();
        }
        self.guard_against_capture(&path, &found, site, within);
        if matches!(path.last_name(), "write" | "writeln") {
            self.mention_member("write_fmt", site);
        }
        let arguments = within.arguments || is_own_macro || !std_names::is_macro(path.last_name());
        self.scan(rest.inside(path.length() + 1), site, Within { arguments, call: true, ..within });
        path.length() + 2
    }

    /// The types that a path's prefix, which ends in `name`, may be; `None` if that cannot be told.
    fn owners(&self, name: &str, prefix: &[Target]) -> Option<Vec<NodeId>> {
        let nodes: Vec<NodeId> = prefix.iter().filter_map(Target::node).collect();
        let is_itself = |&id: &NodeId| {
            matches!(
                self.index.kind(id),
                ItemKind::Struct | ItemKind::Enum | ItemKind::Trait | ItemKind::Module
            )
        };
        (nodes.iter().all(is_itself) && (!prefix.is_empty() || std_names::is_type(name)))
            .then_some(nodes)
    }

    /// Queues the macros among `nodes` for a scan at `site`, and says whether there were any.
    pub fn expand_macros(&mut self, mut nodes: Vec<NodeId>, site: Site) -> bool {
        let index = &self.index;
        nodes.retain(|id| {
            index.kind(*id) == ItemKind::MacroRules
                || index.made.get(id).is_some_and(|made| made.has_macro)
        });
        for &id in &nodes {
            let site = Site { home: self.index.nodes[id].krate, ..site };
            if self.seen_macros.insert((id, site)) {
                self.pending_macros.push((id, site));
            }
        }
        !nodes.is_empty()
    }

    /// The library follows the solution, so the solution's macros would be in its textual scope.
    fn guard_against_capture(
        &mut self,
        path: &Path<'a, 'a>,
        found: &Found,
        site: Site,
        within: Within,
    ) {
        let Some(name) = path.sole_name().filter(|_| self.index.nodes[site.scope].krate == LIBRARY)
        else {
            return;
        };
        if self.index.solution_leaves_macro(name)
            && self.index.textual_macros(name, site.place).is_empty()
        {
            if std_names::is_macro(name)
                && !within.definition
                && !within.arguments
                && found.targets.is_empty()
            {
                self.usage.shadowed_std_calls.push(path.segments[0]);
            } else {
                self.usage.library_must_lead = true;
            }
        }
    }
}
