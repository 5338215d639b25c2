//! Finding the shape of an input: how its loops end, and which of its values are sizes.
//! The validator's checks are passed over here, so no run needs to be legal.

use super::model::{EdgeSites, Site};
use super::shape::{small, Part, Shape};
use super::workshop::Workshop;
use crate::choice::{Ending, Law, Mode, Operand, Outcome, Pick, Report, SiteKind};

/// More sites than this are not each tried.
const MAX_PROBED: usize = 60;

impl Workshop<'_> {
    /// Reads legal inputs through the validator, to see what values its sites get.
    pub fn study(&mut self, examples: &[Vec<u8>]) {
        for text in examples {
            let read = self.run(self.model.script_in(Mode::Read { text: text.clone() }));
            if let Some(read) = read.filter(|read| read.is_legal() && !read.report.trace.is_empty())
            {
                self.model.legal.push(read.report.trace);
            }
        }
        self.model.examples = self.model.legal.len();
    }

    /// Where a pattern allows any letter, the statement seldom does.
    fn restrict_open_letters(&mut self) {
        for site in 0..self.model.sites.len() {
            let SiteKind::Letter { alphabet, is_open: true, .. } =
                &self.model.sites[site].seen.kind
            else {
                continue;
            };
            let mut values = self.model.values_in_examples(site);
            if values.is_empty() {
                values.extend(
                    (0..).zip(alphabet).filter(|(_, it)| it.is_ascii_lowercase()).map(|(at, _)| at),
                );
            }
            values.sort_unstable();
            values.dedup();
            if self.model.sites[site].laws.is_empty() {
                self.model.sites[site].laws.push(Law::Among { values });
            }
        }
    }

    fn probe(&mut self, exception: Option<(usize, Pick)>, rounds: u64) -> Option<Report> {
        let mut script = self.model.script(&Shape { rounds, ..Shape::sized(small(3, 3), 1) });
        (script.is_lenient, script.fallback) = (true, Pick::Probe);
        for (rule, site) in script.rules.iter_mut().zip(&self.model.sites) {
            if site.is_number() && site.habit.is_none() {
                rule.pick = Pick::Probe;
            }
        }
        if let Some((site, pick)) = exception {
            script.rules[site].pick = pick;
        }
        Some(self.run(script)?.report)
    }

    /// Finds what ends a loop that would go on for ever.
    pub fn find_ending(&mut self, examples: &[Vec<u8>]) {
        // A size that is always 3 is no sentinel.
        let mut steady = self.model.script(&Shape::sized(small(3, 3), 1).with_values(small(3, 3)));
        (steady.is_lenient, steady.fallback, steady.max_asks) = (true, small(3, 3), 2_500_000);
        for (rule, site) in steady.rules.iter_mut().zip(&self.model.sites) {
            if site.seen.kind == SiteKind::More {
                rule.pick = small(1, 1);
            }
        }
        steady.max_trace = 0;
        let Some(endless) = self.run(steady.clone()).map(|attempt| attempt.report) else { return };
        let repeated = (0..endless.sites.len()).filter(|&site| endless.sites[site].uses > 1000);
        let head = repeated.min_by_key(|&site| endless.sites[site].first);
        let Some(site) = head.filter(|_| endless.outcome == Outcome::TooLong) else { return };
        steady.max_asks = 100_000;
        steady.max_trace = 100_000;
        for text in self.possible_endings(examples) {
            let ending = Ending { site, rounds: 2, text };
            steady.ending = Some(ending.clone());
            let Some(ended) = self.run(steady.clone()).filter(|it| it.is_legal()) else { continue };
            let mut heads = ended.report.trace.iter().filter(|choice| choice.site == site);
            // Any more, and the text holds a whole round.
            let (Some(sentinel), None) = (heads.nth(2), heads.next()) else { continue };
            let head = &mut self.model.sites[site];
            if head.seen.low < head.seen.high {
                head.laws.push(Law::Unlike { other: Operand::Constant { value: sentinel.value } });
            }
            self.model.ending = Some(ending);
            return;
        }
    }

    fn possible_endings(&self, examples: &[Vec<u8>]) -> Vec<Vec<u8>> {
        let mut texts = vec![Vec::new()];
        for example in examples.iter().take(2) {
            let mut lines: Vec<&[u8]> = example.split_inclusive(|&byte| byte == b'\n').collect();
            while lines.last().is_some_and(|line| line.iter().all(u8::is_ascii_whitespace)) {
                lines.pop();
            }
            texts.extend(
                (1..=lines.len().min(3)).map(|count| lines[lines.len() - count..].concat()),
            );
        }
        for count in 1..=6 {
            texts.extend(["0", "-1"].map(|number| vec![number; count].join(" ").into_bytes()));
        }
        texts.extend(
            self.subject.source.words.iter().take(20).map(|word| word.clone().into_bytes()),
        );
        texts
    }

    /// Gives each number a smaller and a larger value in turn, and sees what that changes.
    pub fn find_parts(&mut self) {
        // The first run may meet new sites.
        self.probe(None, 1);
        self.restrict_open_letters();
        let Some(base) = self.probe(None, 1) else { return };
        let count = base.sites.len();
        let mut governors = vec![Vec::new(); count];
        let (mut bounding, mut selecting) = (vec![false; count], vec![false; count]);
        let mut order: Vec<usize> = (0..count).filter(|&site| base.sites[site].uses > 0).collect();
        order.sort_by_key(|&site| base.sites[site].first);
        for &site in order.iter().take(MAX_PROBED) {
            let seen = &base.sites[site];
            if !self.model.sites[site].is_number() || seen.low == seen.high {
                continue;
            }
            let Some(lower) = self.probe(Some((site, small(1, 1))), 1) else { continue };
            let Some(higher) = self.probe(Some((site, small(5, 5))), 1) else { continue };
            let uses =
                |report: &Report, site: usize| report.sites.get(site).map_or(0, |seen| seen.uses);
            let all = 0..higher.sites.len();
            let loses = all.clone().any(|other| uses(&higher, other) < uses(&lower, other).min(1));
            let is_same = all.clone().all(|other| uses(&higher, other) == uses(&lower, other));
            let is_narrow = seen.high - seen.low < 12 && seen.uses > 1;
            let shifts =
                all.clone().any(|other| (uses(&higher, other) == 0) != (uses(&base, other) == 0));
            selecting[site] =
                is_narrow && (loses || shifts || (is_same && uses_differ(&base, &higher)));
            for other in all.filter(|&other| other != site && other < count) {
                if !selecting[site] && uses(&higher, other) > uses(&lower, other) {
                    governors[other].push(site);
                }
                let is_asked = uses(&higher, other) > 0 && uses(&lower, other) > 0;
                if is_asked && higher.sites[other].high > lower.sites[other].high {
                    bounding[site] = true;
                    self.model.sites[other].is_dependent = true;
                }
            }
        }
        for site in order.iter().copied() {
            self.assign(site, &base, &governors, (bounding[site], selecting[site]));
        }
        self.find_edges(&base);
    }

    fn assign(
        &mut self,
        site: usize,
        base: &Report,
        governors: &[Vec<usize>],
        (bounds, selects): (bool, bool),
    ) {
        let governs = |size: usize| {
            (0..governors.len()).filter(move |&other| governors[other].contains(&size))
        };
        let is_size = |site: usize| governs(site).next().is_some();
        let is_count = |site: usize| governs(site).any(is_size);
        let is_header =
            governors[site].last().map_or(base.sites[site].uses == 1, |&scope| is_count(scope));
        let known = &mut self.model.sites[site];
        let own_length =
            known.scope().filter(|_| matches!(known.seen.kind, SiteKind::Letter { .. }));
        known.governors = governors[site].iter().copied().chain(own_length).collect();
        if !known.is_number() {
            return;
        }
        known.part = if selects {
            Part::Selector
        } else if is_count(site) && !bounds {
            Part::Count
        } else if is_size(site) {
            Part::Size
        } else if is_header && bounds {
            Part::Bound
        } else if is_header {
            Part::Header
        } else {
            Part::Element
        };
    }

    fn find_edges(&mut self, base: &Report) {
        self.model.edges.clear();
        for pair in base.trace.windows(2).filter(|_| self.subject.is_validator()) {
            let ends = [pair[0].site, pair[1].site];
            let [one, other] = ends.map(|end| &self.model.sites[end]);
            let [first, second] = ends.map(|end| &base.sites[end]);
            let is_vertex = |site: &Site| site.is_number() && site.part == Part::Element;
            let is_new = self
                .model
                .edges
                .iter()
                .all(|known| !known.ends.iter().any(|end| ends.contains(end)));
            let is_alike = one.scope() == other.scope()
                && (first.high - second.high).abs() <= 1
                && first.first < second.first;
            if is_vertex(one) && is_vertex(other) && one.is_dependent && is_alike && is_new {
                let (below, above) =
                    ((first.low - second.low).clamp(0, 1), (second.high - first.high).max(0));
                self.model.edges.push(EdgeSites { ends, below, above });
            }
        }
    }
}

fn uses_differ(one: &Report, other: &Report) -> bool {
    one.sites.iter().zip(&other.sites).any(|(one, other)| one.uses != other.uses)
}
