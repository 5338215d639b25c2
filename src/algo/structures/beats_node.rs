//! A node of segment tree beats. It knows its two greatest and its two least values, so it can take
//! a cap that changes only the copies of one extreme.
//!
//! Sums and pending amounts wrap. They may overflow on the way, and are still right where they fit.

/// The two greatest distinct values, and how often the first occurs.
#[derive(Clone, Copy)]
pub struct Peak {
    pub top: i64,
    /// `i64::MIN` if all values are equal.
    pub second: i64,
    count: i64,
}

/// The least values are kept as the greatest of the complemented ones, so one routine serves both
/// sides. Unlike negation, `!` cannot overflow.
#[derive(Clone, Copy)]
pub struct Node {
    pub peaks: [Peak; 2],
    sum: i64,
    /// What has yet to be added to those values of the children that are not extremes.
    pending: i64,
}

impl Peak {
    #[inline]
    fn merged(self, other: Peak) -> Peak {
        let top = self.top.max(other.top);
        let runner_up = |peak: Peak| if peak.top == top { peak.second } else { peak.top };
        let count = |peak: Peak| if peak.top == top { peak.count } else { 0 };
        Peak {
            top,
            second: runner_up(self).max(runner_up(other)),
            count: count(self) + count(other),
        }
    }
}

impl Node {
    /// So many copies of one value.
    #[inline]
    pub fn filled(value: i64, len: usize) -> Node {
        let peak = |top| Peak { top, second: i64::MIN, count: len as i64 };
        Node { peaks: [peak(value), peak(!value)], sum: value.wrapping_mul(len as i64), pending: 0 }
    }

    #[inline]
    pub fn merged(left: &Node, right: &Node) -> Node {
        let peak = |side: usize| left.peaks[side].merged(right.peaks[side]);
        Node { peaks: [peak(0), peak(1)], sum: left.sum.wrapping_add(right.sum), pending: 0 }
    }

    /// The sum with no wrapping, if the values are so close that its lowest 64 bits tell it.
    #[inline]
    pub fn exact_sum(&self, len: usize) -> Option<i128> {
        let (least, greatest) = self.extremes();
        greatest.abs_diff(least).checked_mul(len as u64)?;
        let floor = least as i128 * len as i128;
        Some(floor + self.sum.wrapping_sub(floor as i64) as u64 as i128)
    }

    /// The least and the greatest value.
    #[inline]
    pub fn extremes(&self) -> (i64, i64) {
        (!self.peaks[1].top, self.peaks[0].top)
    }

    #[inline]
    pub fn is_flat(&self) -> bool {
        self.peaks[0].top == !self.peaks[1].top
    }

    #[inline]
    pub fn add(&mut self, amount: i64, len: usize) {
        let moved = |value: i64| value.checked_add(amount).expect("a value overflows i64");
        let (least, greatest) = self.extremes();
        self.change((moved(least), moved(greatest)), amount, len);
    }

    /// Lowers one side's top to a bound, which is above its second unless the node is flat.
    #[inline(always)]
    pub fn cap(&mut self, side: usize, bound: i64, len: usize) {
        let Peak { top, count, .. } = self.peaks[side];
        if bound >= top {
            return;
        }
        if self.is_flat() {
            *self = Node::filled([bound, !bound][side], len);
            return;
        }
        let drop = top.wrapping_sub(bound).wrapping_mul(count);
        self.sum = [self.sum.wrapping_sub(drop), self.sum.wrapping_add(drop)][side];
        self.peaks[side].top = bound;
        let other = &mut self.peaks[1 - side];
        other.second = if other.second == !top { !bound } else { other.second };
    }

    /// Brings the children up to date, given their lengths.
    #[inline(always)]
    pub fn push_down(&mut self, children: &mut [Node; 2], lens: [usize; 2]) {
        let new = self.extremes();
        if self.is_flat() {
            *children = lens.map(|len| Node::filled(new.0, len));
        } else if self.pending == 0 {
            for (child, len) in children.iter_mut().zip(lens) {
                child.cap(0, self.peaks[0].top, len);
                child.cap(1, self.peaks[1].top, len);
            }
        } else {
            // An extreme that was capped may not fit if it is given the pending amount first.
            let (left, right) = (children[0].extremes(), children[1].extremes());
            let old = (left.0.min(right.0), left.1.max(right.1));
            for (child, len) in children.iter_mut().zip(lens) {
                let (least, greatest) = child.extremes();
                let moved = |value| moved(value, old, new, self.pending);
                child.change((moved(least), moved(greatest)), self.pending, len);
            }
            self.pending = 0;
        }
    }

    /// Replaces the extremes, and adds `amount` to the other values. Their order stays.
    #[inline]
    fn change(&mut self, new: (i64, i64), amount: i64, len: usize) {
        if self.is_flat() {
            *self = Node::filled(new.0, len);
            return;
        }
        let (old, [high, low]) = (self.extremes(), &mut self.peaks);
        let mut gain = amount.wrapping_mul(len as i64);
        for (old, new, count) in [(old.0, new.0, low.count), (old.1, new.1, high.count)] {
            gain =
                gain.wrapping_add(new.wrapping_sub(old).wrapping_sub(amount).wrapping_mul(count));
        }
        (high.top, high.second) = (new.1, moved(high.second, old, new, amount));
        (low.top, low.second) = (!new.0, !moved(!low.second, old, new, amount));
        self.sum = self.sum.wrapping_add(gain);
        self.pending = self.pending.wrapping_add(amount);
    }
}

/// What a value becomes when the extremes go from `old` to `new`, and the rest gain `amount`.
#[inline]
fn moved(value: i64, old: (i64, i64), new: (i64, i64), amount: i64) -> i64 {
    if value == old.0 {
        new.0
    } else if value == old.1 {
        new.1
    } else {
        value.wrapping_add(amount)
    }
}
