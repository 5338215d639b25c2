use super::*;

#[test]
fn recurrences() {
    seeded(300, |random| {
        let terms = Vec::from_iter(values(random, 8, 0..3).into_iter().map(Mod::<3>::new));
        let next = |rule: &[Mod<3>], before: &[Mod<3>]| {
            rule.iter().zip(before.iter().rev()).map(|(&c, term)| c * term).sum()
        };
        let obeys = |rule: &[Mod<3>]| {
            (rule.len()..terms.len()).all(|at| terms[at] == next(rule, &terms[..at]))
        };
        let rule = berlekamp_massey(&terms);
        assert!(obeys(&rule));
        if let Some(shorter) = rule.len().checked_sub(1) {
            let digits = |code: u32| {
                Vec::from_iter((0..shorter as u32).map(|at| Mod::new(code / 3u32.pow(at))))
            };
            assert!(!(0..3u32.pow(shorter as u32)).any(|code| obeys(&digits(code))));
        }
        let mut longer = terms.clone();
        while longer.len() < 40 {
            longer.push(next(&rule, &longer));
        }
        assert!((0..40).map(|k| kth_term(&terms, &rule, k)).eq(longer));
    });
}
