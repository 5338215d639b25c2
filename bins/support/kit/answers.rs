//! One walk through a problem's queries serves its reference and its audit.

use super::{Lines, Tokens};

pub enum Answers<'a, 'text> {
    /// Every answer is worked out.
    Written(&'a mut Lines),
    /// A sample is, and compared with the claim.
    Audited(&'a mut Tokens<'text>),
}

impl Answers<'_, '_> {
    pub fn give(&mut self, query: usize, queries: usize, naive: impl FnOnce() -> i64) {
        match self {
            Answers::Written(out) => out.line(naive()),
            Answers::Audited(claim) => claim.sampled(query, queries, naive),
        }
    }
}

/// The problem whose queries `play(input, answers)` answers.
macro_rules! played {
    ($generate:ident, $play:ident) => {
        Problem::new($generate, |input, out| $play(input, Answers::Written(out)))
            .with_audit(|input, claim| $play(input, Answers::Audited(claim)))
    };
    ($generate:ident, $play:ident, in_one_row) => {
        Problem {
            solve: |input, out| {
                let mut lines = $crate::kit::Lines::default();
                $play(input, Answers::Written(&mut lines));
                out.row(lines.into_text().lines());
            },
            ..played!($generate, $play)
        }
    };
}

pub(crate) use played;
