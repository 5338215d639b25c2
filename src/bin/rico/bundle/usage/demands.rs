//! For which of std's types a node needs a library trait's impl.
//!
//! A trait such as `Readable` has impls for dozens of types, and is reached through a few generic
//! methods such as `fn read<T: Readable>`, its gateways. If every call of a gateway shows its `T`,
//! as `let n: u32 = input.read();` does, the other impls are not needed. Any other use of the trait
//! or of its members demands [`ANY`] type.

use super::names::Names;
use super::outline::{NodeId, SOLUTION};
use super::shapes::{self, TypeShape, ANY};
use super::std_names;
use crate::bundle::syntax::{
    outermost_path, parameters, walk, ImplHeader, Item, ItemKind, Tree, Trees,
};
use std::collections::{HashMap, HashSet};

/// A trait, and a shape that it is needed for.
pub type Demand<'a> = (NodeId, TypeShape<'a>);

/// Where a gateway's one type parameter shows in a call.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    InResult,
    AsArgument,
    Nowhere,
}

/// What a name may mean that leads to a trait.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Trait,
    Member,
    Gateway { node: NodeId, has_arguments: bool, shown: Shown },
}

pub struct Demands<'n, 'a> {
    names: &'n Names<'a>,
    ways: HashMap<&'a str, Vec<(NodeId, Way)>>,
    /// The names that stand for structs, and for nothing else.
    structs: HashSet<&'a str>,
    has_own_operators: bool,
}

fn struct_names<'a>(names: &Names<'a>) -> HashSet<&'a str> {
    let outline = names.outline;
    let structs = outline.ids().filter(|&id| outline.kind(id) == ItemKind::Struct);
    let mut found: HashSet<_> = structs.map(|id| outline[id].item.rest.text(1)).collect();
    found.retain(|name| {
        shapes::definitions(names, name)
            .is_some_and(|items| items.iter().all(|item| item.kind == ItemKind::Struct))
    });
    found
}

/// The node whose tokens are read.
struct Reading<'a> {
    id: NodeId,
    /// Its type parameters, with those of its impl.
    parameters: Vec<&'a str>,
    /// In a macro's rules or arguments, or beside a local item, a word may mean anything.
    is_opaque: bool,
}

impl<'n, 'a> Demands<'n, 'a> {
    pub fn new(names: &'n Names<'a>) -> Self {
        let outline = names.outline;
        let structs = struct_names(names);
        let mut demands =
            Demands { names, ways: HashMap::new(), structs, has_own_operators: false };
        for id in outline
            .ids()
            .filter(|&id| outline[id].krate != SOLUTION && outline.kind(id) == ItemKind::Trait)
        {
            demands.add_way(id, id, Way::Trait);
            for &member in &outline[id].children {
                demands.add_way(member, id, Way::Member);
            }
        }
        for id in outline.ids() {
            demands.add_if_gateway(id);
        }
        for krate in outline.crates {
            walk(&krate.root.trees, &mut |trees, at| {
                demands.has_own_operators |=
                    matches!(trees.text(at), "Add" | "Sub" | "Mul" | "Div" | "Rem");
            });
        }
        demands
    }

    fn add_way(&mut self, named: NodeId, to: NodeId, way: Way) {
        if let Some(name) = self.names.outline[named].item.name() {
            self.ways.entry(name.name()).or_default().push((to, way));
        }
    }

    /// A gateway is an inherent method of the form `fn name<T: Trait>(self, ..)`.
    fn add_if_gateway(&mut self, node: NodeId) {
        let outline = self.names.outline;
        let (Item { kind, rest, .. }, parent) =
            (outline[node].item, outline[outline[node].parent].item);
        let is_inherent =
            || parent.kind == ItemKind::Impl && ImplHeader::of(parent.rest).of_trait.is_empty();
        if kind != ItemKind::Function
            || [2, 4, 6, 7].map(|at| rest.text(at)) != ["<", ":", ">", "("]
            || !is_inherent()
        {
            return;
        }
        let Some(receiver) = rest.inside(7).index_of("self") else { return };
        let (parameter, others) = (rest.text(3), rest.inside(7).tail(receiver + 2));
        let result = &rest[8..rest.len() - 1];
        let mut shown = Shown::Nowhere;
        if others.len() == 3 && others.text(2) == parameter {
            shown = Shown::AsArgument;
        } else if result.index_of(parameter).is_some()
            && result.iter().all(|tree| {
                matches!(tree.text(), "->" | "Vec" | "<" | ">") || tree.text() == parameter
            })
        {
            shown = Shown::InResult;
        }
        for (to, way) in self.ways.get(rest.text(5)).cloned().unwrap_or_default() {
            if way == Way::Trait {
                self.add_way(
                    node,
                    to,
                    Way::Gateway { node, has_arguments: !others.is_empty(), shown },
                );
            }
        }
    }

    pub fn of_node(&self, id: NodeId) -> Vec<Demand<'a>> {
        let outline = self.names.outline;
        let node = &outline[id];
        let mut found = Vec::new();
        if let Some(import) =
            node.import.as_ref().filter(|import| !matches!(import.name, "_" | "*"))
        {
            if import.name != import.path.last_name() {
                let ways = self.ways.get(import.path.last_name()).into_iter().flatten();
                found.extend(ways.map(|&(to, _)| (to, ANY)));
            }
        }
        let mut reading = Reading {
            id,
            parameters: Vec::new(),
            is_opaque: node.item.kind == ItemKind::MacroRules,
        };
        for item in [node.item, outline[node.parent].item] {
            match item.kind {
                ItemKind::Impl => reading.parameters.extend(ImplHeader::of(item.rest).parameters),
                ItemKind::Function => reading.parameters.extend(parameters(item.rest.tail(2)).0),
                _ => {}
            }
        }
        walk(outline.own_trees(id), &mut |trees, at| {
            reading.is_opaque |= matches!(trees.text(at), "type" | "macro_rules");
        });
        self.read(outline.own_trees(id), &reading, reading.is_opaque, &mut found);
        found
    }

    pub fn of_macro_call(&self, id: NodeId) -> Vec<Demand<'a>> {
        let mut found = Vec::new();
        let reading = Reading { id, parameters: Vec::new(), is_opaque: true };
        self.read(self.names.outline.macro_tokens(id), &reading, true, &mut found);
        found
    }

    fn read(
        &self,
        trees: &'a [Tree<'a>],
        reading: &Reading,
        is_opaque: bool,
        found: &mut Vec<Demand<'a>>,
    ) {
        for at in 0..trees.len() {
            let is_own_call =
                trees.text_before(at, 1) == "!" && !std_names::is_macro(trees.text_before(at, 2));
            self.read(trees.inside(at), reading, is_opaque || is_own_call, found);
            let ways = trees.word(at).and_then(|word| self.ways.get(word.name()));
            for &(to, way) in ways.into_iter().flatten() {
                let shapes =
                    if is_opaque { vec![ANY] } else { self.shapes(way, trees, at, reading) };
                found.extend(shapes.into_iter().map(|shape| (to, shape)));
            }
        }
    }

    /// What the name at `at` demands, if it means `way`.
    fn shapes(
        &self,
        way: Way,
        trees: &'a [Tree<'a>],
        at: usize,
        reading: &Reading,
    ) -> Vec<TypeShape<'a>> {
        let before = trees.text_before(at, 1);
        let follows_parameter = reading.parameters.contains(&trees.text_before(at, 2));
        let is_harmless = match (way, before) {
            (Way::Trait, "trait") => true,
            (Way::Trait, ":") => follows_parameter && self.passes_demand_on(reading.id, trees),
            (Way::Trait, _) => trees.text(at + 1) == "for",
            (Way::Member, "::") => follows_parameter,
            (Way::Gateway { node, .. }, "::") => self.is_other_type(trees.text_before(at, 2), node),
            (Way::Gateway { .. }, ".") if self.hands_on_parameter(trees, at, reading) => true,
            (Way::Gateway { has_arguments, shown, .. }, ".") => {
                return self.shapes_in_call(trees, at, has_arguments, shown)
            }
            _ => !matches!(before, "." | "::"),
        };
        if is_harmless {
            Vec::new()
        } else {
            vec![ANY]
        }
    }

    /// Whether a bound in `trees` is met only by types that some other demand accounts for: it is a
    /// gateway's own, or on the parts of a shape, as in `impl<T: Trait> Trait for Vec<T>`.
    fn passes_demand_on(&self, id: NodeId, trees: &[Tree]) -> bool {
        let outline = self.names.outline;
        let item = outline[id].item;
        if !std::ptr::eq(trees, outline.own_trees(id)) || outline[id].krate == SOLUTION {
            return false;
        }
        if item.kind == ItemKind::Impl {
            let header = ImplHeader::of(item.rest);
            let name = header.of_trait.text(0);
            let names_other_trait =
                trees.iter().any(|tree| tree.text() != name && self.is_trait(tree.text()));
            return shapes::of_impl(self.names, &header).is_some()
                && self.is_trait(name)
                && !names_other_trait;
        }
        trees.index_of("where").is_none() && self.is_gateway(id)
    }

    /// Whether the call at `at` is `gateway::<T>`, for a `T` that some other demand accounts for.
    fn hands_on_parameter(&self, trees: &[Tree], at: usize, reading: &Reading) -> bool {
        let [colons, open, parameter, close] = [1, 2, 3, 4].map(|step| trees.text(at + step));
        [colons, open, close] == ["::", "<", ">"] && reading.parameters.contains(&parameter)
    }

    /// Whether `name` is surely a struct other than the one that has this gateway.
    fn is_other_type(&self, name: &str, gateway: NodeId) -> bool {
        let outline = self.names.outline;
        let owner = ImplHeader::of(outline[outline[gateway].parent].item.rest).self_type;
        let owner = outermost_path(owner).map_or("", |path| path.last_name());
        name != owner && self.structs.contains(name) && self.structs.contains(owner)
    }

    fn is_gateway(&self, id: NodeId) -> bool {
        let ways = self.names.outline[id].item.name().and_then(|name| self.ways.get(name.name()));
        ways.into_iter()
            .flatten()
            .any(|(_, way)| matches!(way, Way::Gateway { node, .. } if *node == id))
    }

    fn is_trait(&self, name: &str) -> bool {
        self.ways.get(name).into_iter().flatten().any(|&(_, way)| way == Way::Trait)
    }

    /// `at` is the name in `receiver.name(..)`.
    fn shapes_in_call(
        &self,
        trees: &'a [Tree<'a>],
        at: usize,
        has_arguments: bool,
        shown: Shown,
    ) -> Vec<TypeShape<'a>> {
        if trees.text(at + 1) == "::" {
            let given = trees.tail(at + 3);
            let end = given.find_outside_angles(|at| given.text(at) == ">");
            return end.map_or(vec![ANY], |end| shapes::of_type(self.names, &given[..end]));
        }
        let arguments = trees.inside(at + 1);
        if trees.text(at + 1) != "(" || arguments.is_empty() == has_arguments {
            // A field, or another type's method.
            return Vec::new();
        }
        let start = trees[..at]
            .iter()
            .rposition(|tree| matches!(tree.text(), ";" | "{"))
            .map_or(0, |end| end + 1);
        if shown == Shown::AsArgument {
            // Within a longer statement, a closure or a match arm may bind a name anew.
            let earlier = if start + 2 == at { &trees[..start] } else { &[] };
            return shapes::of_value(self.names, arguments, earlier, self.has_own_operators);
        }
        if shown == Shown::InResult && trees.text_before(at, 3) == "=" && trees.text(at + 2) == ";"
        {
            let statement = &trees[start..at - 3];
            let is_whole = statement.text(0) == "let" && statement.index_of("=").is_none();
            if let (true, Some(colon)) = (is_whole, statement.index_of(":")) {
                return shapes::of_type(self.names, &statement[colon + 1..]);
            }
        }
        vec![ANY]
    }
}
