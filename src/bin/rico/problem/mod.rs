//! A problem: its id, its solution's header, its judge and its cases.

mod address;
pub mod cases;
mod comparison;
pub mod contest;
pub mod crates;
mod finder;
mod header;
mod located;
mod lookup;
pub mod pages;
mod reading;
mod settings;
pub mod sites;
mod support;

pub use comparison::{Comparison, Likeness, Spacing, Tolerance};
pub use finder::{no_package, Finder, Reach};
pub use located::Located;
pub use reading::Problem;
pub use settings::Header;
pub use support::{Role, Support};
