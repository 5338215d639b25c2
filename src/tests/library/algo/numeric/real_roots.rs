use super::*;

fn times(a: &[f64], b: &[f64]) -> Vec<f64> {
    let mut product = vec![0.0; a.len() + b.len() - 1];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            product[i + j] += x * y;
        }
    }
    product
}

#[test]
fn the_roots_that_it_was_built_from() {
    seeded(400, |random| {
        let unit = *random.pick(&[1.0, 0.1, 1.0 / 3.0, 1e-6, 1e9]);
        let roots = sorted(values(random, 7, -4..=4i32));
        let mut polynomial = vec![*random.pick(&[1.0, -3.0, 1e-20])];
        for &root in &roots {
            polynomial = times(&polynomial, &[-root as f64 * unit, 1.0]);
        }
        if random.chance(0.5) {
            polynomial = times(&polynomial, &[unit * unit, unit, 1.0]);
        }
        polynomial.resize(polynomial.len() + random.range(0..2), 0.0);
        let found = real_roots(&polynomial);
        let mut distinct = roots.clone();
        distinct.dedup();
        assert_eq!(found.len(), distinct.len(), "{roots:?} {unit} {found:?}");
        for ((x, repeats), root) in found.into_iter().zip(distinct) {
            assert_close(x / unit, root as f64, 1e-7);
            assert_eq!(repeats, roots.iter().filter(|&&other| other == root).count());
        }
    });
}

#[test]
fn close_roots_stay_apart_and_a_near_miss_is_none() {
    assert_eq!(real_roots(&times(&[-1.0, 1.0], &[-1.000001, 1.0])).len(), 2);
    assert_eq!(real_roots(&[1.0 + 1e-12, -2.0, 1.0]), []);
}

#[test]
#[should_panic(expected = "the polynomial is zero")]
fn zero_is_refused() {
    real_roots(&[0.0]);
}
