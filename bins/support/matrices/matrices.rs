//! The support program of the family `matrices`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod bits;
mod dense;
mod shapes;

kit::problems! {
    characteristic_polynomial,
    inverse_matrix,
    matrix_det,
    matrix_det_arbitrary_mod,
    matrix_product,
    matrix_product_mod_2,
    matrix_rank,
    pow_of_matrix,
    sparse_matrix_det,
    system_of_linear_equations,
    system_of_linear_equations_mod_2,
}
