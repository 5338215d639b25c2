//! What the chooser tells the tool.

use super::wire::{wire_enum, wire_struct, Wire};

/// The upper bound of a length that its pattern leaves open.
pub const UNBOUNDED: i128 = 10_000_001;

pub struct Report {
    pub outcome: Outcome,
    /// How many values were asked for or drawn again.
    pub asks: u64,
    /// By the sites' numbers.
    pub sites: Vec<Seen>,
    /// Every value in order, or none if they are too many.
    pub trace: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Finished,
    /// At this line of the source, after so many checks had passed.
    Refused {
        line: u64,
        checks: u64,
    },
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub site: usize,
    pub value: i128,
}

/// A text is asked for as numbers: which branch of its pattern, and then lengths and letters.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum SiteKind {
    #[default]
    Number,
    /// 1 while the input or its line goes on.
    More,
    Branch,
    /// `text` is the key of the site of its branch.
    Length {
        text: u64,
    },
    /// A place in `alphabet`. That is open if the pattern only says what it lacks.
    Letter {
        text: u64,
        length: u64,
        alphabet: Vec<u8>,
        is_open: bool,
    },
}

/// What a site was asked and given in one run.
#[derive(Clone, Default)]
pub struct Seen {
    pub key: u64,
    pub kind: SiteKind,
    pub name: String,
    pub line: u64,
    pub uses: u64,
    /// How many values came before its first.
    pub first: u64,
    /// The widest bounds.
    pub low: i128,
    pub high: i128,
    /// The greatest value.
    pub most: i128,
}

wire_struct!(Report: outcome, asks, sites, trace);
wire_struct!(Choice: site, value);
wire_struct!(Seen: key, kind, name, line, uses, first, low, high, most);
wire_enum!(Outcome: Finished, Refused { line, checks }, TooLong);
wire_enum!(SiteKind: Number, More, Branch, Length { text }, Letter { text, length, alphabet, is_open });
