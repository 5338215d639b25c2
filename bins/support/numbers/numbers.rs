//! The support program of the family `numbers`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod binomials;
mod paper;
mod primes;

kit::problems! {
    addition_of_big_integers,
    binomial_coefficient_prime_mod,
    boj11401,
    division_of_big_integers,
    enumerate_primes,
    factorize,
    multiplication_of_big_integers,
    primality_test,
    sum_of_floor_of_linear,
}
