//! Which attributes stay, and what they say about the thing they are on.

use super::cfg::Features;
use super::context::{InMacro, Part};
use crate::bundle::syntax::{
    attributes, literal::string_value, split_commas, text_of, walk, Attribute, Tree, Trees,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Presence {
    #[default]
    On,
    Off,
    /// Only the judge's compiler can say.
    Unsure,
}

/// A `path` attribute, with the predicate that it waits for, if any.
pub struct PathAttribute {
    pub predicate: Option<String>,
    pub path: String,
}

#[derive(Default)]
pub struct Settled<'a> {
    /// How many trees the attributes were.
    pub length: usize,
    pub kept: Vec<Tree<'a>>,
    /// Whether the thing is compiled.
    pub presence: Presence,
    pub paths: Vec<PathAttribute>,
}

/// Settles the run of inner, or of outer, attributes that `trees` starts with.
pub fn settle<'a>(trees: &[Tree<'a>], features: &mut Features, part: Part) -> Settled<'a> {
    let is_inner = Attribute::starting(trees).is_some_and(|first| first.is_inner);
    let mut settled = Settled::default();
    for attribute in attributes(trees).take_while(|attribute| attribute.is_inner == is_inner) {
        settled.length += attribute.trees.len();
        settled.add(attribute, features, part);
    }
    settled
}

impl<'a> Settled<'a> {
    fn add(&mut self, attribute: Attribute<'_, 'a>, features: &mut Features, part: Part) {
        let stays = match attribute.name() {
            "test" | "bench" => {
                self.presence = Presence::Off;
                true
            }
            "cfg" => self.add_condition(features.evaluate(attribute.arguments())),
            "cfg_attr" => self.add_conditional(attribute, features, part),
            "path" => {
                self.add_path(attribute.body, None);
                false
            }
            _ => !is_needless(attribute.body, part),
        };
        if !stays {
            return;
        }
        self.kept.extend_from_slice(attribute.trees);
        // What a lint was expected for may be pruned.
        if let (Part::Library, "expect", Some(Tree::Group(body))) =
            (part, attribute.body.text(0), self.kept.last_mut())
        {
            body.trees[0].first_mut().text = "allow";
        }
    }

    /// Returns whether the `cfg` stays.
    fn add_condition(&mut self, holds: Option<bool>) -> bool {
        match holds {
            Some(true) => return false,
            Some(false) => self.presence = Presence::Off,
            None if self.presence == Presence::On => self.presence = Presence::Unsure,
            None => {}
        }
        true
    }

    /// Returns whether the `cfg_attr` stays.
    fn add_conditional(
        &mut self,
        attribute: Attribute<'_, 'a>,
        features: &mut Features,
        part: Part,
    ) -> bool {
        let mut bodies = split_commas(attribute.arguments());
        let predicate = bodies.next().unwrap_or_default();
        match features.evaluate(predicate) {
            Some(false) => false,
            Some(true) => {
                for body in bodies {
                    let trees = with_body(attribute, body);
                    self.add(Attribute { trees: &trees, body, ..attribute }, features, part);
                }
                false
            }
            None => {
                let predicate = text_of(&features.pin(predicate));
                let mut stays = false;
                for body in bodies {
                    self.add_path(body, Some(&predicate));
                    stays |= body.text(0) != "path" && !is_needless(body, part);
                }
                stays
            }
        }
    }

    fn add_path(&mut self, body: &[Tree], predicate: Option<&str>) {
        if let ("path", Some(path)) = (body.text(0), string_value(body.text(2))) {
            self.paths.push(PathAttribute { predicate: predicate.map(String::from), path });
        }
    }
}

/// A library's docs go, and so do its stricter lints, which pruning would set off.
fn is_needless(body: &[Tree], part: Part) -> bool {
    if part == Part::Solution {
        return false;
    }
    match body.text(0) {
        "" | "doc" | "warn" | "deny" | "forbid" | "rustfmt" => true,
        "allow" | "expect" => split_commas(body.inside(1))
            .all(|lint| matches!(lint.text(0), "clippy" | "rustdoc" | "reason")),
        _ => false,
    }
}

/// Whether the attribute, among a macro's tokens, is documentation that no rule depends on.
pub fn is_idle_doc(attribute: Attribute, in_macro: InMacro) -> bool {
    let mut has_variable = false;
    walk(attribute.body, &mut |trees, at| has_variable |= trees.text(at) == "$");
    // Rules may ask for the text of their arguments' docs.
    let may_be_read = in_macro == InMacro::Arguments && attribute.arguments().text(0) != "alias";
    attribute.name() == "doc" && !has_variable && !may_be_read
}

/// The attribute's `#` and brackets around another body.
fn with_body<'a>(attribute: Attribute<'_, 'a>, body: &[Tree<'a>]) -> Vec<Tree<'a>> {
    let mut trees = attribute.trees.to_vec();
    if let Some(Tree::Group(brackets)) = trees.last_mut() {
        brackets.trees = body.to_vec();
        brackets.trees[0].first_mut().before = "";
    }
    trees
}
