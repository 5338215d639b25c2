//! The Stern-Brocot tree of the positive fractions. Each node is the mediant of its two bounds, and the runs of
//! the path to it are the quotients of Euclid's algorithm: its continued fraction.

/// A numerator and a denominator.
type Ratio = (u64, u64);

/// The terms of `numerator / denominator` as a continued fraction; only the first may be below 1. O(log).
///
/// # Panics
/// Unless the denominator is positive.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::continued_fraction(-7, 3), [-3, 1, 2]);
/// ```
#[doc(alias("연분수"))]
#[track_caller]
pub fn continued_fraction(mut numerator: i64, mut denominator: i64) -> Vec<i64> {
    assert!(denominator > 0, "the denominator is not positive");
    let mut terms = Vec::new();
    while denominator > 0 {
        terms.push(numerator.div_euclid(denominator));
        (numerator, denominator) = (denominator, numerator.rem_euclid(denominator));
    }
    terms
}

/// A way down the Stern-Brocot tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Toward {
    /// To the left.
    Lesser,
    /// To the right.
    Greater,
}

/// A node of the Stern-Brocot tree, as its two bounds. Methods take O(log) of its parts.
///
/// # Panics
/// Each method, at a part that does not fit `u64`.
///
/// ```
/// use ricochet::algo::prelude::{SternBrocot, Toward::*};
///
/// let node = SternBrocot::of(5, 11);
/// assert_eq!((node.path(), node.low, node.high), (vec![(Lesser, 2), (Greater, 4)], (4, 9), (1, 2)));
/// assert_eq!(node.lca(SternBrocot::of(1, 7)).fraction(), (1, 3));
///
/// let around_root_two = SternBrocot::search(50, |a, b| a * a <= 2 * b * b);
/// assert_eq!((around_root_two.low, around_root_two.high), ((41, 29), (17, 12)));
/// ```
#[doc(alias(
    "Farey",
    "rational approximation",
    "fraction binary search",
    "Stern-Brocot tree",
    "스턴-브로콧 트리"
))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SternBrocot {
    /// The nearest lesser ancestor's numerator and denominator, or 0/1.
    pub low: Ratio,
    /// The nearest greater ancestor's, or 1/0.
    pub high: Ratio,
}

impl SternBrocot {
    /// The node of 1/1.
    pub const ROOT: Self = SternBrocot { low: (0, 1), high: (1, 0) };

    /// The node of a fraction, which need not be in lowest terms.
    ///
    /// # Panics
    /// If a part is 0.
    #[track_caller]
    pub fn of(numerator: u64, denominator: u64) -> Self {
        assert!(numerator > 0 && denominator > 0, "a part of the fraction is 0");
        Self::at(runs_to((numerator, denominator)))
    }

    /// The node at the end of some runs of steps from the root.
    pub fn at(path: impl IntoIterator<Item = (Toward, u64)>) -> Self {
        path.into_iter().fold(Self::ROOT, |node, (way, steps)| node.descended(way, steps))
    }

    /// Finds the two fractions around a value, among those whose parts are at most `most`. `is_low` takes a
    /// numerator and a denominator, and holds up to that value and no further. The result's `low` is the greatest
    /// fraction for which it holds, and `high` the least for which it does not. O(log most) calls.
    pub fn search(most: u64, mut is_low: impl FnMut(u64, u64) -> bool) -> Self {
        let (mut node, mut stalls) = (Self::ROOT, 0);
        for way in [Toward::Greater, Toward::Lesser].into_iter().cycle() {
            let (moving, fixed) =
                if way == Toward::Greater { (node.low, node.high) } else { (node.high, node.low) };
            let part = |moving: u64, fixed: u64, steps: u64| {
                moving.checked_add(fixed.checked_mul(steps)?).filter(|&part| part <= most)
            };
            let mut allows =
                |steps| match (part(moving.0, fixed.0, steps), part(moving.1, fixed.1, steps)) {
                    (Some(a), Some(b)) => is_low(a, b) == (way == Toward::Greater),
                    _ => false,
                };
            let bits = (0..64).take_while(|bit| allows(1 << bit)).count();
            let mut steps = ((1u128 << bits) / 2) as u64;
            for bit in (0..bits.saturating_sub(1)).rev() {
                if allows(steps | 1 << bit) {
                    steps |= 1 << bit;
                }
            }
            node = node.descended(way, steps);
            stalls = if steps == 0 { stalls + 1 } else { 0 };
            if stalls == 2 {
                break;
            }
        }
        node
    }

    /// Its numerator and denominator, in lowest terms.
    pub fn fraction(self) -> Ratio {
        moved(self.low, self.high, 1)
    }

    /// The runs of steps from the root to it.
    pub fn path(self) -> Vec<(Toward, u64)> {
        runs_to(self.fraction()).collect()
    }

    /// The node so many steps further down, all one way.
    pub fn descended(self, way: Toward, steps: u64) -> Self {
        match way {
            Toward::Lesser => SternBrocot { high: moved(self.high, self.low, steps), ..self },
            Toward::Greater => SternBrocot { low: moved(self.low, self.high, steps), ..self },
        }
    }

    /// The node so many steps from the root toward it, unless it is nearer than that.
    pub fn ancestor_at(self, mut depth: u64) -> Option<Self> {
        let mut node = Self::ROOT;
        for (way, steps) in runs_to(self.fraction()) {
            node = node.descended(way, steps.min(depth));
            depth -= steps.min(depth);
        }
        (depth == 0).then_some(node)
    }

    /// The lowest common ancestor: the simplest fraction from one to the other.
    pub fn lca(self, other: Self) -> Self {
        let mut node = Self::ROOT;
        for (one, another) in runs_to(self.fraction()).zip(runs_to(other.fraction())) {
            if one.0 == another.0 {
                node = node.descended(one.0, one.1.min(another.1));
            }
            if one != another {
                break;
            }
        }
        node
    }
}

fn moved(from: Ratio, by: Ratio, steps: u64) -> Ratio {
    let part = |from: u64, by: u64| {
        let part = from as u128 + steps as u128 * by as u128;
        part.try_into().unwrap_or_else(|_| panic!("a part of the fraction does not fit u64"))
    };
    (part(from.0, by.0), part(from.1, by.1))
}

fn runs_to((mut above, mut below): Ratio) -> impl Iterator<Item = (Toward, u64)> {
    std::iter::from_fn(move || {
        if above == below {
            return None;
        }
        let (way, larger, smaller) = if above > below {
            (Toward::Greater, &mut above, below)
        } else {
            (Toward::Lesser, &mut below, above)
        };
        let steps = (*larger - 1) / smaller;
        *larger -= steps * smaller;
        Some((way, steps))
    })
}
