//! Each stage by itself, on the example in `docs/architecture.md`.

use super::mentions::{self, Precision};
use super::resolver::UseSite;
use super::rules::{Access, Fact};
use super::*;
use crate::bundle::sources::{Arena, Sources};
use crate::bundle::syntax::{parse, text_of, ItemKind, Path};

const SOLUTION_TEXT: &str = "use mine::Stack;\nfn main() { Stack::new().push(1); }";
const LIBRARY_TEXT: &str = "\
pub use stack::*;
mod stack {
    pub struct Stack(Vec<u8>);
    impl Stack {
        pub fn new() -> Self { Stack(Vec::new()) }
        pub fn push(&mut self, top: u8) { self.0.push(top) }
        pub fn clear(&mut self) {}
    }
    impl Drop for Stack { fn drop(&mut self) {} }
    macro_rules! unit { ($name:ident: $bound:path) => { pub struct $name; } }
    unit!(Empty: Stack);
}";

fn with_crates(test: impl FnOnce(&[CrateTree])) {
    let krate = crate::bundle::krate::Crate::default();
    let arena = Arena::default();
    let mut sources = Sources::new(&arena, "".as_ref());
    let solution = parse(sources.add("p.rs".as_ref(), SOLUTION_TEXT)).unwrap();
    let library = parse(sources.add("lib.rs".as_ref(), LIBRARY_TEXT)).unwrap();
    test(&[
        CrateTree { dependencies: vec![("mine", 1)], ..CrateTree::new(&krate, solution) },
        CrateTree { name: "mine", ..CrateTree::new(&krate, library) },
    ]);
}

/// The names of the crates as they are written, with no call expanded.
fn with_names(test: impl FnOnce(&Names)) {
    with_crates(|crates| test(&Names::new(&Outline::new(crates, &Expansions::default()))));
}

/// The names as the later stages have them, where `unit!` is known to make only `Empty`.
fn with_expanded_names(test: impl FnOnce(&Names)) {
    with_crates(|crates| {
        let unexpanded = Expansions::default();
        let outline = Outline::new(crates, &unexpanded);
        let made = expansions::expand_calls(&Names::new(&outline));
        test(&Names::new(&Outline::new(crates, &made)))
    });
}

fn id_of(outline: &Outline, name: &str) -> NodeId {
    outline.ids().find(|&id| outline[id].item.name().is_some_and(|own| own.text == name)).unwrap()
}

/// The names of those nodes that have one.
fn named(outline: &Outline, ids: impl IntoIterator<Item = NodeId>) -> String {
    let names: Vec<_> =
        ids.into_iter().filter_map(|id| Some(outline[id].item.name()?.text)).collect();
    names.join(" ")
}

#[test]
fn the_outline_has_each_item_under_its_parent() {
    with_names(|names| {
        let outline = names.outline;
        assert_eq!(named(outline, outline.ids()), "main stack Stack new push clear drop unit");
        let push = &outline[id_of(outline, "push")];
        assert_eq!(named(outline, outline[push.parent].children.clone()), "new push clear");
        assert_eq!((push.scope, push.krate), (id_of(outline, "stack"), 1));
    });
}

#[test]
fn a_name_is_followed_through_imports_and_globs() {
    with_names(|names| {
        let outline = names.outline;
        let main = id_of(outline, "main");
        let path = Path::starting(outline[main].item.contents()).unwrap();
        let found = names.resolve(&path, UseSite::of(outline, main));
        assert!(found.prefixes[0].contains(&Definition::Node(id_of(outline, "Stack"))));
        assert_eq!(outline[found.trail[0]].import.as_ref().unwrap().name, "Stack");
    });
}

#[test]
fn a_summary_doubts_every_argument_and_an_expansion_knows() {
    with_names(|names| {
        let call =
            names.outline.ids().find(|&id| names.outline.kind(id) == ItemKind::MacroCall).unwrap();
        assert_eq!(names.summary(call).unwrap().names, ["Empty", "Stack"]);
        let made: Vec<_> =
            expansions::expand_calls(names).values().map(|made| text_of(&made.trees)).collect();
        assert_eq!(made, ["pub struct Empty;"]);
    });
}

#[test]
fn a_method_waits_for_its_name_and_a_std_trait_only_for_its_type() {
    with_names(|names| {
        let rules = rules::rules(names);
        let needs = |name| {
            &rules.iter().find(|rule| rule.node == id_of(names.outline, name)).unwrap().needs
        };
        let stack = id_of(names.outline, "Stack");
        assert!(needs("drop").len() == 1 && needs("drop")[0].contains(&Fact::Live(stack)));
        let waits_for = |way| needs("clear")[1].contains(&Fact::MemberVia(way, "clear"));
        assert!(
            waits_for(Access::Type(stack)) && waits_for(Access::Method { has_arguments: false })
        );
        assert!(!waits_for(Access::Method { has_arguments: true }));
    });
}

#[test]
fn mentions_know_the_owner_of_a_path_but_not_of_a_method() {
    with_expanded_names(|names| {
        let [new, push] =
            &mentions::of_node(names, id_of(names.outline, "main"), Precision::ByScope).members[..]
        else {
            panic!("main uses two members")
        };
        assert_eq!(new.name, "new");
        assert!(new.ways.contains(&Access::Type(id_of(names.outline, "Stack"))));
        assert_eq!(
            (push.name, &push.ways[..]),
            ("push", &[Access::Method { has_arguments: true }][..])
        );
    });
}

#[test]
fn liveness_keeps_what_is_reached_and_knows_why() {
    with_crates(|crates| {
        let checked = analyse(crates, |names, usage| {
            assert_eq!(
                named(names.outline, names.outline.ids().filter(|&id| usage.is_live(id))),
                "main stack Stack new push drop"
            );
            let chain: Vec<_> =
                chains(names, usage, "drop")[0].iter().map(Link::to_string).collect();
            assert_eq!(
                chain,
                [
                    "fn main (p.rs:2)",
                    "  names use mine::Stack (p.rs:1)",
                    "  names struct Stack (lib.rs:3)",
                    "  brings along fn Stack::drop (lib.rs:9)"
                ]
            );
            assert!(chains(names, usage, "clear").is_empty());
            Ok(())
        });
        assert_eq!(checked, Ok(()));
    });
}
