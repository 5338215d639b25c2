//! Which traits a method call may need, and the imports that bring those into scope.

use super::bindings::UNSEEN;
use super::mentions::Precision;
use super::names::Names;
use super::outline::NodeId;
use super::resolver::UseSite;
use crate::bundle::syntax::{ItemKind, Token};
use crate::bundle::tables::HashMap;

pub struct Traits<'n, 'a> {
    names: &'n Names<'a>,
    /// For each member's name, the traits that declare it. Under `UNSEEN` are those that may declare any.
    declaring: HashMap<&'a str, Vec<NodeId>>,
    /// The imports of each node.
    importers: HashMap<NodeId, Vec<NodeId>>,
}

impl<'n, 'a> Traits<'n, 'a> {
    pub fn new(names: &'n Names<'a>) -> Self {
        let outline = names.outline;
        let mut traits =
            Traits { names, declaring: HashMap::default(), importers: HashMap::default() };
        for id in outline.ids().filter(|&id| !outline.is_in_body(id)) {
            let node = &outline[id];
            if outline.kind(node.parent) == ItemKind::Trait {
                traits
                    .declaring
                    .entry(node.item.name().map_or(UNSEEN, Token::name))
                    .or_default()
                    .push(node.parent);
            } else if names.summary(id).is_some_and(|summary| summary.has_trait) {
                traits.declaring.entry(UNSEEN).or_default().push(id);
            }
            for source in names.imported_nodes(id) {
                traits.importers.entry(source).or_default().push(id);
            }
        }
        traits
    }

    /// The traits with such a member that are in scope at `site`, and the imports that put them there.
    pub fn needed_for(&self, member: &str, site: UseSite, precision: Precision) -> Vec<NodeId> {
        let outline = self.names.outline;
        let mut needed = Vec::new();
        for &id in self.declaring.get(member).into_iter().flatten() {
            let importers = self.importers.get(&id).map_or(&[][..], Vec::as_slice);
            if precision == Precision::ByName {
                needed.extend(importers);
                needed.push(id);
            }
            let mut aliases: Vec<&str> = importers
                .iter()
                .filter_map(|&import| Some(outline[import].import.as_ref()?.name))
                .collect();
            aliases.extend(outline[id].item.name().map(Token::name));
            if let Some(summary) = self.names.summary(id) {
                aliases.extend(&summary.names);
            }
            aliases.sort_unstable();
            aliases.dedup();
            let leads_there = |binding: NodeId| {
                binding == id || self.names.imported_nodes(binding).any(|source| source == id)
            };
            for alias in aliases {
                needed.extend(self.names.look_up(alias, site, &leads_there).trail);
            }
        }
        needed
    }
}
