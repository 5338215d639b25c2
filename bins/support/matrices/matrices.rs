//! The support program of the family `matrices`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {}
