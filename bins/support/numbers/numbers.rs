//! The support program of the family `numbers`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod binomials;
mod bounds;
mod factors;
mod fraction_paths;
mod identities;
mod modular;
mod paper;
mod primes;

kit::problems! {
    addition_of_big_integers,
    bernoulli_number,
    binomial_coefficient,
    binomial_coefficient_prime_mod,
    boj11401,
    counting_primes,
    discrete_logarithm_mod,
    division_of_big_integers,
    enumerate_primes,
    enumerate_quotients,
    factorize,
    kth_root_integer,
    multiplication_of_big_integers,
    partition_function,
    primality_test,
    primitive_root,
    rational_approximation,
    sharp_p_subset_sum,
    sqrt_mod,
    stern_brocot_tree,
    stirling_number_of_the_first_kind,
    stirling_number_of_the_second_kind,
    sum_of_floor_of_linear,
    sum_of_totient_function,
    tetration_mod,
}
