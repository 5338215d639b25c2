//! Which attributes stay, and what they say about the thing they are on.

use super::{Context, Expander, InMacro};
use crate::bundle::syntax::{
    attributes, literal::string_value, split_commas, text_of, Attribute, Tree, Trees,
};

#[derive(Default)]
pub struct Settled<'a> {
    pub kept: Vec<Tree<'a>>,
    /// Whether the thing is compiled, or `None` if only the judge's compiler can say.
    pub is_on: Option<bool>,
    /// Each `path` attribute, with the predicate that it waits for, if any.
    pub paths: Vec<(Option<String>, String)>,
    /// Where the thing starts in the output.
    pub start: usize,
}

impl<'a> Expander<'_, 'a> {
    /// Settles the run of inner, or of outer, attributes that `trees` starts with. Also returns how
    /// many trees that is.
    pub(super) fn settle(
        &mut self,
        trees: &[Tree<'a>],
        start: usize,
        context: Context,
    ) -> Result<(Settled<'a>, usize), String> {
        let is_inner = Attribute::starting(trees).is_some_and(|first| first.is_inner);
        let mut settled = Settled { is_on: Some(true), start, ..Settled::default() };
        let mut length = 0;
        for attribute in attributes(trees).take_while(|attribute| attribute.is_inner == is_inner) {
            length += attribute.trees.len();
            self.settle_one(attribute, &mut settled, context)?;
        }
        Ok((settled, length))
    }

    fn settle_one(
        &mut self,
        attribute: Attribute<'_, 'a>,
        settled: &mut Settled<'a>,
        context: Context,
    ) -> Result<(), String> {
        let mut arguments = split_commas(attribute.arguments());
        let path_in = |body: &[Tree]| string_value(body.text(2)).filter(|_| body.text(0) == "path");
        match attribute.name() {
            "test" | "bench" => settled.is_on = Some(false),
            "cfg" => match self.evaluate(attribute.arguments()) {
                Some(true) => return Ok(()),
                Some(false) => settled.is_on = Some(false),
                None => settled.is_on = settled.is_on.filter(|&is_on| !is_on),
            },
            "cfg_attr" => {
                let predicate = arguments.next().unwrap_or_default();
                match self.evaluate(predicate) {
                    Some(false) => return Ok(()),
                    Some(true) => {
                        for body in arguments {
                            let trees = with_body(attribute, body);
                            self.settle_one(
                                Attribute { trees: &trees, body, ..attribute },
                                settled,
                                context,
                            )?;
                        }
                        return Ok(());
                    }
                    None => {
                        let bodies: Vec<_> = arguments.collect();
                        let predicate = text_of(&self.pin_features(predicate));
                        settled.paths.extend(
                            bodies
                                .iter()
                                .filter_map(|body| Some((Some(predicate.clone()), path_in(body)?))),
                        );
                        if bodies
                            .iter()
                            .all(|body| body.text(0) == "path" || self.is_needless(body))
                        {
                            return Ok(());
                        }
                    }
                }
            }
            "path" => {
                settled.paths.extend(path_in(attribute.body).map(|path| (None, path)));
                return Ok(());
            }
            _ if self.is_needless(attribute.body) => return Ok(()),
            _ => {}
        }
        let may_be_off = context.may_be_off || settled.is_on != Some(true);
        let mut kept = self.expand(
            attribute.trees,
            Context { in_macro: InMacro::Arguments, may_be_off, ..context },
        )?;
        // What a lint was expected for may be pruned.
        if let (true, "expect", Some(Tree::Group(body))) =
            (self.is_library, attribute.body.text(0), kept.last_mut())
        {
            body.trees[0].first_mut().text = "allow";
        }
        settled.kept.append(&mut kept);
        Ok(())
    }

    /// The library's docs go, and so do its stricter lints, which pruning would set off.
    fn is_needless(&self, body: &[Tree]) -> bool {
        self.is_library
            && match body.text(0) {
                "" | "doc" | "warn" | "deny" | "forbid" | "rustfmt" => true,
                "allow" | "expect" => split_commas(body.inside(1))
                    .all(|lint| matches!(lint.text(0), "clippy" | "rustdoc" | "reason")),
                _ => false,
            }
    }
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
