//! The support program of the family `matrices`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

kit::problems! {
    matrix_det,
    matrix_product,
    system_of_linear_equations,
}
