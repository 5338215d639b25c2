use super::*;

#[test]
fn filled_ranges_are_combined_in_order() {
    seeded(120, |random| {
        let mut plain = letters(random, 14);
        let mut row = AssignTree::new(plain.clone(), String::new(), joined);
        for _ in 0..20 {
            let (range, new) = (span(random, plain.len()), letter(random) + &letter(random));
            row.assign(range.clone(), new.clone());
            plain[range].fill(new);
            let range = span(random, plain.len());
            assert_eq!(row.query(range.clone()), plain[range].concat());
        }
        assert!((0..row.len()).map(|at| row.get(at)).eq(plain));
    });
}
