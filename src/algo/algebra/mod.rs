//! What the routines ask of a value.
//!
//! | a routine that | asks for | which these are |
//! | --- | --- | --- |
//! | adds and subtracts | [`Additive`] | integers, floats, `Mod`, `Fraction` |
//! | adds and compares | [`Weight`] | integers, floats, pairs of weights |
//! | does both, and multiplies | [`Number`] | integers, floats |
//! | adds and multiplies | [`Semiring`] | integers, floats, `Mod`, `Fraction`, `BigInt`, `Poly`, [`MinPlus`] |
//! | divides | [`Field`] | `f64`, `Fraction`, `Mod` of a prime |

mod additive;
mod echelon;
mod field;
mod gauss;
mod min_plus;
mod number;
mod order;
mod power;
mod real_echelon;
mod semiring;
mod tracked;
mod weight;

pub use additive::Additive;
pub(super) use echelon::{Echelon, Goal};
pub use field::Field;
pub use min_plus::MinPlus;
pub use number::Number;
pub(super) use order::{greater, lesser};
pub use power::power;
pub(super) use power::unsigned_exponent;
pub use semiring::Semiring;
pub use weight::Weight;
