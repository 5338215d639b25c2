//! Numerical methods: integrals, roots, linear programs and tridiagonal systems.

mod decimal;
mod integral;
mod precise;
mod real_roots;
mod simplex;
mod tridiagonal;

pub use integral::integrate;
pub(super) use precise::Precise;
pub use real_roots::real_roots;
pub use simplex::{simplex, LinearOptimum};
pub use tridiagonal::solve_tridiagonal;
