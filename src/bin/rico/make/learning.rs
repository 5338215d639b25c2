//! Finding out what a validator checks, by trying remedies on the inputs that it refuses.

use super::hypotheses::{Refusal, Remedy};
use super::model::Site;
use super::shape::{small, Shape, MOST};
use super::workshop::{Attempt, Workshop};
use crate::choice::{mix, Law, Outcome, Pick};

/// How many checks of one shape may be mended in a row.
const MAX_STEPS: usize = 10;
const MAX_LAWS_TRIED: usize = 30;
const MAX_LEGAL: usize = 80;

/// What may be learned from a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Lesson {
    /// Some legal shapes are simply impossible, such as equal values that must differ.
    Laws,
    /// Random values must be made to work, by whatever means.
    LawsAndHabits,
    /// Laws have led to a dead end.
    Habits,
}

impl Workshop<'_> {
    /// Goes through shapes of a modest size, each of which breaks other kinds of checks.
    pub fn learn(&mut self) {
        let modest = |seed| Shape { rounds: 2, ..Shape::sized(small(9, 9), seed) };
        let unlearned = self.model.sites.clone();
        if self.settle(&modest(1), Lesson::LawsAndHabits).is_none() {
            let learned = self.model.sites.clone();
            self.restore(unlearned);
            if self.settle(&modest(1), Lesson::Habits).is_none() {
                self.restore(learned);
            }
        }
        // Sites that the checks kept out of reach can be seen now, and laws have tied lengths to sizes.
        if self.model.sites.iter().any(|site| site.habit.is_some() || !site.laws.is_empty()) {
            self.find_parts();
        }
        let values = [Pick::Few { count: 2 }, MOST, Pick::Least, small(0, 2), Pick::Extremes];
        for (seed, pick) in (2..).zip(values) {
            self.settle(
                &Shape { has_habits: false, ..modest(seed).with_values(pick) },
                Lesson::Laws,
            );
        }
        self.settle(&Shape::sized(small(40, 40), 7), Lesson::LawsAndHabits);
        for seed in 8..14 {
            let uneven =
                Shape { counts: small(1, 2), rounds: 3, ..Shape::sized(small(2, 16), seed) };
            self.settle(&uneven, if seed < 12 { Lesson::Laws } else { Lesson::LawsAndHabits });
        }
    }

    /// A legal input of the shape, once the checks in its way are mended.
    pub fn settle(&mut self, shape: &Shape, lesson: Lesson) -> Option<Attempt> {
        for _ in 0..MAX_STEPS {
            let attempt = self.attempt(shape)?;
            if attempt.is_legal() {
                self.remember(&attempt);
                return Some(attempt);
            }
            if !self.subject.is_validator() || !self.mend(shape, &attempt, lesson) {
                return None;
            }
        }
        None
    }

    fn remember(&mut self, attempt: &Attempt) {
        if self.model.legal.len() < MAX_LEGAL && (1..2000).contains(&attempt.report.trace.len()) {
            self.model.legal.push(attempt.report.trace.clone());
        }
    }

    /// Adopts the first remedy that gets the shape past the check that refused it.
    fn mend(&mut self, shape: &Shape, refused: &Attempt, lesson: Lesson) -> bool {
        let Outcome::Refused { line, checks } = refused.report.outcome else { return false };
        // Luck may get one input past a check, but hardly five. A large one is proof enough.
        let twins = if refused.report.asks > 5000 { 0 } else { 4 };
        let twins: Vec<Shape> =
            (0..twins).map(|twin| Shape { seed: mix(shape.seed, twin), ..shape.clone() }).collect();
        let is_stopped_here = |attempt: Option<Attempt>| match attempt.map(|it| it.report.outcome) {
            Some(Outcome::Finished) => false,
            Some(Outcome::Refused { line: other, .. }) => other == line,
            _ => true,
        };
        let refusal = Refusal {
            model: &self.model,
            source: &self.subject.source,
            trace: &refused.report.trace,
        };
        let mut remedies = refusal.laws();
        remedies.truncate(if lesson == Lesson::Habits { 0 } else { MAX_LAWS_TRIED });
        if lesson != Lesson::Laws {
            remedies.extend(refusal.habits());
        }
        // A law that only gets further may be the first of two that the check needs.
        let mut furthest = (checks, None);
        for (number, remedy) in remedies.iter().enumerate() {
            let before = self.model.sites.clone();
            self.adopt(remedy);
            let is_past = match self.attempt(shape).map(|attempt| attempt.report.outcome) {
                Some(Outcome::Refused { line: other, checks: passed })
                    if other == line || (other < line && passed < checks) =>
                {
                    if passed > furthest.0 && remedy.habits.is_empty() && self.model.examples > 2 {
                        furthest = (passed, Some(number));
                    }
                    false
                }
                Some(Outcome::Finished | Outcome::Refused { .. }) => true,
                _ => false,
            };
            if is_past && !twins.iter().any(|twin| is_stopped_here(self.attempt(twin))) {
                return true;
            }
            self.restore(before);
        }
        let Some(number) = furthest.1.filter(|_| furthest.0 > checks + 2) else { return false };
        self.adopt(&remedies[number]);
        true
    }

    /// Takes back laws and habits. Sites that were met since then stay.
    fn restore(&mut self, before: Vec<Site>) {
        for (site, old) in self.model.sites.iter_mut().zip(before) {
            (site.laws, site.habit) = (old.laws, old.habit);
        }
    }

    fn adopt(&mut self, remedy: &Remedy) {
        for (site, law) in &remedy.laws {
            let laws = &mut self.model.sites[*site].laws;
            if let Law::Among { .. } = law {
                laws.retain(|old| !matches!(old, Law::Among { .. }));
            }
            laws.push(law.clone());
        }
        for (site, pick) in &remedy.habits {
            self.model.sites[*site].habit = Some(pick.clone());
        }
    }
}
