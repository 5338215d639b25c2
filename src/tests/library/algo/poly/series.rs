use super::*;

fn check<const M: u64>(random: &mut Random) {
    let (f, g, n) = (poly::<M>(random, 40), poly::<M>(random, 40), random.range(0..40));
    let unit = (f.clone() << 1) + 1;
    let times = |a: &Poly<M>, b: &Poly<M>, n| schoolbook(a, b).resized(n);
    assert_eq!(times(&unit.inverse(n), &unit, n), Poly::from(1).resized(n));
    assert_eq!(times(&g.over(&(&unit * 3), n), &(&unit * 3), n), g.clone().resized(n));
    // The two are what their differential equations say.
    let (log, exp) = (unit.log(n + 1), (&unit - 1).exp(n + 1));
    assert!(log[0].is_zero() && exp[0].value() == 1 && log.len() == n + 1 && exp.len() == n + 1);
    assert_eq!(times(&log.derivative(), &unit, n), unit.derivative().resized(n));
    assert_eq!(times(&exp, &unit.derivative(), n), exp.derivative());
    let exponent = random.range(0..4);
    assert_eq!(
        f.pow(exponent, n).0,
        (0..exponent).fold(Poly::from(1).resized(n), |power, _| times(&power, &f, n)).0
    );
    let square = times(&f, &f, n);
    let root = square.sqrt(n).unwrap();
    assert_eq!(times(&root, &root, n), square);
    assert_eq!((unit << 1).sqrt(n + 2), None);
}

#[test]
fn each_series_meets_its_equation() {
    seeded(40, check::<FAST>);
    seeded(15, check::<USUAL>);
}

#[test]
fn a_huge_power_of_x_is_zero_and_three_has_no_root() {
    assert_eq!((Poly::<FAST>::x() << 3).pow(1 << 62, 5).0, [Mod::new(0); 5]);
    assert_eq!(Poly::<FAST>::from(3).sqrt(1), None);
}

#[test]
fn a_power_needs_no_large_prime_and_no_terms_need_no_constant() {
    assert_eq!(Poly::<1000>::new([1, 1]).pow(5, 6), Poly::new([1, 5, 10, 10, 5, 1]));
    assert_eq!(Poly::<7>::new([1, 1]).pow(7, 11), Poly::new([1, 0, 0, 0, 0, 0, 0, 1]));
    assert!(Poly::<USUAL>::x().exp(0).log(0).is_empty());
}

#[test]
fn a_root_is_that_of_the_whole_series() {
    seeded(100, |random| {
        let (f, n) = (poly::<FAST>(random, 9) << random.range(0..9), random.range(0..20));
        let (square, expected) = (&f * &f, f.clone().resized(n));
        let root = square.sqrt(n).unwrap();
        assert!(root.len() == n && (root == expected || root == -expected));
        assert_eq!((square << 1).sqrt(n).is_some(), f.degree().is_none());
    });
}
