//! Telling an outside crate, which a paste cannot have, from a name that is merely unseen.

use super::index::{NodeId, UNSEEN};
use super::{liveness::Flood, std_names};
use crate::bundle::syntax::{walk, ItemKind, Token, Trees};

impl Flood<'_, '_> {
    /// `name` starts a path in the node `place` and means nothing there. It is an outside crate,
    /// unless the body declares it or it may come from somewhere unseen.
    pub fn refuse_outside_crate(&mut self, name: &Token, place: NodeId) {
        let (index, text) = (&self.index, name.name());
        let (node, site) = (&index.nodes[place], index.site_of(place));
        let is_extern = node.item.kind == ItemKind::ExternCrate;
        if self.error.is_some()
            || node.may_be_off
            || !text.starts_with(|first: char| first.is_ascii_lowercase())
            || std_names::is_primitive(text)
            || std_names::is_tool(text)
        {
            return;
        }
        let owner = if index.kind(node.scope) == ItemKind::Module {
            place
        } else {
            index.nodes[node.scope].parent
        };
        let mut is_explained = false;
        walk(index.nodes[owner].item.trees, &mut |trees, at| {
            let is_declared = trees.text(at) == text
                && trees.text(at + 1) != "::"
                && !matches!(trees.text_before(at, 1), "::" | "." | "use");
            is_explained |= is_declared || trees.text(at) == "cfg";
        });
        let hides_names = |id: NodeId| {
            index.nodes[id]
                .import
                .as_ref()
                .map_or(true, |import| import.name == "*" && !index.nodes[id].targets.is_empty())
        };
        is_explained |= !index.look_up(UNSEEN, site, hides_names).trail.is_empty();
        if is_extern || !is_explained {
            self.error = Some(name.error(&format!(
                "`{text}` is an outside crate or a missing \
                 module; a paste can use only std and this package's library"
            )));
        }
    }
}
