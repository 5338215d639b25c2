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
fn exact_coefficients_with_crowded_roots() {
    seeded(1500, |random| {
        // Each factor is (below x - above), or the square of that plus 1, which has no root.
        let (centre, below) = (10i128.pow(random.range(0..=9)) / 3, *random.pick(&[1, 1, 3, 10]));
        let (mut terms, mut roots) = (vec![1i128], Vec::new());
        for _ in 0..random.range(1..=9) {
            let above = centre + random.range(-3..=3i128);
            let factor = match random.chance(0.2) {
                true => vec![above * above + 1, -2 * above * below, below * below],
                false => vec![-above, below],
            };
            let mut product = vec![0; terms.len() + factor.len() - 1];
            for (i, j) in (0..terms.len()).flat_map(|i| (0..factor.len()).map(move |j| (i, j))) {
                product[i + j] += terms[i] * factor[j];
            }
            if product.iter().all(|term| term.abs() < 1 << 53) {
                terms = product;
                roots.extend((factor.len() == 2).then_some(above));
            }
        }
        let is_short = terms.iter().all(|term| term.abs() < 1_000_000_000_000);
        let unit = if is_short { *random.pick(&[1.0, 1000.0]) } else { 1.0 };
        let found = real_roots(&Vec::from_iter(terms.iter().map(|&term| term as f64 / unit)));
        let found = Vec::from_iter(found.into_iter().flat_map(|(x, repeats)| vec![x; repeats]));
        assert_eq!(found.len(), roots.len(), "{terms:?}");
        for (x, above) in found.into_iter().zip(sorted(roots)) {
            assert_close(x, above as f64 / below as f64, 1e-13 * x.abs());
        }
    });
}

#[test]
fn irrational_roots_that_repeat() {
    let square = times(&[-2.0, 0.0, 1.0], &[-2.0, 0.0, 1.0]);
    assert_eq!(real_roots(&square), [(-2f64.sqrt(), 2), (2f64.sqrt(), 2)]);
}
