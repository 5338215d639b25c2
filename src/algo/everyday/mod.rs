//! The small helpers that nearly every solution wants.
