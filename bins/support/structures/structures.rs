//! The support program of the family `structures`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {}
