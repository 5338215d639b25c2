//! What a validator asks of a site's values beyond their bounds. The tool holds a law against legal
//! inputs, and the chooser obeys it, by the same code.

use super::mixing::mix;
use super::wire::{wire_enum, Wire};
use std::collections::HashSet;

/// A `scope` is a site whose every ask starts the law afresh. With none, it spans the input.
#[derive(Clone, Debug, PartialEq)]
pub enum Law {
    AtLeast {
        other: Operand,
        plus: i128,
    },
    AtMost {
        other: Operand,
        plus: i128,
    },
    Equal {
        other: Operand,
        times: i128,
        plus: i128,
    },
    Unlike {
        other: Operand,
    },
    /// It keeps so far inside its bounds, to leave room for a later value.
    Inside {
        low: i128,
        high: i128,
    },
    Congruent {
        step: i128,
        rest: i128,
    },
    /// In rising order.
    Among {
        values: Vec<i128>,
    },
    /// It and the last values of these sites never come together twice.
    Distinct {
        with: Vec<usize>,
        is_ordered: bool,
        scope: Option<usize>,
    },
    /// Each of these comes exactly once.
    Once {
        values: Vec<i128>,
        scope: Option<usize>,
    },
    Total {
        limit: Operand,
        is_exact: bool,
        scope: Option<usize>,
    },
    /// The values fill a square whose side is the site `side`, and this one is on its diagonal.
    Diagonal {
        value: i128,
        side: usize,
    },
    /// Such a square is its own transpose.
    Symmetric {
        side: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Constant {
        value: i128,
    },
    /// Its last value.
    Site {
        site: usize,
    },
    /// This site's last value in the same run.
    Previous,
    /// How many values this site has had in the same run.
    Index,
}

/// What each site has been given so far.
#[derive(Default)]
pub struct Ledger(Vec<Tally>);

#[derive(Clone, Copy, Default)]
struct Tally {
    uses: u64,
    last: i128,
}

impl Ledger {
    pub fn note(&mut self, site: usize, value: i128) {
        if self.0.len() <= site {
            self.0.resize(site + 1, Tally::default());
        }
        self.0[site] = Tally { uses: self.0[site].uses + 1, last: value };
    }

    pub fn last(&self, site: usize) -> Option<i128> {
        self.0.get(site).filter(|tally| tally.uses > 0).map(|tally| tally.last)
    }

    /// A number that changes whenever a new run of the scope starts.
    pub fn epoch(&self, scope: Option<usize>) -> u64 {
        scope.and_then(|site| self.0.get(site)).map_or(0, |tally| tally.uses)
    }
}

/// A law, and what it remembers of the current run.
pub struct Keeper {
    pub law: Law,
    scope: Option<usize>,
    /// The site that says how many values there are to be.
    counter: Option<usize>,
    epoch: u64,
    count: i128,
    previous: Option<i128>,
    sum: i128,
    taken: HashSet<u64>,
    /// The cells of a symmetric square so far.
    cells: Vec<i128>,
}

impl Keeper {
    /// `own_scope` is that of the law's site.
    pub fn new(law: Law, own_scope: Option<usize>) -> Self {
        let scope = match law {
            Law::Distinct { scope, .. } | Law::Once { scope, .. } | Law::Total { scope, .. } => {
                scope
            }
            Law::Diagonal { side, .. } | Law::Symmetric { side } => Some(side),
            _ => own_scope,
        };
        let taken = HashSet::new();
        Keeper {
            law,
            scope,
            counter: own_scope,
            epoch: 0,
            count: 0,
            previous: None,
            sum: 0,
            taken,
            cells: Vec::new(),
        }
    }

    /// Call before each value. Returns false if the run that has just ended left the law unmet.
    pub fn begin(&mut self, ledger: &Ledger) -> bool {
        let epoch = ledger.epoch(self.scope);
        if epoch == self.epoch {
            return true;
        }
        let was_met = self.is_met();
        (self.epoch, self.count, self.previous, self.sum) = (epoch, 0, None, 0);
        self.taken.clear();
        self.cells.clear();
        was_met
    }

    /// Whether the run may end here.
    pub fn is_met(&self) -> bool {
        match &self.law {
            _ if self.count == 0 => true,
            Law::Once { values, .. } => self.taken.len() == values.len(),
            Law::Total { is_exact: true, .. } => self.previous == Some(0),
            _ => true,
        }
    }

    fn value_of(&self, operand: Operand, ledger: &Ledger) -> Option<i128> {
        match operand {
            Operand::Constant { value } => Some(value),
            Operand::Site { site } => ledger.last(site),
            Operand::Previous => self.previous,
            Operand::Index => Some(self.count),
        }
    }

    /// The least and the greatest value that it allows.
    fn limits(&self, ledger: &Ledger) -> (Option<i128>, Option<i128>) {
        let value_of = |operand| self.value_of(operand, ledger);
        match self.law {
            Law::AtLeast { other, plus } => (value_of(other).map(|it| it + plus), None),
            Law::AtMost { other, plus } => (None, value_of(other).map(|it| it + plus)),
            Law::Equal { other, times, plus } => {
                let value = value_of(other).map(|it| it * times + plus);
                (value, value)
            }
            Law::Total { limit, .. } => (None, value_of(limit).map(|limit| limit - self.sum)),
            Law::Diagonal { value, side } => {
                let value =
                    self.cell(side, ledger).filter(|(row, col, _)| row == col).map(|_| value);
                (value, value)
            }
            Law::Symmetric { side } => {
                let mirror = self.cell(side, ledger).map(|(row, col, side)| col * side + row);
                let value = mirror.and_then(|at| self.cells.get(at as usize)).copied();
                (value, value)
            }
            _ => (None, None),
        }
    }

    /// The next value's row and column in a square, and the square's side.
    fn cell(&self, side: usize, ledger: &Ledger) -> Option<(i128, i128, i128)> {
        let side =
            ledger.last(side).filter(|&side| side > 0 && self.count < side.saturating_mul(side))?;
        Some((self.count / side, self.count % side, side))
    }

    /// The bounds within which a value obeys the law, and leaves later values a way to.
    #[allow(dead_code)] // Only the chooser calls it.
    pub fn narrow(&self, low: i128, high: i128, ledger: &Ledger) -> (i128, i128) {
        let length = self.counter.and_then(|site| ledger.last(site)).unwrap_or(0);
        let to_come = (length - self.count - 1).max(0);
        let (mut least, mut most) = self.limits(ledger);
        match self.law {
            Law::AtLeast { other: Operand::Previous, plus } => most = Some(high - plus * to_come),
            Law::AtMost { other: Operand::Previous, plus } => least = Some(low - plus * to_come),
            Law::Inside { low: up, high: down } => {
                (least, most) = (Some(low + up), Some(high - down))
            }
            Law::Total { is_exact, .. } => {
                least = most.filter(|_| is_exact).map(|left| left - high.saturating_mul(to_come));
                most = most.map(|left| left - low * to_come);
            }
            Law::Once { ref values, .. } => {
                // The first comes first, and the others at the end of the first row.
                let place = if self.count == 0 { 0 } else { (length - self.count).max(0) as usize };
                let is_due = self.count == 0 || (place > 0 && self.count < length);
                let is_missing = |value: &i128| !self.taken.contains(&(*value as u64));
                least = values.get(place).copied().filter(|value| is_due && is_missing(value));
                most = least;
            }
            _ => {}
        }
        (least.map_or(low, |least| least.max(low)), most.map_or(high, |most| most.min(high)))
    }

    pub fn allows(&self, value: i128, ledger: &Ledger) -> bool {
        match &self.law {
            Law::Unlike { other } => self.value_of(*other, ledger) != Some(value),
            Law::Congruent { step, rest } => value.rem_euclid(*step) == *rest,
            Law::Among { values } => values.binary_search(&value).is_ok(),
            Law::Distinct { .. } | Law::Once { .. } => {
                self.mark(value, ledger).map_or(true, |mark| !self.taken.contains(&mark))
            }
            _ => {
                let (least, most) = self.limits(ledger);
                least.map_or(true, |it| value >= it) && most.map_or(true, |it| value <= it)
            }
        }
    }

    /// What must not come twice.
    fn mark(&self, value: i128, ledger: &Ledger) -> Option<u64> {
        match &self.law {
            Law::Once { values, .. } => values.contains(&value).then_some(value as u64),
            Law::Distinct { with, is_ordered, .. } => {
                let mut mark = mix(0, value as u64);
                for &site in with {
                    let other = ledger.last(site)? as u64;
                    mark = if *is_ordered {
                        mix(mark, other)
                    } else {
                        mark.wrapping_add(mix(0, other))
                    };
                }
                Some(mark)
            }
            _ => None,
        }
    }

    pub fn note(&mut self, value: i128, ledger: &Ledger) {
        self.taken.extend(self.mark(value, ledger));
        if let Law::Symmetric { .. } = self.law {
            self.cells.push(value);
        }
        self.count += 1;
        self.sum = self.sum.saturating_add(value);
        // For a total, what is still missing.
        self.previous = match self.law {
            Law::Total { .. } => self.limits(ledger).1,
            _ => Some(value),
        };
    }
}

wire_enum!(Operand: Constant { value }, Site { site }, Previous, Index);
wire_enum!(Law: AtLeast { other, plus }, AtMost { other, plus }, Equal { other, times, plus },
    Unlike { other }, Inside { low, high }, Congruent { step, rest }, Among { values },
    Distinct { with, is_ordered, scope }, Once { values, scope }, Total { limit, is_exact, scope }, Diagonal { value, side }, Symmetric { side });
