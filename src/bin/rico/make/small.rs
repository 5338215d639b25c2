//! The least inputs, tiny ones, and small ones with extreme values.

use super::shape::{small, Part, Shape, MOST};
use super::workshop::{Attempt, Workshop};
use crate::choice::{mix, Ending, Form, Mode, Pick, Script};
use crate::testset::Kind;

/// The sizes of random shapes. Most bugs show in the smallest, and a slow reference can answer those.
const SCALES: [i128; 16] = [1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 12, 30, 150];

/// Random numbers that follow from a seed.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = mix(self.0, 0);
        (self.0 % count as u64) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

impl Workshop<'_> {
    /// The shapes that every problem is tried on, the cheapest first.
    pub fn corner_shapes(&self) -> Vec<(Shape, Kind)> {
        let mut shapes = Vec::new();
        for (values, kind) in [(Pick::Least, Kind::Tiny), (MOST, Kind::Extreme)] {
            for sizes in [Pick::Least, small(1, 1), small(2, 2), small(4, 4), small(15, 15)] {
                let shape = Shape::sized(sizes, shapes.len() as u64).with_values(values.clone());
                shapes.push((shape.clone(), kind));
                for headers in [Pick::Least, MOST] {
                    shapes.push((Shape { headers, ..shape.clone() }, Kind::Extreme));
                }
                shapes.push((Shape { bounds: MOST, ..shape }, Kind::Extreme));
            }
        }
        shapes.sort_by_key(|&(_, kind)| kind);
        shapes
    }

    pub fn random_shape(&self, seed: u64) -> (Shape, Kind) {
        let mut dice = Dice(seed);
        let scale = dice.pick(&SCALES);
        let is_extreme = dice.below(5) < 2;
        let tiny = [
            small(0, 1),
            small(0, 2),
            small(0, 4),
            small(0, 9),
            small(0, 30),
            Pick::AroundZero { reach: 2 },
            Pick::AroundZero { reach: 9 },
        ];
        let extreme = [
            MOST,
            MOST,
            Pick::Least,
            Pick::Top { from: 0, to: 3 },
            Pick::Extremes,
            Pick::Random,
            Pick::Random,
            Pick::Magnitude,
            Pick::Few { count: 1 },
            Pick::Few { count: 3 },
            Pick::Rising,
            Pick::Falling,
        ];
        let mut shape = Shape {
            hint: scale as u64,
            counts: small(0, dice.pick(&[0, 1, 3])),
            rounds: 1 + dice.below(3) as u64,
            form: dice.pick(&[None, None, None, None, Some(Form::Bushy), Some(Form::Path)]),
            ..Shape::sized(small(scale / 3, scale), seed)
        };
        let shared = if is_extreme { dice.pick(&extreme) } else { dice.pick(&tiny) };
        for (number, site) in self.model.sites.iter().enumerate() {
            // A range that is narrow, or that a size makes so, needs no help to be tiny.
            let is_narrow = site.is_dependent || site.seen.high - site.seen.low < 30;
            let pick = match site.part {
                Part::Bound if is_extreme && dice.below(2) == 0 => dice.pick(&extreme),
                Part::Header | Part::Element if is_narrow && dice.below(3) > 0 => Pick::Random,
                Part::Header | Part::Element if dice.below(2) == 0 => shared.clone(),
                Part::Header | Part::Element if is_extreme && dice.below(4) > 0 => {
                    dice.pick(&extreme)
                }
                Part::Header | Part::Element => dice.pick(&tiny),
                _ => continue,
            };
            let is_end = self.model.edges.first().is_some_and(|edge| edge.ends.contains(&number));
            if !is_end || shape.form.is_none() {
                shape.exceptions.push((number, pick));
            }
        }
        (shape, if is_extreme || scale > 8 { Kind::Extreme } else { Kind::Tiny })
    }

    /// An input as near to the shape as the validator allows.
    pub fn small_input(&mut self, shape: &Shape) -> Option<Attempt> {
        let mut attempt = self.legal(&Shape { has_habits: false, ..shape.clone() });
        if attempt.is_none() && self.model.has_habits() {
            attempt = self.legal(shape);
        }
        attempt.or_else(|| self.mutant(shape.seed))
    }

    /// A legal input with a value or two changed, for a validator whose checks are too hard to meet.
    fn mutant(&mut self, seed: u64) -> Option<Attempt> {
        if !self.subject.is_validator() || self.model.legal.is_empty() {
            return None;
        }
        let mut dice = Dice(!seed);
        let mut tape = self.model.body(&dice.pick(&self.model.legal)).to_vec();
        if tape.is_empty() {
            return None;
        }
        for _ in 0..=dice.below(2) {
            let at = dice.below(tape.len());
            let (chosen, site) = (tape[at], &self.model.sites[tape[at].site]);
            let alike: Vec<i128> =
                tape.iter().filter(|it| it.site == chosen.site).map(|it| it.value).collect();
            let far = if site.part.is_scale() { site.seen.low } else { site.seen.high };
            let values =
                [site.seen.low, far, chosen.value - 1, chosen.value + 1, dice.pick(&alike)];
            let (value, is_everywhere) = (dice.pick(&values), dice.below(3) == 0);
            for (place, choice) in tape.iter_mut().enumerate() {
                if place == at || (is_everywhere && choice.site == chosen.site) {
                    choice.value = value;
                }
            }
        }
        let ending = self.model.ending.clone().map(|ending| {
            let rounds = tape.iter().filter(|choice| choice.site == ending.site).count();
            Ending { rounds: rounds as u64, ..ending }
        });
        self.run(Script { ending, ..self.model.script_in(Mode::Replay { tape }) })
            .filter(Attempt::is_legal)
    }
}
