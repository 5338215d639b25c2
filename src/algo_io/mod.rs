//! Reading and writing the types of `algo`, which itself knows nothing of `io`.

mod geometry;
mod math;
mod poly;
