//! What joins `algo` to `io` and `search`, so that none of the three needs another.

mod geometry;
mod math;
mod poly;
mod search;
