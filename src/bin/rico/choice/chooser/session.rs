//! One run of a program: its sites, and the value that each ask gets.

use super::law::{Keeper, Law, Ledger};
use super::mixing::mix;
use super::picking::{Ask, Picker};
use super::report::{Choice, Outcome, Report, Seen, SiteKind};
use super::script::{Mode, Rule, Script};
use super::wire::Wire;
use std::io::Read;

struct Site {
    seen: Seen,
    picker: Picker,
    keepers: Vec<Keeper>,
    /// One past its last entry on the tape.
    tape_end: usize,
}

pub struct Session {
    pub script: Script,
    sites: Vec<Site>,
    ledger: Ledger,
    trace: Vec<Choice>,
    given: u64,
    asks: u64,
    tape_place: usize,
    /// The other end of the edge that was begun.
    partner: Option<i128>,
}

impl Session {
    pub fn from_stdin() -> Option<Self> {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).ok()?;
        let mut session = Session {
            script: Script::take(&mut &bytes[..])?,
            sites: Vec::new(),
            ledger: Ledger::default(),
            trace: Vec::new(),
            given: 0,
            asks: 0,
            tape_place: 0,
            partner: None,
        };
        for rule in std::mem::take(&mut session.script.rules) {
            session.add(rule);
        }
        if let Mode::Replay { tape } = &session.script.mode {
            for (place, choice) in tape.iter().enumerate() {
                session.sites.get_mut(choice.site)?.tape_end = place + 1;
            }
        }
        Some(session)
    }

    fn add(&mut self, Rule { key, pick, laws, scope }: Rule) -> usize {
        self.sites.push(Site {
            seen: Seen { key, ..Seen::default() },
            picker: Picker::new(pick, mix(self.script.seed, key), scope),
            keepers: laws.into_iter().map(|law| Keeper::new(law, scope)).collect(),
            tape_end: 0,
        });
        self.sites.len() - 1
    }

    /// The number of the site with this key. The rest describes it, the first time.
    pub fn site(
        &mut self,
        key: u64,
        line: u64,
        name: &str,
        kind: impl FnOnce() -> SiteKind,
    ) -> usize {
        const MAX_SITES: usize = 2000;
        let known = self.sites.iter().position(|site| site.seen.key == key);
        let site = known.unwrap_or_else(|| {
            self.add(Rule {
                key,
                pick: self.script.fallback.clone(),
                laws: Vec::new(),
                scope: None,
            })
        });
        if site > MAX_SITES {
            self.stop(Outcome::TooLong);
        }
        let seen = &mut self.sites[site].seen;
        if seen.line == 0 {
            (seen.line, seen.name, seen.kind) = (line, name.into(), kind());
        }
        site
    }

    pub fn uses(&self, site: usize) -> u64 {
        self.sites[site].seen.uses
    }

    /// `drawn` is the value that a generator would have had.
    pub fn choose(&mut self, site: usize, low: i128, high: i128, drawn: Option<i128>) -> i128 {
        let mut ask = Ask { low, high, drawn, uses: self.uses(site) };
        let is_given = matches!(self.script.mode, Mode::Replay { .. })
            || self.sites[site].picker.names_values();
        for keeper in &mut self.sites[site].keepers {
            keeper.begin(&self.ledger);
            // Values that are given have their single ones in places of their own.
            if is_given && matches!(keeper.law, Law::Once { .. }) {
                continue;
            }
            let (low, high) = keeper.narrow(ask.low, ask.high, &self.ledger);
            if low <= high {
                (ask.low, ask.high) = (low, high);
            }
        }
        let value = if let Some(wanted) = self.next_on_tape(site) {
            self.lawful(site, wanted.clamp(ask.low, ask.high), &ask)
        } else if self.sites[site].picker.makes_edges() {
            // A law was learned from other edges, and would only bend these out of their form.
            self.pick(site, &Ask { low, high, ..ask }).clamp(low, high)
        } else {
            let wanted = self.pick(site, &ask);
            self.lawful(site, wanted.clamp(ask.low, ask.high), &ask)
        };
        self.record(site, low, high, value);
        value
    }

    fn next_on_tape(&mut self, site: usize) -> Option<i128> {
        let Mode::Replay { tape } = &self.script.mode else { return None };
        let ahead = tape.get(self.tape_place..self.sites[site].tape_end).unwrap_or_default();
        let Some(skipped) = ahead.iter().position(|choice| choice.site == site) else {
            return Some(0);
        };
        self.tape_place += skipped + 1;
        Some(ahead[skipped].value)
    }

    /// Where a law leaves only some values, the pick is made among those.
    fn pick(&mut self, site: usize, ask: &Ask) -> i128 {
        let Site { picker, keepers, .. } = &mut self.sites[site];
        let is_literal = picker.names_values();
        let mut pick = |ask: &Ask| picker.pick(ask, &self.ledger, &mut self.partner);
        for keeper in keepers.iter().filter(|_| !is_literal) {
            if let Law::Among { values } = &keeper.law {
                let values = &values[values.partition_point(|&value| value < ask.low)..];
                let count = values.partition_point(|&value| value <= ask.high) as i128;
                if count > 0 {
                    let place = pick(&Ask { low: 0, high: count - 1, drawn: None, ..*ask });
                    return values[place.clamp(0, count - 1) as usize];
                }
            }
        }
        let value = pick(ask).clamp(ask.low, ask.high);
        for keeper in keepers.iter() {
            if let Law::Congruent { step, rest } = keeper.law {
                let below = value - (value - rest).rem_euclid(step);
                return if below < ask.low { below + step } else { below };
            }
        }
        value
    }

    /// The wanted value if the laws allow it; else one near it or near the last; else any.
    fn lawful(&mut self, site: usize, wanted: i128, ask: &Ask) -> i128 {
        let Site { keepers, picker, .. } = &self.sites[site];
        let is_lawful = |value: i128| {
            (ask.low..=ask.high).contains(&value)
                && keepers.iter().all(|keeper| keeper.allows(value, &self.ledger))
        };
        if is_lawful(wanted) {
            return wanted;
        }
        let last = self.ledger.last(site).filter(|_| !picker.is_random()).unwrap_or(wanted);
        let near = [wanted + 1, wanted - 1, last + 1, last - 1];
        if let Some(value) = near.into_iter().find(|&value| !picker.is_random() && is_lawful(value))
        {
            return value;
        }
        let span = ask.high - ask.low + 1;
        let tries = (8 * span).min(self.script.max_asks.saturating_sub(self.asks).into()) as u64;
        for number in 0..tries {
            let value = ask.low + i128::from(mix(mix(picker.seed, ask.uses), number)) % span;
            if is_lawful(value) {
                // A draw costs far less than an ask.
                self.asks += number / 8;
                return value;
            }
        }
        self.asks += tries / 8;
        wanted
    }

    /// Notes a value, whoever chose it.
    pub fn record(&mut self, site: usize, low: i128, high: i128, value: i128) {
        let Site { seen, keepers, .. } = &mut self.sites[site];
        for keeper in keepers {
            keeper.note(value, &self.ledger);
        }
        if seen.uses == 0 {
            (seen.first, seen.low, seen.high, seen.most) = (self.given, low, high, value);
        }
        seen.uses += 1;
        (seen.low, seen.high, seen.most) =
            (seen.low.min(low), seen.high.max(high), seen.most.max(value));
        self.ledger.note(site, value);
        if self.trace.len() < self.script.max_trace {
            self.trace.push(Choice { site, value });
        }
        self.given += 1;
        self.spend();
    }

    /// Counts some work, so that a program that would go on for ever is stopped.
    pub fn spend(&mut self) {
        self.asks += 1;
        if self.asks > self.script.max_asks {
            self.stop(Outcome::TooLong);
        }
    }

    pub fn report(&mut self, outcome: Outcome) {
        let mut trace = std::mem::take(&mut self.trace);
        if trace.len() as u64 != self.given {
            trace.clear();
        }
        let sites = self.sites.iter().map(|site| site.seen.clone()).collect();
        let report = Report { outcome, asks: self.asks, sites, trace };
        let _ = std::fs::write(&self.script.report_path, report.to_bytes());
    }

    pub fn stop(&mut self, outcome: Outcome) -> ! {
        self.report(outcome);
        std::process::exit(3)
    }
}
