//! What a green rests on.

use crate::base::text::count;
use crate::judge::Verdict;
use crate::testset::Kind;
use std::collections::BTreeMap;

/// How many inputs of each kind were answered rightly.
#[derive(Default)]
pub struct Basis {
    accepted: BTreeMap<Kind, usize>,
    unchecked: usize,
}

impl Basis {
    pub fn note(&mut self, kind: Kind, inputs: usize, verdict: Verdict) {
        match verdict {
            Verdict::Accepted => *self.accepted.entry(kind).or_default() += inputs,
            Verdict::Ran => self.unchecked += inputs,
            _ => {}
        }
    }

    /// Such as "2 samples, 1 large, 200 random".
    pub fn in_words(&self) -> String {
        let mut parts = Vec::new();
        for (kind, &number) in &self.accepted {
            parts.push(match kind {
                Kind::Sample => count(number, "sample"),
                Kind::Case => count(number, "case"),
                Kind::Fixed => format!("{number} fixed"),
                Kind::Large => format!("{number} large"),
                Kind::Random => format!("{number} random"),
            });
        }
        if self.unchecked > 0 {
            parts.push(format!("{} unchecked", self.unchecked));
        }
        parts.join(", ")
    }
}
