use super::*;

#[test]
fn the_mode_is_as_frequent_as_any() {
    seeded(100, |random| {
        let plain = values(random, 50, 0..6);
        let modes = RangeMode::new(plain.clone());
        for _ in 0..20 {
            let range = span(random, plain.len());
            let count =
                |value: i32| plain[range.clone()].iter().filter(|&&other| other == value).count();
            let found = modes.query(range.clone());
            assert_eq!(
                found.map(|mode| mode.1),
                plain[range.clone()].iter().map(|&value| count(value)).max()
            );
            assert_eq!(found.map(|mode| mode.1), found.map(|mode| count(mode.0)));
        }
    });
}
