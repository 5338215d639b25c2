//! Two tables of names: what each scope binds, and where each `macro_rules!` can be called.

use super::outline::{NodeId, Outline};
use crate::bundle::syntax::ItemKind;
use crate::bundle::tables::HashMap;

/// Bound to whatever may bring in names or methods unseen: `use std::io::*`, `use std::io::Write`.
pub const UNSEEN: &str = "*";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Binding {
    pub scope: NodeId,
    pub node: NodeId,
}

/// The bindings of each name, sorted.
#[derive(Default)]
pub struct Bindings<'a>(HashMap<&'a str, Vec<Binding>>);

impl<'a> Bindings<'a> {
    pub fn bind(&mut self, name: &'a str, scope: NodeId, node: NodeId) {
        let bindings = self.0.entry(name).or_default();
        let binding = Binding { scope, node };
        if let Err(place) = bindings.binary_search(&binding) {
            bindings.insert(place, binding);
        }
    }

    pub fn of(&self, name: &str) -> &[Binding] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }
}

/// The nodes that `scope` binds, from the bindings of one name.
pub fn within(bindings: &[Binding], scope: NodeId) -> impl Iterator<Item = NodeId> + '_ {
    let start = bindings.partition_point(|binding| binding.scope < scope);
    bindings[start..]
        .iter()
        .take_while(move |binding| binding.scope == scope)
        .map(|binding| binding.node)
}

/// A macro is in scope for the nodes after its own, up to `end`.
struct MacroScope {
    node: NodeId,
    end: NodeId,
}

/// The macros that are in scope by their place in the text, with no import.
#[derive(Default)]
pub struct TextualMacros<'a>(HashMap<&'a str, Vec<MacroScope>>);

impl<'a> TextualMacros<'a> {
    /// `node` is a `macro_rules!`, or a call that may make one.
    pub fn define(&mut self, outline: &Outline, name: &'a str, node: NodeId) {
        let mut module = outline[node].scope;
        while !outline.is_root(module) && outline[module].item.attribute("macro_use").is_some() {
            module = outline[module].scope;
        }
        let scopes = self.0.entry(name).or_default();
        let place = scopes.partition_point(|earlier| earlier.node < node);
        scopes.insert(place, MacroScope { node, end: outline[module].end });
    }

    /// The definitions that `name!` may mean in the node `place`.
    pub fn visible(&self, outline: &Outline, name: &str, place: NodeId) -> Vec<NodeId> {
        let scopes = self.0.get(name).map_or(&[][..], Vec::as_slice);
        let earlier = &scopes[..scopes.partition_point(|scope| scope.node <= place)];
        let mut visible = Vec::new();
        for scope in earlier.iter().rev().filter(|scope| place < scope.end) {
            visible.push(scope.node);
            let hides_the_rest =
                outline.kind(scope.node) == ItemKind::MacroRules && !outline[scope.node].may_be_off;
            if hides_the_rest {
                break;
            }
        }
        visible
    }

    /// How many `macro_rules!` have this name, in all the crates.
    pub fn count(&self, outline: &Outline, name: &str) -> usize {
        self.0
            .get(name)
            .into_iter()
            .flatten()
            .filter(|scope| outline.kind(scope.node) == ItemKind::MacroRules)
            .count()
    }
}
