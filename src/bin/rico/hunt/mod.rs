//! Looking beyond the stored cases for an input on which a solution fails: seeds, then made inputs.
//! What is found is shrunk, and its cause is named where that can be done.

mod batch;
mod causes;
mod counterexample;
mod explore;
pub mod seeds;
mod shrinking;
mod state;

pub use batch::Batch;
pub use causes::cause_of_failure;
pub use counterexample::{debugging_hint, keeping_hint, Counterexample};
pub use state::{Effort, Hunt, Proof};
