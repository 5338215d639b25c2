//! Making a failing input shorter. Its values are edited and replayed through the program that
//! states its grammar, so that every candidate is well formed.

use super::shape::Part;
use super::workshop::{Attempt, Workshop};
use crate::choice::{Choice, Mode, Script};
use crate::run::{Data, Runner};
use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

/// The most values that an input may have, to be shrunk.
const MAX_VALUES: usize = 4_000_000;
/// Single values are simplified only in an input of no more than this.
const FEW_VALUES: usize = 80;
const MAX_CANDIDATES: usize = 1500;
const PATIENCE: Duration = Duration::from_secs(20);

/// Whether the solution fails on an input as it did on the first.
pub type StillFails<'s> = &'s mut dyn FnMut(&mut Data, &mut Runner) -> bool;

struct Shrinker<'s, 'w> {
    shop: Workshop<'w>,
    still_fails: StillFails<'s>,
    /// The seed and the size hint of a generator.
    arguments: (u64, u64),
    tape: Vec<Choice>,
    /// The input's length, and then how far its values are from 0. It only falls.
    weight: (u64, i128),
    tried: HashSet<Option<u64>>,
    candidates: usize,
    started: Instant,
}

/// `first` is the script that gives the failing input.
pub fn shrink(mut shop: Workshop, mut first: Script, still_fails: StillFails) {
    (first.max_trace, first.max_asks) = (MAX_VALUES, 8 * MAX_VALUES as u64);
    let arguments = (first.seed, first.hint);
    let Some(Attempt { report, input, .. }) = shop.run(first).filter(Attempt::is_legal) else {
        return;
    };
    let tape = report.trace;
    // A law may be only a habit of the examples'.
    for site in 0..shop.model.sites.len() {
        let mut laws = std::mem::take(&mut shop.model.sites[site].laws);
        laws.retain(|law| !shop.model.breaks(&tape, site, law));
        shop.model.sites[site].laws = laws;
    }
    let weight = weigh(&input, &tape);
    let (tried, started) = (HashSet::new(), Instant::now());
    let mut shrinker =
        Shrinker { shop, still_fails, arguments, tape, weight, tried, candidates: 0, started };
    loop {
        let before = shrinker.weight;
        shrinker.for_each_size(Shrinker::lower);
        shrinker.for_each_size(Shrinker::cut_records);
        shrinker.cut_rounds();
        shrinker.rank_values();
        shrinker.simplify_values();
        if shrinker.weight == before || shrinker.is_tired() {
            return;
        }
    }
}

fn weigh(input: &Data, tape: &[Choice]) -> (u64, i128) {
    (input.size(), tape.iter().map(|choice| choice.value.abs()).sum())
}

impl Shrinker<'_, '_> {
    fn is_tired(&self) -> bool {
        self.candidates >= MAX_CANDIDATES || self.started.elapsed() > PATIENCE
    }

    /// Takes the tape if its input is lighter, legal, and fails as before.
    fn accepts(&mut self, tape: Vec<Choice>) -> bool {
        if self.is_tired() || tape == self.tape {
            return false;
        }
        self.candidates += 1;
        let mut script = self.shop.model.script_in(Mode::Replay { tape });
        (script.max_trace, script.max_asks) = (MAX_VALUES, 4 * self.weight.0 + 10_000);
        (script.seed, script.hint) = self.arguments;
        let Some(mut attempt) = self.shop.run(script).filter(Attempt::is_legal) else {
            return false;
        };
        let weight = weigh(&attempt.input, &attempt.report.trace);
        let is_better = weight < self.weight
            && self.tried.insert(attempt.input.digest())
            && (self.still_fails)(&mut attempt.input, self.shop.runner);
        if is_better {
            (self.tape, self.weight) = (attempt.report.trace, weight);
        }
        is_better
    }

    fn accepts_value(&mut self, at: usize, value: i128) -> bool {
        let mut tape = self.tape.clone();
        let Some(choice) = tape.get_mut(at) else { return false };
        choice.value = value;
        self.accepts(tape)
    }

    /// Goes through the places of the sizes on the tape, which `work` may shorten.
    fn for_each_size(&mut self, work: fn(&mut Self, usize)) {
        const MAX_SIZES: usize = 24;
        let (mut at, mut count) = (0, 0);
        while at < self.tape.len() && count < MAX_SIZES && !self.is_tired() {
            let site = &self.shop.model.sites[self.tape[at].site];
            if site.part.is_scale() && !site.is_tied() && self.tape[at].value > site.seen.low {
                work(self, at);
                count += 1;
            }
            at += 1;
        }
    }

    /// Lowers a size, which keeps the first of its records. Small candidates are cheap, so they go first.
    fn lower(&mut self, at: usize) {
        let value = |shrinker: &Self| shrinker.tape.get(at).map_or(0, |choice| choice.value);
        let mut passing = self.shop.model.sites[self.tape[at].site].seen.low.max(0) - 1;
        let mut step = 1;
        while passing + step < value(self) && !self.accepts_value(at, passing + step) {
            passing += step;
            step *= 2;
        }
        // Where the input must stay large, its exact size is of little use.
        while value(self) - passing > 1.max(value(self) / 200) && !self.is_tired() {
            let middle = (passing + value(self)) / 2;
            if !self.accepts_value(at, middle) {
                passing = middle;
            }
        }
    }

    /// For each list that the size at `at` counts, the places where its records start.
    fn lists(&self, at: usize) -> Vec<Vec<usize>> {
        let size = self.tape[at].site;
        let end = (at + 1..self.tape.len())
            .find(|&place| self.tape[place].site == size)
            .unwrap_or(self.tape.len());
        let (mut lists, mut met) = (Vec::new(), HashSet::new());
        for place in at + 1..end {
            let head = self.tape[place].site;
            if !self.shop.model.sites[head].governors.contains(&size) || met.contains(&head) {
                continue;
            }
            let starts: Vec<usize> =
                (place..end).filter(|&it| self.tape[it].site == head).collect();
            met.extend(
                self.tape[place..=starts[starts.len() - 1]].iter().map(|choice| choice.site),
            );
            lists.push(starts);
        }
        lists
    }

    /// Takes runs of records out of a size's lists, from half of them down to one.
    fn cut_records(&mut self, at: usize) {
        let mut run = self.tape[at].value as usize / 2;
        while run > 0 && !self.is_tired() {
            let mut from = 0;
            while self.tape.get(at).is_some_and(|size| from + run < size.value as usize)
                && from < 40 * run
            {
                let count = self.tape[at].value as usize;
                let mut tape = self.tape.clone();
                tape[at].value -= run as i128;
                let mut cuts = Vec::new();
                for starts in self.lists(at) {
                    let each = (starts.len() / count).max(1);
                    cuts.extend(
                        starts
                            .get(from * each)
                            .zip(starts.get((from + run) * each))
                            .map(|(a, b)| *a..*b),
                    );
                }
                let is_cut = !cuts.is_empty();
                for cut in cuts.into_iter().rev() {
                    tape.drain(cut.start.min(tape.len())..cut.end.min(tape.len()));
                }
                if !is_cut || !self.accepts(tape) {
                    from += run;
                }
            }
            // Single records of a long list are not worth a run each.
            run = if run * 32 < self.tape.get(at).map_or(0, |size| size.value as usize) {
                0
            } else {
                run / 2
            };
        }
    }

    /// The same for a loop that a sentinel ends.
    fn cut_rounds(&mut self) {
        let Some(head) = self.shop.model.ending.as_ref().map(|ending| ending.site) else { return };
        let starts = |tape: &[Choice]| -> Vec<usize> {
            (0..tape.len()).filter(|&at| tape[at].site == head).collect()
        };
        let mut run = starts(&self.tape).len() / 2;
        while run > 0 && !self.is_tired() {
            let mut from = 0;
            while let Some(&end) = starts(&self.tape).get(from + run).filter(|_| !self.is_tired()) {
                let mut tape = self.tape.clone();
                tape.drain(starts(&self.tape)[from]..end);
                if !self.accepts(tape) {
                    from += run;
                }
            }
            run /= 2;
        }
    }

    /// Gives the values of sites with like bounds their ranks, which keeps their order. A graph's
    /// vertices are then numbered without gaps, so that there can be fewer.
    fn rank_values(&mut self) {
        let sites = &self.shop.model.sites;
        let group_of = |site: usize| {
            let site = &sites[site];
            (site.is_number() && !site.part.is_scale() && site.part != Part::Selector).then_some(
                if site.is_dependent { None } else { Some((site.seen.low, site.seen.high)) },
            )
        };
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for site in 0..sites.len() {
            groups.entry(group_of(site)).or_default().push(site);
        }
        for members in groups.into_iter().filter_map(|(group, members)| group.map(|_| members)) {
            let lows = members.iter().map(|&site| self.shop.model.sites[site].seen.low);
            let first = lows.min().unwrap_or(0).max(0);
            let mut tape = self.tape.clone();
            let mut values: Vec<i128> =
                tape.iter().filter(|it| members.contains(&it.site)).map(|it| it.value).collect();
            values.sort_unstable();
            values.dedup();
            for choice in tape.iter_mut().filter(|choice| members.contains(&choice.site)) {
                choice.value =
                    first + values.partition_point(|&value| value < choice.value) as i128;
            }
            self.accepts(tape);
        }
    }

    fn simplify_values(&mut self) {
        for site in self.shop.model.all(|site| !site.part.is_scale()) {
            let zeroed = |choice: &Choice| {
                if choice.site == site {
                    Choice { site, value: 0 }
                } else {
                    *choice
                }
            };
            self.accepts(self.tape.iter().map(zeroed).collect());
        }
        let mut at = 0;
        while at < self.tape.len() && self.tape.len() <= FEW_VALUES && !self.is_tired() {
            let Choice { site, value } = self.tape[at];
            // A round number is as easy to read as a small one.
            let unit = 10i128.pow(value.abs().max(1).ilog10());
            let simpler = [
                0,
                value.signum(),
                value / 1000,
                value / 10,
                value / 2,
                value / unit * unit,
                value - value.signum(),
            ];
            let is_worth = |candidate: &i128| {
                *candidate != value && (value.abs() <= 20 || *candidate != value - value.signum())
            };
            let is_size = self.shop.model.sites[site].part.is_scale();
            if is_size
                || !simpler.iter().filter(|it| is_worth(it)).any(|&it| self.accepts_value(at, it))
            {
                at += 1;
            }
        }
    }
}
