use super::*;

#[test]
fn ties_may_go_any_way() {
    seeded(200, |random| {
        let (n, cost) = range_cost(random);
        let best = partitions(n, &cost);
        let most = cost(0, n);
        for count in 1..=n {
            let net = |parts: usize, penalty: i64| best[parts].unwrap() + penalty * parts as i64;
            let (value, penalty) = lagrangian_minimum(count, 0..=most, |penalty| {
                let least = (1..=n).map(|parts| net(parts, penalty)).min().unwrap();
                let tied = Vec::from_iter((1..=n).filter(|&parts| net(parts, penalty) == least));
                (least, *random.pick(&tied))
            });
            assert_eq!(Some(value), best[count]);
            assert!((1..=n).all(|parts| net(count, penalty) <= net(parts, penalty)));
        }
    });
}

#[test]
fn a_penalty_times_the_count_may_overflow() {
    // Each of a million pieces costs -3.
    let solve = |penalty| if penalty < 3 { ((penalty - 3) * 1_000_000, 1_000_000) } else { (0, 0) };
    assert_eq!(lagrangian_minimum(1000, 0..=i64::MAX, solve), (-3000, 3));
}

#[test]
fn any_range_gives_the_answer_or_is_refused() {
    seeded(1000, |random| {
        let prices = sorted(values(random, 6, -5..6i64));
        let (count, low) = (random.range(0..=prices.len() + 1), random.range(-7..7));
        let (high, takes_ties) = (random.range(low..8), random.chance(0.5));
        let search = || {
            let solve = |penalty| {
                let nets = prices.iter().map(|price| price + penalty);
                let taken = nets.filter(|&net| net < takes_ties as i64);
                (taken.clone().sum(), taken.count())
            };
            lagrangian_minimum(count, low..=high, solve).0
        };
        let is_right = |penalty: i64| {
            let (taken, left) = prices.split_at(count);
            taken.iter().all(|price| price + penalty <= 0)
                && left.iter().all(|price| price + penalty >= 0)
        };
        if count <= prices.len() && (low..=high).any(is_right) {
            assert_eq!(search(), prices[..count].iter().sum());
        } else {
            crate::algo::graph::headroom::complains("no penalty in", search);
        }
    });
}
