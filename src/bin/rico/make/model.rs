//! What is known of a program's sites, and the script that gives an input of some shape.

use super::shape::{small, Part, Shape};
use crate::choice::{Choice, Ending, Form, Law, Mode, Operand, Pick, Report, Rule, Script};
use crate::choice::{Keeper, Ledger, Seen, SiteKind, UNBOUNDED};

/// The length of a text that nothing bounds.
const OPEN_LENGTH: i128 = 40;

#[derive(Clone)]
pub struct Site {
    /// With the widest bounds of all runs.
    pub seen: Seen,
    pub part: Part,
    /// The sizes that change how often it is asked, the innermost last.
    pub governors: Vec<usize>,
    /// Whether another value changes its upper bound.
    pub is_dependent: bool,
    pub laws: Vec<Law>,
    /// A pick that satisfies a check for which no law was found.
    pub habit: Option<Pick>,
    /// For a length that its pattern leaves open, the bound that a check gives it.
    pub cap: Option<i128>,
}

#[derive(Clone, Default)]
pub struct Model {
    pub sites: Vec<Site>,
    pub ending: Option<Ending>,
    /// The traces of legal inputs: first the data's own, then some that were made.
    pub legal: Vec<Vec<Choice>>,
    /// How many of those are the data's.
    pub examples: usize,
    /// Pairs of neighbouring sites that may be the ends of edges, with their bounds' overhang.
    pub edges: Vec<EdgeSites>,
}

#[derive(Clone, Copy)]
pub struct EdgeSites {
    pub ends: [usize; 2],
    pub below: i128,
    pub above: i128,
}

impl EdgeSites {
    pub fn picks(self, form: Form, is_child_first: bool) -> Vec<(usize, Pick)> {
        let first = Pick::Edge { form, is_child_first, below: self.below, above: self.above };
        vec![(self.ends[0], first), (self.ends[1], Pick::Partner)]
    }
}

impl Site {
    pub fn scope(&self) -> Option<usize> {
        self.governors.last().copied()
    }

    pub fn is_number(&self) -> bool {
        self.seen.kind == SiteKind::Number
    }

    pub fn is_length(&self) -> bool {
        matches!(self.seen.kind, SiteKind::Length { .. })
    }

    /// The key of the text that it is part of, or else its own.
    pub fn text(&self) -> u64 {
        match self.seen.kind {
            SiteKind::Length { text } | SiteKind::Letter { text, .. } => text,
            _ => self.seen.key,
        }
    }

    /// Whether a law ties it to another value, or to a constant.
    pub fn is_tied(&self) -> bool {
        self.laws.iter().any(|law| matches!(law, Law::Equal { .. }))
    }

    pub fn is_open_ended(&self) -> bool {
        self.is_length() && self.seen.high == UNBOUNDED
    }

    /// What stands in for a pick that would not suit this site.
    fn fitted(&self, pick: &Pick) -> Pick {
        if self.is_open_ended() && matches!(pick, Pick::Top { .. } | Pick::Random) {
            return Pick::Exactly { value: self.cap.unwrap_or(OPEN_LENGTH) };
        }
        // A random value that must not fall would soon be stuck at the top.
        for law in self.laws.iter().filter(|_| *pick == Pick::Random) {
            match law {
                Law::AtLeast { other: Operand::Previous, .. } => return Pick::Rising,
                Law::AtMost { other: Operand::Previous, .. } => return Pick::Falling,
                _ => {}
            }
        }
        pick.clone()
    }
}

impl Model {
    pub fn find(&self, key: u64) -> Option<usize> {
        self.sites.iter().position(|site| site.seen.key == key)
    }

    /// Takes in the sites of a report, and renumbers that to match.
    pub fn absorb(&mut self, report: &mut Report) {
        let mut numbers = Vec::new();
        let mut sites = Vec::new();
        for seen in std::mem::take(&mut report.sites) {
            let number = self.find(seen.key).unwrap_or_else(|| self.add(&seen));
            let known = &mut self.sites[number].seen;
            if seen.uses > 0 && known.uses == 0 {
                *known = seen.clone();
            } else if seen.uses > 0 {
                (known.low, known.high) = (known.low.min(seen.low), known.high.max(seen.high));
            }
            numbers.push(number);
            sites.resize(sites.len().max(number + 1), Seen::default());
            sites[number] = seen;
        }
        sites.resize(self.sites.len(), Seen::default());
        report.sites = sites;
        for choice in &mut report.trace {
            choice.site = numbers[choice.site];
        }
    }

    fn add(&mut self, seen: &Seen) -> usize {
        let mut governors = Vec::new();
        let part = match seen.kind {
            SiteKind::Length { .. } if seen.high > 1 => Part::Size,
            SiteKind::Branch | SiteKind::More => Part::Selector,
            SiteKind::Letter { length, .. } => {
                governors.extend(self.find(length));
                Part::Element
            }
            _ => Part::Element,
        };
        let seen = seen.clone();
        self.sites.push(Site {
            seen,
            part,
            governors,
            is_dependent: false,
            laws: Vec::new(),
            habit: None,
            cap: None,
        });
        self.sites.len() - 1
    }

    pub fn all(&self, is_wanted: impl Fn(&Site) -> bool) -> Vec<usize> {
        (0..self.sites.len()).filter(|&site| is_wanted(&self.sites[site])).collect()
    }

    /// A legal trace up to its sentinel, which obeys none of the laws.
    pub fn body<'t>(&self, trace: &'t [Choice]) -> &'t [Choice] {
        let head = self.ending.as_ref().map(|ending| ending.site);
        let end = trace.iter().rposition(|choice| Some(choice.site) == head);
        &trace[..end.unwrap_or(trace.len())]
    }

    /// Whether no legal input breaks a law of a site's.
    pub fn always_holds(&self, site: usize, law: &Law) -> bool {
        !self.legal.iter().any(|legal| self.breaks(self.body(legal), site, law))
    }

    /// In order.
    pub fn values_in_examples(&self, site: usize) -> Vec<i128> {
        let choices = self.legal[..self.examples].iter().flat_map(|trace| self.body(trace));
        choices.filter(|choice| choice.site == site).map(|choice| choice.value).collect()
    }

    /// Whether a trace breaks a law of a site's.
    pub fn breaks(&self, trace: &[Choice], site: usize, law: &Law) -> bool {
        let mut keeper = Keeper::new(law.clone(), self.sites[site].scope());
        let mut ledger = Ledger::default();
        for choice in trace {
            if choice.site == site {
                if !keeper.begin(&ledger) || !keeper.allows(choice.value, &ledger) {
                    return true;
                }
                keeper.note(choice.value, &ledger);
            }
            ledger.note(choice.site, choice.value);
        }
        !keeper.is_met()
    }

    pub fn has_habits(&self) -> bool {
        self.sites.iter().any(|site| site.habit.is_some())
    }

    pub fn script(&self, shape: &Shape) -> Script {
        let mut picks: Vec<&Pick> =
            self.sites.iter().map(|site| shape.pick_for(site.part)).collect();
        let formed = shape.form.zip(self.edges.first()).map(|(form, edge)| edge.picks(form, false));
        for (site, pick) in formed.iter().flatten() {
            picks[*site] = pick;
        }
        let mut rules = Vec::new();
        for (number, site) in self.sites.iter().enumerate() {
            let exception = shape.exceptions.iter().find(|(own, _)| *own == number);
            let habit = site.habit.as_ref().filter(|_| shape.has_habits);
            let mut pick =
                site.fitted(habit.or(exception.map(|(_, pick)| pick)).unwrap_or(picks[number]));
            if let (Pick::Edge { form, .. }, Some(wanted)) = (&mut pick, shape.form) {
                *form = wanted;
            }
            rules.push(Rule {
                key: site.seen.key,
                pick,
                laws: site.laws.clone(),
                scope: site.scope(),
            });
        }
        Script {
            seed: shape.seed,
            hint: shape.hint,
            mode: Mode::Choose,
            rules,
            fallback: small(1, 3),
            ending: self.ending.clone().map(|ending| Ending { rounds: shape.rounds, ..ending }),
            is_lenient: false,
            max_asks: shape.max_asks,
            max_trace: 400_000,
            report_path: String::new(),
        }
    }

    /// The script that replays a tape, or reads a text.
    pub fn script_in(&self, mode: Mode) -> Script {
        Script { mode, ending: None, ..self.script(&Shape::sized(Pick::Random, 0)) }
    }
}
