//! What the tool tells the chooser. A site is a place in the source that asks for values.

use super::law::Law;
use super::report::Choice;
use super::wire::{wire_enum, wire_struct, Wire};

#[derive(Clone)]
pub struct Script {
    pub seed: u64,
    /// A generator's size hint.
    pub hint: u64,
    pub mode: Mode,
    /// A site's number is its place here. Others are numbered on, as they are met.
    pub rules: Vec<Rule>,
    /// For those others.
    pub fallback: Pick,
    pub ending: Option<Ending>,
    /// Whether the validator's failed checks are passed over, to see the shape of its input.
    pub is_lenient: bool,
    pub max_asks: u64,
    pub max_trace: usize,
    pub report_path: String,
}

#[derive(Clone)]
pub enum Mode {
    Choose,
    /// Each ask takes its site's next entry, so a smaller size skips what is left over.
    Replay {
        tape: Vec<Choice>,
    },
    /// The values are those of this input.
    Read {
        text: Vec<u8>,
    },
}

#[derive(Clone)]
pub struct Rule {
    pub key: u64,
    pub pick: Pick,
    pub laws: Vec<Law>,
    /// The site whose value says how often this one is asked. Each of its asks starts a new run.
    pub scope: Option<usize>,
}

/// How to leave a loop that goes on until a sentinel, or the end of the input.
#[derive(Clone)]
pub struct Ending {
    /// The first site in the loop.
    pub site: usize,
    pub rounds: u64,
    /// The rest of the input.
    pub text: Vec<u8>,
}

/// How a site's values are chosen within their bounds.
#[derive(Clone, Debug, PartialEq)]
pub enum Pick {
    /// In a generator, the value that it drew itself.
    Random,
    Least,
    /// From `from` to `to` below the upper bound.
    Top {
        from: i128,
        to: i128,
    },
    /// From `from` to `to` away from the value that is nearest to 0.
    Small {
        from: i128,
        to: i128,
    },
    /// With either sign.
    AroundZero {
        reach: i128,
    },
    /// As near to this as the bounds allow.
    Exactly {
        value: i128,
    },
    /// Either bound.
    Extremes,
    /// With a random number of digits.
    Magnitude,
    /// One of so many random values.
    Few {
        count: u64,
    },
    Rising,
    Falling,
    /// Up by one, and round again.
    Counting,
    Alternating,
    /// Small values that are the same whatever other sites are given.
    Probe,
    /// Each run spells its own number, so no two are alike.
    Numbered,
    /// These, over and over.
    Echo {
        values: Vec<i128>,
    },
    /// One end of an edge: first those of a tree, then others that are new. The vertices go `below`
    /// and `above` this site's own bounds by so many.
    Edge {
        form: Form,
        is_child_first: bool,
        below: i128,
        above: i128,
    },
    /// The other end.
    Partner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Bushy,
    Path,
    Star,
}

wire_struct!(Script: seed, hint, mode, rules, fallback, ending, is_lenient, max_asks, max_trace, report_path);
wire_struct!(Rule: key, pick, laws, scope);
wire_struct!(Ending: site, rounds, text);
wire_enum!(Mode: Choose, Replay { tape }, Read { text });
wire_enum!(Form: Bushy, Path, Star);
wire_enum!(Pick: Random, Least, Top { from, to }, Small { from, to }, AroundZero { reach },
    Exactly { value }, Extremes, Magnitude, Few { count }, Rising, Falling, Counting, Alternating,
    Probe, Numbered, Echo { values }, Edge { form, is_child_first, below, above }, Partner);
