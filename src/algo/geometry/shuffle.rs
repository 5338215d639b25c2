//! Random orders for the incremental algorithms, whose expected costs hold only if the input cannot foresee them.

use crate::random::Random;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// Gives another order in every run.
pub fn shuffle_afresh<T>(items: &mut [T]) {
    Random::new(RandomState::new().build_hasher().finish()).shuffle(items);
}
