//! What the routines ask of a value. `math` makes these names public.

mod min_plus;
mod number;
mod power;
mod scalar;
mod semiring;

pub use min_plus::MinPlus;
pub(super) use number::{greater, lesser};
pub use number::{Additive, Number};
pub use power::power;
pub(super) use power::unsigned_exponent;
pub use scalar::{Field, Scalar};
pub use semiring::{Ring, Semiring};
