use super::*;

#[test]
fn two_sat() {
    seeded(500, |random| {
        let n = random.range(1..7);
        let mut literal = || (random.range(0..n), random.chance(0.5));
        let clauses = Vec::from_iter((0..2 * n).map(|_| (literal(), literal())));
        let mut rules = TwoSat::new(n);
        for &(a, b) in &clauses {
            rules.implies(a, b);
        }
        let holds = |value: &dyn Fn(usize) -> bool| {
            clauses.iter().all(|(a, b)| value(a.0) != a.1 || value(b.0) == b.1)
        };
        match rules.solve() {
            Some(values) => assert!(holds(&|at| values[at])),
            None => assert!(!(0..1 << n).any(|mask| holds(&|at| mask >> at & 1 == 1))),
        }
    });
}
