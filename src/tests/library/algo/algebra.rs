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
