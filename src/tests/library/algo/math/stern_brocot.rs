use super::*;

/// The bounds of each node on the way to a fraction, a step at a time.
fn descent(a: u64, b: u64) -> Vec<SternBrocot> {
    let mut nodes = vec![SternBrocot { low: (0, 1), high: (1, 0) }];
    loop {
        let SternBrocot { low, high } = nodes[nodes.len() - 1];
        let middle = (low.0 + high.0, low.1 + high.1);
        match (a * middle.1).cmp(&(middle.0 * b)) {
            std::cmp::Ordering::Less => nodes.push(SternBrocot { low, high: middle }),
            std::cmp::Ordering::Greater => nodes.push(SternBrocot { low: middle, high }),
            std::cmp::Ordering::Equal => return nodes,
        }
    }
}

#[test]
fn nodes_agree_with_a_descent_by_single_steps() {
    seeded(300, |random| {
        let [a, b, c, d] = [0; 4].map(|_| random.range(1..30));
        let (node, way) = (SternBrocot::of(a, b), descent(a, b));
        assert_eq!(Vec::from_iter((0..).map_while(|depth| node.ancestor_at(depth))), way);
        assert_eq!(SternBrocot::at(node.path()), node);
        assert_eq!(
            Some(&node.lca(SternBrocot::of(c, d))),
            way.iter().rfind(|node| descent(c, d).contains(node))
        );
    });
}

#[test]
fn a_search_ends_between_the_nearest_fractions() {
    seeded(200, |random| {
        let (most, target) =
            (random.range(1..12), Fraction::new(random.range(0..40), random.range(1..40)));
        let value = |(a, b): (u64, u64)| (b > 0).then(|| Fraction::new(a as i64, b as i64));
        let all = || (0..=most).flat_map(|a| (1..=most).filter_map(move |b| value((a, b))));
        let found = SternBrocot::search(most, |a, b| value((a, b)) <= Some(target));
        assert_eq!(value(found.low), all().filter(|&one| one <= target).max());
        assert_eq!(value(found.high), all().filter(|&one| one > target).min());
        let terms = continued_fraction(-target.numerator(), target.denominator())
            .into_iter()
            .rev()
            .map(Fraction::from);
        assert_eq!(terms.reduce(|tail, term| term + Fraction::from(1) / tail), Some(-target));
    });
    assert_eq!(SternBrocot::search(u64::MAX, |_, _| true).low, (u64::MAX, 1));
}
