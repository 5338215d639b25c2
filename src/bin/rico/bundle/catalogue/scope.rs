//! What can be told of a module's impls and macro calls from that module alone.

use crate::bundle::syntax::{
    items, macro_rules, outermost_path, ImplHeader, Item, ItemKind, Path, Tree, Trees, UseTree,
};
use crate::bundle::tables::{HashMap, HashSet};
use crate::bundle::usage::std_names;

/// How many macros may call each other before a call is left unexplained.
const MAX_DEPTH: usize = 8;
/// How many calls of a module are expanded, since a macro may call itself many times over.
const MAX_CALLS: usize = 1000;

pub struct Scope<'t, 'a> {
    /// The types and traits that it declares under every `cfg`.
    types: HashSet<&'a str>,
    /// The names that it imports from std.
    from_std: HashSet<&'a str>,
    /// The rules of the macros that it has defined so far.
    macros: HashMap<&'a str, &'t [Tree<'a>]>,
    calls: usize,
}

impl<'t, 'a> Scope<'t, 'a> {
    pub fn of(module: &'t [Tree<'a>]) -> Self {
        let is_type = |item: &Item| {
            matches!(item.kind, ItemKind::Struct | ItemKind::Enum | ItemKind::Trait)
                && !may_be_off(*item)
        };
        let types = items(module).filter(is_type).filter_map(|item| Some(item.name()?.name()));
        let declarations =
            items(module).filter(|&item| item.kind == ItemKind::Use && !may_be_off(item));
        let from_std = declarations
            .flat_map(|item| UseTree::imports_of(item.rest))
            .filter(|import| {
                import.name == import.path.last_name()
                    && std_names::is_crate(import.path.segments[0].text)
            })
            .map(|import| import.name);
        Scope {
            types: types.collect(),
            from_std: from_std.collect(),
            macros: HashMap::default(),
            calls: 0,
        }
    }

    /// Takes note of each of the module's items in turn.
    pub fn pass(&mut self, item: Item<'t, 'a>) {
        if item.attribute("macro_use").is_some() {
            self.macros.clear();
        }
        if let (ItemKind::MacroRules, Some(name)) = (item.kind, item.name()) {
            self.macros.remove(name.name());
            if !may_be_off(item) {
                self.macros.insert(name.name(), item.contents());
            }
        }
    }

    /// Whether the item is an impl of a trait, or for a type, that this module declares. It then
    /// matters only once the module does.
    pub fn owns(&self, item: Item) -> bool {
        if item.kind != ItemKind::Impl {
            return false;
        }
        let header = ImplHeader::of(item.rest);
        let mut parts = vec![header.self_type, header.of_trait];
        if outermost_path(header.of_trait).is_some_and(|path| self.needs_arguments(&path)) {
            parts.extend(header.trait_arguments());
        }
        parts.into_iter().any(|part| {
            let name = outermost_path(part).and_then(|path| path.sole_name());
            name.is_some_and(|name| self.types.contains(name) && !header.parameters.contains(&name))
        })
    }

    /// Whether the trait is one of std's whose impls are used only where their arguments are, as
    /// `Mul<Mod> for i64` is.
    fn needs_arguments(&self, path: &Path) -> bool {
        let name = path.last_name();
        let is_std = match path.sole_name() {
            Some("From" | "PartialEq" | "PartialOrd") => true,
            Some(name) => self.from_std.contains(name),
            None => std_names::is_crate(path.segments[0].text),
        };
        is_std && !std_names::infers_argument(name)
    }

    /// The items that a call of this module's own macros makes, if that is certain.
    pub fn expand(&mut self, call: Item<'_, 'a>) -> Option<Vec<Tree<'a>>> {
        self.expand_within(call, MAX_DEPTH)
    }

    fn expand_within(&mut self, call: Item<'_, 'a>, depth: usize) -> Option<Vec<Tree<'a>>> {
        self.calls += 1;
        if call.rest.text(1) != "!" || depth == 0 || self.calls > MAX_CALLS {
            return None;
        }
        let made = macro_rules::apply(self.macros.get(call.rest.text(0))?, call.contents())?;
        if !made.is_exact {
            return None;
        }
        let mut trees = Vec::new();
        for item in items(&macro_rules::flatten(made.trees)) {
            match item.kind {
                ItemKind::MacroCall => trees.extend(self.expand_within(item, depth - 1)?),
                _ => trees.extend_from_slice(item.trees),
            }
        }
        Some(trees)
    }
}

fn may_be_off(item: Item) -> bool {
    item.attribute("cfg").or(item.attribute("cfg_attr")).is_some()
}
