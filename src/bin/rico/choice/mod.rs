//! How the tool chooses the values that a program asks for.
//!
//! A validator or a generator asks for each value, with its bounds and its place in the source.
//! Asking through a pipe would be too slow, so the tool sends a [`Script`], and the small crate in
//! `chooser/` follows it inside that program. The files beside this one are part of both.

mod law;
mod mixing;
mod report;
mod script;
mod wire;

pub use law::{Keeper, Law, Ledger, Operand};
pub use mixing::mix;
pub use report::{Choice, Outcome, Report, Seen, SiteKind, UNBOUNDED};
pub use script::{Ending, Form, Mode, Pick, Rule, Script};
pub(crate) use wire::wire_struct;
pub use wire::Wire;

/// The chooser's sources, by their paths from this folder.
pub const SOURCES: [(&str, &str); 11] = [
    ("chooser/lib.rs", include_str!("chooser/lib.rs")),
    ("chooser/pattern.rs", include_str!("chooser/pattern.rs")),
    ("chooser/picking.rs", include_str!("chooser/picking.rs")),
    ("chooser/session.rs", include_str!("chooser/session.rs")),
    ("chooser/stream.rs", include_str!("chooser/stream.rs")),
    ("chooser/testlib.rs", include_str!("chooser/testlib.rs")),
    ("law.rs", include_str!("law.rs")),
    ("mixing.rs", include_str!("mixing.rs")),
    ("report.rs", include_str!("report.rs")),
    ("script.rs", include_str!("script.rs")),
    ("wire.rs", include_str!("wire.rs")),
];

/// What stands in for `testlib.h`, and passes each read on to the chooser.
pub const STAND_IN: &str = include_str!("stand_in.h");
