use super::*;

#[test]
fn the_order_is_total_and_agrees_with_floats() {
    let rising =
        [-f64::NAN.abs(), f64::NEG_INFINITY, -1.5, 0.0, 1e-300, f64::INFINITY, f64::NAN.abs()];
    for (i, &a) in rising.iter().enumerate() {
        for (j, &b) in rising.iter().enumerate() {
            assert_eq!(Real(a).cmp(&Real(b)), i.cmp(&j));
        }
    }
    assert_eq!(Real(-0.0), Real(0.0));
}
