//! Matrices and linear equations.

mod elimination;
mod matrix;

pub use elimination::Solutions;
pub use matrix::Matrix;
