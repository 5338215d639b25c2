//! The small things that every contest needs.

mod choices;
mod digits;
mod macros;
mod min_heap;
mod permutation;
mod real;
mod recursion;
mod rounding;
mod slices;

pub use choices::{combinations, multicombinations, permutations, products, submasks, Choices};
pub use digits::{digits, from_digits};
pub use macros::{chmax, chmin, ndvec};
pub use min_heap::MinHeap;
pub use permutation::{next_permutation, previous_permutation};
pub use real::Real;
pub use recursion::{memoized, recursive, recursive_with};
pub use rounding::{div_ceil, div_floor, iroot, isqrt};
pub use slices::{counts, mex, pair_mut, runs};
