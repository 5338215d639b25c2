//! What is run for a problem, and under which rules. It is decided here once, and commands only read it.
//!
//! Each source of settings gives a layer, and [`Origin`] is the one list of their precedence.

mod cases;
mod layers;
mod resolve;
mod rules;

pub use cases::{no_such_case, Case};
pub use layers::{Origin, Request};
pub use resolve::Plan;
pub use rules::Rules;
