//! Trying seed after seed for an input on which a solution fails, and then for a shorter one.

mod generator;
mod search;
pub mod seeds;
mod trial;

pub use generator::Generator;
pub use search::{Findings, Plan};
pub use trial::{Counterexample, Hunt};
