//! What each [`Pick`] means.

use super::law::Ledger;
use super::mixing::mix;
use super::script::{Form, Pick};

#[derive(Clone, Copy)]
pub struct Ask {
    pub low: i128,
    pub high: i128,
    pub drawn: Option<i128>,
    /// How many values the site has had.
    pub uses: u64,
}

/// A site's pick, and its place in the current run.
pub struct Picker {
    pick: Pick,
    pub seed: u64,
    scope: Option<usize>,
    epoch: u64,
    index: i128,
    previous: i128,
    /// How many pairs of vertices have been tried for further edges.
    pairs_tried: i128,
}

impl Picker {
    pub fn new(pick: Pick, seed: u64, scope: Option<usize>) -> Self {
        Picker { pick, seed, scope, epoch: 0, index: 0, previous: 0, pairs_tried: 0 }
    }

    pub fn is_random(&self) -> bool {
        self.pick == Pick::Random
    }

    /// Whether it has values of its own, and not only places within the bounds.
    pub fn names_values(&self) -> bool {
        matches!(self.pick, Pick::Echo { .. } | Pick::Exactly { .. }) || self.makes_edges()
    }

    pub fn makes_edges(&self) -> bool {
        matches!(self.pick, Pick::Edge { .. } | Pick::Partner)
    }

    /// The result may lie outside the bounds.
    pub fn pick(&mut self, ask: &Ask, ledger: &Ledger, partner: &mut Option<i128>) -> i128 {
        if ledger.epoch(self.scope) != self.epoch {
            (self.epoch, self.index, self.pairs_tried) = (ledger.epoch(self.scope), 0, 0);
        }
        let Ask { low, high, uses, .. } = *ask;
        let (bits, span) = (mix(self.seed, uses), high - low + 1);
        let between = |from: i128, to: i128| from + below(to - from + 1, bits);
        let zero = 0.clamp(low, high);
        let outward = if high > 0 { 1 } else { -1 };
        let length = self.scope.and_then(|site| ledger.last(site)).unwrap_or(100).max(1);
        let value = match self.pick {
            Pick::Random => {
                ask.drawn.filter(|it| (low..=high).contains(it)).unwrap_or(between(low, high))
            }
            Pick::Least => low,
            Pick::Top { from, to } => high - between(from, to.min(span - 1).max(from)),
            Pick::Small { from, to } => {
                let room = if high > 0 { high - zero } else { zero - low };
                zero + outward * between(from, to.min(room).max(from))
            }
            Pick::AroundZero { reach } => {
                between((zero - reach).max(low), (zero + reach).min(high))
            }
            Pick::Exactly { value } => value,
            Pick::Extremes => [low, high][bits as usize % 2],
            Pick::Magnitude => {
                let reach = span >> below(i128::from(128 - span.leading_zeros()), mix(bits, 0));
                between((zero - reach).max(low), (zero + reach).min(high))
            }
            Pick::Few { count } => low + below(span, mix(!self.seed, bits % count)),
            Pick::Rising => self.rising(low, high, length, bits),
            Pick::Falling => {
                self.previous = -self.previous;
                -self.rising(-high, -low, length, bits)
            }
            Pick::Counting => low + self.index % span,
            Pick::Alternating => [low, high][self.index as usize % 2],
            Pick::Probe => zero + outward * i128::from((3 + uses) % 5),
            Pick::Numbered => {
                let unit =
                    span.checked_pow(self.index.min(99) as u32).filter(|&unit| unit < 1 << 24);
                unit.map_or(between(low, high), |unit| low + i128::from(self.epoch) / unit % span)
            }
            Pick::Echo { ref values } => {
                values.get(uses as usize % values.len().max(1)).copied().unwrap_or(low)
            }
            Pick::Edge { form, is_child_first, below, above } => {
                let (parent, child) = self.edge(form, span + below + above);
                let ends = if is_child_first { [child, parent] } else { [parent, child] };
                *partner = Some(low - below + ends[1]);
                low - below + ends[0]
            }
            Pick::Partner => partner.take().unwrap_or(between(low, high)),
        };
        self.index += 1;
        self.previous = value.clamp(low, high);
        value
    }

    /// Spreads a run over the whole range, strictly where there is room for that.
    fn rising(&self, low: i128, high: i128, length: i128, bits: u64) -> i128 {
        let (span, to_come) = (high - low + 1, (length - self.index).max(1));
        // A validator may move the lower bound up itself.
        let start = if self.index == 0 { low } else { low.max(self.previous + 1) };
        let room = high - start + 1;
        if span < length && (self.index == 0 || low <= self.previous) {
            return low + self.index * span / length;
        }
        let step = (room / (to_come + 1)).max(1);
        start + step / 2 + below(step - step / 2, bits)
    }

    /// The next edge on the vertices `0..count`, with its lesser end first.
    fn edge(&mut self, form: Form, count: i128) -> (i128, i128) {
        let seed = mix(self.seed, self.epoch);
        let parent_of = |child: i128| match form {
            Form::Bushy => below(child, mix(seed, child as u64)),
            Form::Path => child - 1,
            Form::Star => 0,
        };
        if self.index + 1 < count {
            return (parent_of(self.index + 1), self.index + 1);
        }
        let pairs = count.saturating_mul(count - 1) / 2;
        if !(3..=1 << 40).contains(&count) {
            return (0, count - 1);
        }
        loop {
            // A pair is a vertex and a step around the circle. Multiplying by a prime visits each once.
            let number = self.pairs_tried * 2_654_435_761 % pairs;
            self.pairs_tried += 1;
            let (one, step) = (number % count, number / count + 1);
            let other = (one + step) % count;
            let (lesser, greater) = (one.min(other), one.max(other));
            if parent_of(greater) != lesser {
                return (lesser, greater);
            }
        }
    }
}

/// A number in `0..count`, for a count up to 2^64.
fn below(count: i128, bits: u64) -> i128 {
    ((count.clamp(1, 1 << 64) as u128 * u128::from(bits)) >> 64) as i128
}
