use super::*;

fn check<const M: u64>(random: &mut Random) {
    let (a, b, x) = (poly::<M>(random, 130), poly::<M>(random, 130), Mod::<M>::new(random.bits()));
    assert_eq!(&a * &b, schoolbook(&a, &b));
    assert_eq!((3 - &a + &b * 2).at(x), 3 - a.at(x) + b.at(x) * 2);
    assert_eq!(a.translated(5).at(x), a.at(x + 5));
    assert_eq!(a.integral().derivative(), a);
    assert_eq!((a.clone() << 2) >> 1, &a * Poly::x());
    if b.degree().is_some() {
        let (quotient, remainder) = (&a / &b, &a % &b);
        assert!(remainder.degree() < b.degree());
        assert_eq!(schoolbook(&quotient, &b) + remainder, a);
    }
    let factors = Vec::from_iter((0..random.range(0..12)).map(|_| poly::<M>(random, 9) + 1));
    let expected =
        factors.iter().fold(Poly::from(1), |product, factor| schoolbook(&product, factor));
    assert_eq!(factors.into_iter().product::<Poly<M>>(), expected);
}

#[test]
fn operators_under_both_usual_primes() {
    seeded(20, check::<FAST>);
    seeded(12, check::<USUAL>);
}
