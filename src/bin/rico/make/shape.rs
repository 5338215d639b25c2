//! What an input is to be like: a pick for each part that a site can play.

use crate::choice::{Form, Pick};

pub const MOST: Pick = Pick::Top { from: 0, to: 0 };
pub const ONE: Pick = Pick::Exactly { value: 1 };

pub const fn small(from: i128, to: i128) -> Pick {
    Pick::Small { from, to }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// It says how many cases there are, each with sizes of its own.
    Count,
    /// It says how many values follow.
    Size,
    /// It bounds other values, as the number of vertices does.
    Bound,
    /// Any other value that a case has once.
    Header,
    /// It says what is read next, as the type of a query does.
    Selector,
    Element,
}

#[derive(Clone)]
pub struct Shape {
    pub seed: u64,
    /// A generator's size hint, before it is cut to what the user allows.
    pub hint: u64,
    pub counts: Pick,
    pub sizes: Pick,
    pub bounds: Pick,
    pub headers: Pick,
    pub selectors: Pick,
    pub elements: Pick,
    /// How often a loop goes round that only a sentinel or the input's end stops.
    pub rounds: u64,
    /// The form of the first list of edges, if it is not left to the elements' pick.
    pub form: Option<Form>,
    /// Picks for single sites, which come before all of the above.
    pub exceptions: Vec<(usize, Pick)>,
    /// Whether sites take the picks that are known to satisfy the validator's harder checks.
    pub has_habits: bool,
    pub max_asks: u64,
}

impl Shape {
    /// One case, with these sizes and random values.
    pub fn sized(sizes: Pick, seed: u64) -> Self {
        Shape {
            seed,
            hint: 10,
            counts: ONE,
            bounds: sizes.clone(),
            sizes,
            headers: Pick::Random,
            selectors: Pick::Random,
            elements: Pick::Random,
            rounds: 1,
            form: None,
            exceptions: Vec::new(),
            has_habits: true,
            max_asks: 300_000,
        }
    }

    pub fn with_values(self, pick: Pick) -> Self {
        Shape { headers: pick.clone(), elements: pick, ..self }
    }

    pub fn with(&self, site: usize, pick: Pick) -> Self {
        let mut shape = self.clone();
        shape.exceptions.retain(|(own, _)| *own != site);
        shape.exceptions.push((site, pick));
        shape
    }

    pub fn pick_for(&self, part: Part) -> &Pick {
        match part {
            Part::Count => &self.counts,
            Part::Size => &self.sizes,
            Part::Bound => &self.bounds,
            Part::Header => &self.headers,
            Part::Selector => &self.selectors,
            Part::Element => &self.elements,
        }
    }
}

impl Part {
    /// Whether it is at its bound in the largest inputs.
    pub fn is_scale(self) -> bool {
        matches!(self, Part::Count | Part::Size | Part::Bound)
    }
}
