//! The support program of the family `polynomials`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod products;

kit::problems! {
    convolution_mod,
    convolution_mod_1000000007,
    find_linear_recurrence,
    kth_term_of_linearly_recurrent_sequence,
}
