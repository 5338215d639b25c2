//! A line, as the two envelopes keep it. Its heights are `i128`, so one that is far from the best may
//! pass the limits of `i64`.

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub slope: i64,
    pub intercept: i64,
}

impl Line {
    #[inline]
    pub fn at(self, x: i64) -> i128 {
        self.slope as i128 * x as i128 + self.intercept as i128
    }

    /// Turns the line over if the highest is wanted, so that the best line is always the lowest.
    /// Complementing cannot overflow as negating can, and it shifts all lines alike.
    #[inline]
    pub fn facing(self, is_highest: bool) -> Line {
        let mask = -(is_highest as i64);
        Line { slope: self.slope ^ mask, intercept: self.intercept ^ mask }
    }
}

/// The true height at `x` of a line that has this one after [`Line::facing`].
#[inline]
#[track_caller]
pub fn answer(height: i128, x: i64, is_highest: bool) -> i64 {
    let height = if is_highest { !height - x as i128 } else { height };
    assert!(i64::try_from(height).is_ok(), "the best value does not fit i64");
    height as i64
}
