//! The support program of the family `polynomials`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod min_plus;
mod pairings;
mod products;
mod series;

kit::problems! {
    bitwise_and_convolution,
    bitwise_xor_convolution,
    convolution_mod,
    convolution_mod_1000000007,
    convolution_mod_2_64,
    division_of_polynomials,
    exp_of_formal_power_series,
    find_linear_recurrence,
    gcd_convolution,
    inv_of_formal_power_series,
    kth_term_of_linearly_recurrent_sequence,
    lcm_convolution,
    log_of_formal_power_series,
    min_plus_convolution_convex_arbitrary,
    min_plus_convolution_convex_convex,
    multipoint_evaluation,
    polynomial_interpolation,
    polynomial_taylor_shift,
    pow_of_formal_power_series,
    product_of_polynomial_sequence,
    shift_of_sampling_points_of_polynomial,
    sqrt_of_formal_power_series,
    subset_convolution,
}
