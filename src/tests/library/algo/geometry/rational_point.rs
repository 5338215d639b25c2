use super::*;
use std::collections::HashSet;

#[test]
fn points_compare_by_their_values() {
    seeded(3000, |random| {
        let [(a, exact_a), (b, exact_b)] = [0; 2].map(|_| {
            let (p, below) = (point(random), *random.pick(&[-3, -2, 1, 2, 5]));
            let scale = *random.pick(&[1, 7, 999_999_999_999_999_999_999_999_937]);
            let [x, y, denominator] = [p.x, p.y, below].map(|part| part as i128 * scale);
            (
                RationalPoint::new(x, y, denominator),
                (Fraction::new(p.x, below), Fraction::new(p.y, below)),
            )
        });
        assert_eq!(a.cmp(&b), exact_a.cmp(&exact_b));
        assert_eq!(HashSet::from([a, b]).len() == 1, exact_a == exact_b);
        assert_eq!(RealPoint::from(a), rounded(exact_a));
    });
}
