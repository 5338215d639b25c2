//! The largest inputs, in the shapes that hurt.

use super::learning::Lesson;
use super::shape::{small, Part, Shape, MOST, ONE};
use super::workshop::{Attempt, Workshop};
use crate::choice::{Form, Outcome, Pick};

/// The most values that an input may have, and the most where its sizes cannot all be at their bounds.
const MAX_ASKS: u64 = 22_000_000;
const MAX_SHARED_ASKS: u64 = 3_000_000;
/// Once the shapes have so many bytes in all, only the first few are made.
const ENOUGH_BYTES: u64 = 30 << 20;
const ALWAYS_MADE: usize = 2;
/// How many cases an input has where their number is not stated.
const UNSTATED_CASES: i128 = 100;

type Named = (String, Shape);

impl Workshop<'_> {
    /// Hands each input to `keep` with its name.
    pub fn make_largest(&mut self, mut keep: impl FnMut(&mut Self, &str, Attempt)) {
        self.find_caps();
        let (main, others) = self.fit_one_case();
        let mut shapes = self.values_that_hurt(&main);
        let extra: Vec<Named> = others.into_iter().chain(self.fit_many_cases(&main)).collect();
        let (mut bytes, varied) = (0, shapes.len());
        shapes.extend(extra);
        // However the search went, these are made.
        (self.budget, self.stalls) = (u64::MAX, 0);
        for (number, (name, shape)) in shapes.into_iter().enumerate() {
            if (ALWAYS_MADE..varied).contains(&number) && bytes > ENOUGH_BYTES {
                continue;
            }
            if let Some(attempt) = self.large_input(shape) {
                bytes += attempt.input.size();
                keep(self, &name, attempt);
            }
        }
    }

    /// Habits are left out if a smaller input of the shape does without them.
    fn large_input(&mut self, mut shape: Shape) -> Option<Attempt> {
        if self.model.has_habits() {
            let modest = |seed| {
                let sized = Shape::sized(small(60, 60), seed);
                let (headers, elements, selectors) =
                    (shape.headers.clone(), shape.elements.clone(), shape.selectors.clone());
                Shape { headers, elements, selectors, form: shape.form, has_habits: false, ..sized }
            };
            if [1, 2].map(modest).iter().all(|modest| self.legal(modest).is_some()) {
                let free = self.legal(&Shape { has_habits: false, ..shape.clone() });
                if free.is_some() {
                    return free;
                }
            }
        }
        self.legal(&shape).or_else(|| {
            shape.seed += 1;
            self.legal(&shape).filter(|_| shape.elements == Pick::Random)
        })
    }

    fn values_that_hurt(&self, main: &Shape) -> Vec<Named> {
        let shaped = |name: &str, headers, elements| {
            (name.to_owned(), Shape { headers, elements, ..main.clone() })
        };
        let in_order = |name, headers, pick: Pick| {
            let (name, shape) = shaped(name, headers, pick.clone());
            (name, Shape { selectors: pick, ..shape })
        };
        let mut shapes = vec![
            ("random".to_owned(), main.clone()),
            shaped("most", MOST, MOST),
            in_order("rising", MOST, Pick::Rising),
            in_order("falling", Pick::Random, Pick::Falling),
            shaped("least", MOST, Pick::Least),
            shaped("equal", Pick::Least, Pick::Few { count: 1 }),
            shaped("extremes", Pick::Random, Pick::Extremes),
            shaped("small-values", Pick::Magnitude, small(0, 9)),
        ];
        if let Some(edge) = self.model.edges.first() {
            let end = &self.model.sites[edge.ends[1]];
            let tree_edges = end.seen.high - end.seen.low;
            // Further edges would be short cuts.
            let count =
                end.scope().filter(|&count| self.model.sites[count].seen.high > tree_edges + 2);
            let sparse = count.map_or(main.clone(), |count| {
                main.with(count, Pick::Exactly { value: tree_edges + edge.below })
            });
            let formed = |name: &str, form, elements| {
                (name.to_owned(), Shape { form: Some(form), elements, ..sparse.clone() })
            };
            shapes.insert(1, formed("path", Form::Path, MOST));
            shapes.insert(3, formed("star", Form::Star, Pick::Random));
        }
        shapes
    }

    /// Finds the bound of each length that its pattern leaves open.
    fn find_caps(&mut self) {
        let tiny = Shape { max_asks: MAX_SHARED_ASKS, ..Shape::sized(Pick::Least, 1) };
        for site in self.model.all(|site| site.is_open_ended() && !site.is_tied()) {
            let cap = self.cap(2_000_000, |value| tiny.with(site, Pick::Exactly { value }));
            self.model.sites[site].cap = cap;
        }
    }

    /// The constant of the source's that is legal in the shape, where one more is not.
    fn cap(&mut self, most: i128, shape_for: impl Fn(i128) -> Shape) -> Option<i128> {
        let constants = self.subject.source.constants.iter().copied();
        let constants: Vec<i128> =
            constants.filter(|value| (3..=most).contains(value)).take(4).collect();
        for value in constants {
            if self.legal(&shape_for(value)).is_some() {
                return self.legal(&shape_for(value + 1)).is_none().then_some(value);
            }
        }
        None
    }

    /// One case with every size at its bound. Where the sizes limit each other, a balance of them,
    /// and then an input for each size in which that one comes first.
    fn fit_one_case(&mut self) -> (Shape, Vec<Named>) {
        let full = Shape { hint: u64::MAX, max_asks: MAX_ASKS, ..Shape::sized(MOST, 1) };
        let sizes =
            self.model.all(|site| matches!(site.part, Part::Size | Part::Bound) && !site.is_tied());
        let reached = self.attempt(&full);
        let is_too_long = reached.as_ref().map_or(true, |it| it.report.outcome == Outcome::TooLong);
        if reached.is_some_and(|attempt| attempt.is_legal()) {
            return (full, Vec::new());
        }
        // This comes before any more is learned, since a cap on a size would satisfy the same check.
        let sizes_first =
            if is_too_long { None } else { self.sparingly(|shop| shop.with_modest_headers(&full)) };
        if let Some(shape) = sizes_first {
            let values_first =
                Shape { headers: MOST, max_asks: MAX_SHARED_ASKS, ..Shape::sized(Pick::Least, 1) };
            return (shape, vec![("values".to_owned(), self.raise(&sizes, &values_first))]);
        }
        // Some checks are met by luck until the input is large.
        let middling = Shape::sized(Pick::Exactly { value: 300 }, 1);
        self.sparingly(|shop| shop.settle(&middling, Lesson::LawsAndHabits));
        if !is_too_long
            && self.sparingly(|shop| shop.settle(&full, Lesson::LawsAndHabits)).is_some()
        {
            return (full, Vec::new());
        }
        let mut others: Vec<Named> = Vec::new();
        let floors = [small(9, 9), small(2, 2), Pick::Least].map(|sizes| Shape {
            hint: u64::MAX,
            max_asks: MAX_SHARED_ASKS,
            ..Shape::sized(sizes, 1)
        });
        let floor = floors.into_iter().find(|floor| self.legal(floor).is_some());
        let Some(floor) = floor else { return (full, others) };
        let balance = self.raise(&sizes, &floor);
        // A validator that is too slow for all sizes at once may still take one of them.
        self.stalls = 0;
        for &site in sizes.iter().take(4).filter(|_| sizes.len() > 1) {
            let mut shape = self.raise(&[site], &floor);
            for &other in sizes.iter().take(4).filter(|&&other| other != site) {
                shape = self.at_most(other, &shape).unwrap_or(shape);
            }
            let number = sizes.iter().position(|&own| own == site).unwrap_or(0) + 1;
            others.push((format!("size-{number}"), shape));
        }
        (balance, others)
    }

    /// Where a value limits the sizes, as k does in m * k <= 10^6: those at their bounds, and it as
    /// great as they allow.
    fn with_modest_headers(&mut self, full: &Shape) -> Option<Shape> {
        let headers = self.model.all(|site| site.part == Part::Header);
        let mut shape = Shape { headers: Pick::Least, ..full.clone() };
        self.legal(&shape).filter(|_| !headers.is_empty())?;
        for &header in headers.iter().take(2) {
            shape = self.raise(&[header], &shape);
        }
        Some(shape)
    }

    /// Lets some work take only a third of what is left of the budget.
    fn sparingly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let saved = self.budget / 3 * 2;
        self.budget -= saved;
        let result = work(self);
        self.budget += saved;
        result
    }

    fn at_most(&mut self, site: usize, shape: &Shape) -> Option<Shape> {
        let raised = shape.with(site, MOST);
        self.legal(&raised).map(|_| raised)
    }

    /// The shape with these sizes as large as they can be together.
    fn raise(&mut self, sites: &[usize], floor: &Shape) -> Shape {
        let with = |pick: Pick| {
            sites.iter().fold(floor.clone(), |shape, &site| shape.with(site, pick.clone()))
        };
        let exactly = |value| with(Pick::Exactly { value });
        for below in [0, 1].into_iter().filter(|_| sites.len() == 1) {
            let shape = with(Pick::Top { from: below, to: below });
            match self.attempt(&shape).map(|attempt| attempt.report.outcome) {
                Some(Outcome::Finished) => return shape,
                Some(Outcome::Refused { .. }) => {}
                _ => break,
            }
        }
        let highs = sites.iter().map(|&site| self.model.sites[site].seen.high);
        let (mut good, mut bad) = (None, highs.max().unwrap_or(0).min(MAX_SHARED_ASKS.into()) + 1);
        if let Some(cap) = self.cap(bad - 2, exactly).filter(|_| sites.len() == 1) {
            return exactly(cap);
        }
        for _ in 0..7 {
            let middle = ((good.unwrap_or(4) * bad) as f64).sqrt() as i128;
            if self.legal(&exactly(middle)).is_some() {
                good = Some(middle);
            } else {
                bad = middle;
            }
        }
        good.map_or(floor.clone(), exactly)
    }

    /// The most cases, each of them tiny; and, if that is not too much, each at its largest.
    fn fit_many_cases(&mut self, main: &Shape) -> Vec<Named> {
        let counts = self.model.all(|site| site.part == Part::Count);
        if counts.is_empty() && self.model.ending.is_none() {
            return Vec::new();
        }
        let tiny =
            |sizes| Shape { hint: u64::MAX, max_asks: MAX_SHARED_ASKS, ..Shape::sized(sizes, 2) };
        let mut rounds = 1;
        if self.model.ending.is_some() {
            let cap =
                self.cap(200_000, |rounds| Shape { rounds: rounds as u64, ..tiny(small(1, 1)) });
            let is_stated =
                |cap: &i128| *cap <= UNSTATED_CASES || !self.subject.source.admits_guesses();
            rounds = cap.filter(is_stated).unwrap_or(UNSTATED_CASES) as u64;
        }
        let most = |shape: Shape| Shape {
            rounds,
            counts: if counts.is_empty() { ONE } else { MOST },
            ..shape
        };
        let mut shapes = Vec::new();
        let many = [small(0, 3), small(1, 1), Pick::Least].map(|sizes| most(tiny(sizes)));
        let many = many.into_iter().find(|shape| self.legal(shape).is_some());
        let many = many.unwrap_or_else(|| self.raise(&counts, &tiny(small(1, 1))));
        shapes.push(("many-cases".to_owned(), many.clone()));
        shapes.push(("many-cases-most".to_owned(), many.with_values(MOST)));
        shapes.push((
            "full-cases".to_owned(),
            most(Shape { max_asks: MAX_SHARED_ASKS, ..main.clone() }),
        ));
        shapes
    }
}
