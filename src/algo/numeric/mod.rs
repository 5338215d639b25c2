//! Numerical methods: integrals, roots, linear programs and tridiagonal systems.

mod integral;
mod real_roots;
mod simplex;
mod tridiagonal;

pub use integral::integrate;
pub use real_roots::real_roots;
pub use simplex::{simplex, LinearOptimum};
pub use tridiagonal::solve_tridiagonal;
