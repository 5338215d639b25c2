//! The support program of the family `geometry`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {}
