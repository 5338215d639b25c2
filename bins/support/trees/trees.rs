//! The support program of the family `trees`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {
    lca,
}
