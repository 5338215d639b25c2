//! What might get an input past a validator's check. The check itself is never read: a law is a
//! candidate if the refused input breaks it, and no legal one does.

use super::model::{Model, Site};
use super::shape::{small, Part, MOST};
use super::source::Source;
use crate::choice::{Choice, Form, Law, Operand, Pick, SiteKind};

const MAX_SUSPECTS: usize = 14;
const MAX_ECHO: usize = 20_000;

#[derive(Default)]
pub struct Remedy {
    pub laws: Vec<(usize, Law)>,
    pub habits: Vec<(usize, Pick)>,
}

/// A refused input, and all that is known about its validator.
pub struct Refusal<'r> {
    pub model: &'r Model,
    pub source: &'r Source,
    pub trace: &'r [Choice],
}

impl Refusal<'_> {
    /// The sites that were asked last come first.
    fn suspects(&self) -> Vec<usize> {
        let mut suspects = Vec::new();
        for choice in self.trace.iter().rev() {
            if suspects.len() < MAX_SUSPECTS && !suspects.contains(&choice.site) {
                suspects.push(choice.site);
            }
        }
        suspects
    }

    /// The weakest laws come first, since they take the least variety away.
    pub fn laws(&self) -> Vec<Remedy> {
        let suspects = self.suspects();
        let mut ranked = Vec::new();
        for &site in &suspects {
            let mut laws = self.about_itself(site);
            for &other in suspects.iter().filter(|&&other| other != site) {
                laws.extend(self.about_pair(site, other));
            }
            laws.retain(|(_, law)| {
                !self.model.sites[site].laws.contains(law)
                    && self.model.always_holds(site, law)
                    && self.model.breaks(self.trace, site, law)
            });
            ranked.extend(laws.into_iter().map(|(rank, law)| (rank, site, law)));
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        ranked.into_iter().map(|(_, site, law)| self.with_room(site, law)).collect()
    }

    /// Laws that may hold of one site, each with its rank.
    fn about_itself(&self, site: usize) -> Vec<(u8, Law)> {
        let known = &self.model.sites[site];
        let (low, high) = (known.seen.low, known.seen.high);
        let constant = |value| Operand::Constant { value };
        let mut laws = Vec::new();
        if low == high {
            return laws;
        }
        for value in [0, low, high] {
            laws.push((0, Law::Unlike { other: constant(value) }));
        }
        laws.push((2, Law::Unlike { other: Operand::Previous }));
        let outer = known.governors.iter().rev().nth(1).copied();
        let mut scopes = vec![known.scope(), outer, known.governors.first().copied(), None];
        scopes.dedup();
        for &scope in &scopes {
            laws.push((4, Law::Distinct { with: Vec::new(), is_ordered: true, scope }));
        }
        for (rank, plus) in [(3, 0), (5, 1)] {
            laws.push((rank, Law::AtLeast { other: Operand::Previous, plus }));
            laws.push((rank, Law::AtMost { other: Operand::Previous, plus: -plus }));
        }
        let mut seen = self.model.values_in_examples(site);
        for &side in known.governors.iter().filter(|&&side| self.model.sites[side].is_number()) {
            laws.push((1, Law::Symmetric { side }));
            let corners = seen.first().map_or(vec![0.clamp(low, high), high], |&first| vec![first]);
            laws.extend(corners.into_iter().map(|value| (1, Law::Diagonal { value, side })));
        }
        seen.sort_unstable();
        seen.dedup();
        if let SiteKind::Letter { alphabet, .. } = &known.seen.kind {
            let quoted =
                (0..).zip(alphabet).filter(|(_, letter)| self.source.letters.contains(letter));
            laws.push((1, Law::Among { values: quoted.map(|(at, _)| at).collect() }));
        }
        // The examples' sizes satisfy any check, and would keep every input small.
        if !known.part.is_scale() || high - low < 30 {
            laws.push((
                if known.is_number() { 11 } else { 1 },
                Law::Among { values: seen.clone() },
            ));
        }
        laws.retain(|(_, law)| *law != Law::Among { values: Vec::new() });
        for &scope in scopes.iter().filter(|_| seen.len() <= 100) {
            let is_single = |value: &i128| {
                self.model.always_holds(site, &Law::Once { values: vec![*value], scope })
            };
            let values: Vec<i128> = seen.iter().copied().filter(is_single).collect();
            laws.extend((!values.is_empty()).then_some((6, Law::Once { values, scope })));
        }
        if !known.is_number() && !known.is_length() {
            return laws;
        }
        for plus in [0, 1, 2] {
            laws.push((7, Law::AtMost { other: Operand::Index, plus: 2 - plus }));
            laws.push((9, Law::Equal { other: Operand::Index, times: 1, plus }));
        }
        laws.push((2, Law::Unlike { other: Operand::Index }));
        let gap = seen.windows(2).fold(0, |gap, pair| gcd(gap, pair[1] - pair[0]));
        for step in [2, gap].into_iter().filter(|&step| step > 1) {
            let rests = seen.first().map_or(vec![0, 1], |first| vec![first.rem_euclid(step)]);
            laws.extend(rests.into_iter().map(|rest| (6, Law::Congruent { step, rest })));
        }
        let powers =
            (0..64).map(|exponent| 1 << exponent).filter(|power| (low..=high).contains(power));
        laws.extend(
            (high > 8 && high.count_ones() == 1)
                .then(|| (6, Law::Among { values: powers.collect() })),
        );
        for &value in self.source.constants.iter().take(12) {
            laws.push((8, Law::AtMost { other: constant(value), plus: 0 }));
            for &scope in scopes.iter().filter(|_| value >= high) {
                laws.push((9, Law::Total { limit: constant(value), is_exact: false, scope }));
            }
            laws.push((
                10,
                Law::Total { limit: constant(value), is_exact: true, scope: known.scope() },
            ));
        }
        for &value in self.source.constants.iter().rev().take(5) {
            laws.push((8, Law::AtLeast { other: constant(value), plus: 0 }));
        }
        laws
    }

    /// Laws that may tie a site to one that is asked before it.
    fn about_pair(&self, site: usize, earlier: usize) -> Vec<(u8, Law)> {
        let [own, theirs] = [site, earlier].map(|site| &self.model.sites[site]);
        let place = |site| self.trace.iter().position(|choice| choice.site == site);
        let is_measure = |site: &Site| site.is_number() || site.is_length();
        if !is_measure(own) || !is_measure(theirs) || place(earlier) > place(site) {
            return Vec::new();
        }
        let other = Operand::Site { site: earlier };
        let mut laws = Vec::new();
        if own.is_length() {
            for (times, plus) in [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1), (3, 0), (4, 0)]
            {
                laws.push((0, Law::Equal { other, times, plus }));
            }
        } else {
            laws.extend([-1, 0].map(|plus| (10, Law::Equal { other, times: 1, plus })));
        }
        laws.push((1, Law::Unlike { other }));
        for (rank, plus) in [(3, 0), (4, 1), (5, -1)] {
            laws.push((rank, Law::AtLeast { other, plus }));
            laws.push((rank, Law::AtMost { other, plus: -plus }));
        }
        let scope = own.scope();
        if theirs.scope() == scope && theirs.part == own.part {
            let is_between =
                |third: &usize| place(*third) > place(earlier) && place(*third) < place(site);
            let with: Vec<usize> = [earlier]
                .into_iter()
                .chain(self.suspects().into_iter().filter(is_between))
                .collect();
            laws.push((2, Law::Distinct { with: with.clone(), is_ordered: true, scope }));
            laws.push((3, Law::Distinct { with, is_ordered: false, scope }));
        } else {
            for (rank, is_exact) in [(8, false), (9, true)] {
                laws.push((rank, Law::Total { limit: other, is_exact, scope }));
            }
        }
        laws
    }

    /// A value that must be below a later one cannot be at the top itself.
    fn with_room(&self, site: usize, law: Law) -> Remedy {
        let mut laws = vec![(site, law.clone())];
        let seen = |site: usize| &self.model.sites[site].seen;
        match law {
            Law::AtLeast { other: Operand::Site { site: other }, plus: 1 }
                if seen(other).high == seen(site).high =>
            {
                laws.push((other, Law::Inside { low: 0, high: 1 }))
            }
            Law::AtMost { other: Operand::Site { site: other }, plus: -1 }
                if seen(other).low == seen(site).low =>
            {
                laws.push((other, Law::Inside { low: 1, high: 0 }))
            }
            _ => {}
        }
        Remedy { laws, habits: Vec::new() }
    }

    /// Picks that build what is asked for: a tree, distinct words, or else what the examples have.
    pub fn habits(&self) -> Vec<Remedy> {
        let (model, suspects) = (self.model, self.suspects());
        let mut all: Vec<Vec<(usize, Pick)>> = Vec::new();
        for edge in &model.edges {
            for form in [Form::Bushy, Form::Path] {
                all.extend([false, true].map(|is_child_first| edge.picks(form, is_child_first)));
            }
        }
        let is_value = |site: &usize| {
            let site = &model.sites[*site];
            !site.part.is_scale() && site.seen.low < site.seen.high
        };
        let values: Vec<usize> = suspects.iter().copied().filter(is_value).take(4).collect();
        for &site in &values {
            if let (SiteKind::Letter { .. }, Some(length)) =
                (&model.sites[site].seen.kind, model.sites[site].scope())
            {
                let long = if model.sites[length].seen.high <= 100 { MOST } else { small(8, 12) };
                all.push(vec![(site, Pick::Numbered), (length, long)]);
            }
        }
        let pinned = |picks: &[Pick]| -> Vec<Vec<(usize, Pick)>> {
            picks
                .iter()
                .flat_map(|pick| values.iter().map(|&site| vec![(site, pick.clone())]))
                .collect()
        };
        all.extend(pinned(&[Pick::Rising, Pick::Falling, Pick::Counting, Pick::Alternating]));
        for &site in suspects.iter().take(6) {
            let (text, scope) = (model.sites[site].text(), self.scope_of_record(site));
            all.push(self.echoes(model.all(|other| {
                other.text() == text
                    && !other.is_tied()
                    && (!other.part.is_scale() || other.is_length())
            })));
            let record =
                (0..model.sites.len()).filter(|&other| self.scope_of_record(other) == scope);
            all.push(self.echoes(record.filter(|&other| self.is_value_or_text(other)).collect()));
        }
        all.extend(pinned(&[small(0, 3), Pick::Least, MOST]));
        all.extend(
            [small(0, 1), Pick::Least]
                .map(|pick| values.iter().map(|&site| (site, pick.clone())).collect()),
        );
        let sites = || 0..model.sites.len();
        all.push(self.echoes(sites().filter(|&site| self.is_value_or_text(site)).collect()));
        // Whole cases, with their sizes.
        all.push(self.echoes(model.all(|site| site.scope().is_some() || model.ending.is_some())));

        let mut remedies: Vec<Remedy> = Vec::new();
        for habits in all {
            let is_new =
                habits.iter().any(|(site, pick)| model.sites[*site].habit.as_ref() != Some(pick));
            if is_new && remedies.iter().all(|known| known.habits != habits) {
                remedies.push(Remedy { laws: Vec::new(), habits });
            }
        }
        remedies
    }

    fn is_value_or_text(&self, site: usize) -> bool {
        let site = &self.model.sites[site];
        (!site.part.is_scale() || site.is_length()) && site.seen.kind != SiteKind::More
    }

    /// The size of the list that the site's value, or its text, is in.
    fn scope_of_record(&self, site: usize) -> Option<usize> {
        let governors = self.model.sites[site].governors.iter().copied();
        governors.rev().find(|&size| !self.model.sites[size].is_length())
    }

    /// Each of the sites gives what it has in the examples, the longest first.
    fn echoes(&self, sites: Vec<usize>) -> Vec<(usize, Pick)> {
        let mut examples: Vec<&[Choice]> =
            self.model.legal[..self.model.examples].iter().map(|it| &it[..]).collect();
        examples.sort_by_key(|trace| std::cmp::Reverse(trace.len()));
        let mut choices: Vec<&Choice> = Vec::new();
        for trace in examples {
            if choices.len() < MAX_ECHO {
                choices.extend(self.model.body(trace));
            }
        }
        let mut habits = Vec::new();
        for site in sites.into_iter().filter(|&site| self.model.sites[site].part != Part::Count) {
            let values: Vec<i128> =
                choices.iter().filter(|it| it.site == site).map(|it| it.value).collect();
            habits.extend((!values.is_empty()).then_some((site, Pick::Echo { values })));
        }
        habits
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
