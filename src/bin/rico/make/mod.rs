//! Making inputs from a validator or a generator, by choosing the values that it asks for.
//!
//! `survey` finds which values are sizes, and `learning` what a validator checks beyond bounds.
//! That is the `model`. From it, `small` and `largest` make inputs, and `shrink` makes one shorter.

mod hypotheses;
mod largest;
mod learning;
mod maker;
mod model;
mod reach;
mod shape;
mod shrink;
mod small;
mod source;
mod survey;
mod workshop;

pub use maker::{Made, Maker, Stock};
pub use reach::Coverage;
