//! The support program of the family `strings`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {}
