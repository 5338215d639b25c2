//! How near the inputs that were judged came to their bounds.

use super::shape::Part;
use super::workshop::Workshop;
use crate::choice::{wire_struct, Report, SiteKind, Wire};

/// How many names a line of the report has at most.
const NAMED: usize = 5;
/// A size that a problem is likely to have, though it states no bound.
const MODEST: i128 = 200;

/// How far one variable went in one input.
#[derive(Clone)]
pub struct Reach {
    pub key: u64,
    pub name: String,
    pub is_size: bool,
    pub most: i128,
    pub bound: i128,
    /// Whether it is a size that has gone far towards a bound that the problem may not have.
    pub is_doubtful: bool,
}

wire_struct!(Reach: key, name, is_size, most, bound, is_doubtful);

impl Workshop<'_> {
    /// For each size, and each number that has a name.
    pub fn reach_of(&self, report: &Report) -> Vec<Reach> {
        let mut all = Vec::new();
        for (site, seen) in self.model.sites.iter().zip(&report.sites) {
            let is_size = site.part.is_scale();
            let is_value = site.is_number() && site.part != Part::Selector;
            // A law or another value may keep a value from its bound, and a length may have none.
            let has_bound = if is_size {
                !site.is_open_ended()
            } else {
                !site.is_dependent && site.laws.is_empty()
            };
            if seen.uses == 0
                || site.is_tied()
                || !(is_size || is_value)
                || site.seen.low == site.seen.high
            {
                continue;
            }
            let written = self.subject.source.variable_at(seen.line);
            let name = Some(&*seen.name).filter(|name| !name.is_empty()).or(written);
            let Some(name) =
                name.map(String::from).or(is_size.then(|| self.subject.place_of(seen.line)))
            else {
                continue;
            };
            let name = if matches!(seen.kind, SiteKind::Length { .. }) {
                format!("|{name}|")
            } else {
                name
            };
            all.push(Reach {
                key: seen.key,
                name,
                is_size,
                most: seen.most,
                is_doubtful: is_size
                    && seen.most > MODEST
                    && self.subject.is_validator()
                    && self.subject.source.invents_bound(seen.line, site.seen.high),
                bound: site.cap.unwrap_or(if has_bound { site.seen.high } else { seen.most }),
            });
        }
        all
    }
}

/// The furthest that each variable has gone.
#[derive(Default)]
pub struct Coverage(Vec<Reach>);

impl Coverage {
    pub fn add(&mut self, reaches: &[Reach]) {
        for reach in reaches {
            match self.0.iter_mut().find(|known| known.key == reach.key) {
                Some(known) => {
                    (known.most, known.bound) =
                        (known.most.max(reach.most), known.bound.max(reach.bound))
                }
                None => self.0.push(reach.clone()),
            }
        }
    }

    /// Such as "n = 200000, m = 5". With no sizes, it has the other values.
    pub fn largest(&self) -> String {
        let has_sizes = self.0.iter().any(|reach| reach.is_size);
        let shown = self.0.iter().filter(|reach| reach.is_size == has_sizes);
        listed(shown.map(|reach| format!("{} = {}", reach.name, reach.most)))
    }

    /// Whether some size stayed below half of its bound.
    pub fn misses_a_size(&self) -> bool {
        self.0.iter().any(|reach| reach.is_size && reach.most < reach.bound / 2)
    }

    /// Such as "k = 1000000000 (only 12)".
    pub fn unreached(&self) -> String {
        let mut short: Vec<&Reach> =
            self.0.iter().filter(|reach| reach.most < reach.bound).collect();
        short.sort_by_key(|reach| !reach.is_size);
        listed(short.iter().map(|it| format!("{} = {} (only {})", it.name, it.bound, it.most)))
    }
}

fn listed(all: impl Iterator<Item = String>) -> String {
    let mut items = Vec::new();
    for item in all {
        if !items.contains(&item) {
            items.push(item);
        }
    }
    let more = if items.len() > NAMED { ", …" } else { "" };
    items.truncate(NAMED);
    items.join(", ") + more
}
