//! A set of tests, whoever made it: a problem's own cases, or data as it was downloaded.
//!
//! Each layout has a reader in `layouts/`, and all give a [`TestSet`]. Reading runs no program and
//! writes nothing.

mod beside;
mod collections;
mod formats;
mod layouts;
mod listing;
mod recipe;
mod set;
mod source;
mod terms;

pub use beside::beside;
pub use collections::in_collection;
pub use layouts::{open, own, own_large};
pub use recipe::{Recipe, RecipeCheck};
pub use set::{Content, Expected, Kind, Origin, Test, TestSet};
pub use source::{Language, Source};
pub use terms::{Checking, Interaction, Terms};
