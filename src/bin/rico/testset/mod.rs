//! A set of tests, whoever made it: a problem's own cases, or data as it was downloaded.
//!
//! Each layout has a reader in `layouts/`, and all give a [`TestSet`]. Reading runs no program and
//! writes nothing.

mod finding;
mod formats;
mod layouts;
mod listing;
mod recipe;
mod set;
mod terms;

pub use finding::{beside, collection_of, in_collection, named_by_user};
pub use layouts::{own, own_large};
pub use set::{Content, Expected, InputSource, Kind, Test, TestSet, Trust};
pub use terms::{Checking, Interaction, Terms};
