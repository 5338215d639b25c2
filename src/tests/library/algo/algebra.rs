//! One algebra serves residues, big integers and costs.

use ricochet::algo::prelude::*;

#[test]
fn the_algebra_reaches_residues_big_integers_and_costs() {
    let mut sums = LazyTree::add_sum([Mod::<7>::new(5); 3]);
    sums.apply(1.., Mod::new(4));
    assert_eq!(sums.query(..), Mod::new(23));

    let step = Matrix::new([[1, 1], [1, 0]].map(|row| row.map(BigInt::from)));
    let fibonacci = |n: u32| step.pow(n)[0][1].clone();
    assert_eq!(fibonacci(100).to_string(), "354224848179261915075");
    assert_eq!(gcd(fibonacci(300), -fibonacci(200)), fibonacci(100));
    assert_eq!(lcm(fibonacci(300), fibonacci(100)), fibonacci(300));

    let ring = Matrix::new(
        (0..3).map(|from| (0..3).map(move |to| MinPlus((to == (from + 1) % 3).then_some(to)))),
    );
    assert_eq!(ring.pow(3000)[0], [Some(3000), None, None].map(MinPlus));
}

#[test]
#[should_panic = "a min-plus cost does not fit its type"]
fn a_cost_that_overflows_is_named() {
    let step = [[Some(1), Some(1i64 << 30)], [None, Some(1 << 30)]];
    Matrix::new(step.map(|row| row.map(MinPlus))).pow(1u64 << 40);
}

#[test]
fn weights_and_numbers_know_their_limits() {
    for (a, b) in (i8::MIN..=i8::MAX).flat_map(|a| [-128, -3, 0, 2, 127].map(|b| (a, b))) {
        let (x, y) = (a as i128, b as i128);
        let fitting = [x + y, x - y, x * y].map(|z| (-128..128).contains(&z).then_some(z as i8));
        assert_eq!([a.checked_plus(b), a.checked_minus(b), a.checked_times(b)], fitting);
        assert_eq!(i8::from_wide(a.to_wide() * b.to_wide()), fitting[2]);
    }
    let roads = Graph::directed(3, [(0, 1, 200u8), (1, 2, 200), (0, 2, 255)]);
    assert_eq!(dijkstra(&roads, [0]).distance(2), Some(255));
    assert_eq!(Fraction::from_count(5), Fraction::new(5, 1));
    super::refuses("a sum does not fit its type", || 200u8.plus(56));
}
