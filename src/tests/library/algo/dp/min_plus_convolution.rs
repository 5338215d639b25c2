use super::*;

fn convex(random: &mut Random, top: i64) -> Vec<i64> {
    let mut value = 0;
    let mut sums = sorted(values(random, 20, -top..=top));
    for step in &mut sums {
        value += *step;
        *step = value;
    }
    sums
}

fn naive(a: &[i64], b: &[i64]) -> Vec<i64> {
    let least = |k: usize| (0..=k).filter_map(|i| Some(a.get(i)? + b.get(k - i)?)).min();
    (0..).map_while(least).collect()
}

#[test]
fn one_side_convex_or_both() {
    seeded(600, |random| {
        let top = *random.pick(&[0, 2, 30, 1 << 56]);
        let (a, b, any) =
            (convex(random, top), convex(random, top), values(random, 20, -top..=top));
        assert_eq!(min_plus_convex(&a, &any), naive(&a, &any));
        assert_eq!(min_plus_both_convex(&a, &b), naive(&a, &b));
    });
}

#[test]
fn unsigned_values_may_fall() {
    assert_eq!(min_plus_both_convex(&[5u8, 0], &[250, 0]), [255, 5, 0]);
    assert_eq!(min_plus_convex(&[5u8, 0], &[250, 0]), [255, 5, 0]);
}
