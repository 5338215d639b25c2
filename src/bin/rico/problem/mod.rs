//! A problem: its id, its solution's header, its judge and its cases.

mod address;
pub mod cases;
mod comparison;
pub mod contest;
pub mod crates;
mod finder;
mod header;
mod helper;
mod located;
mod lookup;
mod naming;
pub mod pages;
mod reading;
mod settings;
pub mod sites;

pub use comparison::{Comparison, Likeness, Spacing, Tolerance, ToleranceStyle};
pub use finder::{no_package, Finder, Reach};
pub use helper::{Code, Helper, Language, Provenance, Role};
pub use located::Located;
pub use reading::Problem;
pub use settings::{Header, NamedFiles};
