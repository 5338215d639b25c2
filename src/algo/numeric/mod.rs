//! Numerical methods on `f64`.
