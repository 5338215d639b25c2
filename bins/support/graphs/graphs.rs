//! The support program of the family `graphs`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {}
