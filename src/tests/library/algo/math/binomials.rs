use super::*;

#[test]
fn binomials_are_pascals_triangle() {
    let table = Binomials::<13>::new(12);
    let mut row = vec![0; 200];
    row[0] = 1;
    for n in 0..190 {
        for (k, &count) in row.iter().enumerate() {
            assert_eq!(binomial::<13>(n as u64, k as u64).value(), count);
            if n <= 12 && k <= 12 {
                assert_eq!(table.choose(n, k).value(), count);
                assert_eq!(table.arrange(n, k), table.factorial(k) * count);
                assert_eq!(table.factorial(k), (1..=k).product::<Mod<13>>());
                assert_eq!(table.inverse_factorial(k) * table.factorial(k), Mod::new(1));
            }
        }
        for k in (1..200).rev() {
            row[k] = (row[k] + row[k - 1]) % 13;
        }
    }
}

#[test]
fn a_binomial_under_any_modulus_is_right_or_refused() {
    let mut row = vec![1u64];
    let mut answered = 0;
    for n in 0..80 {
        for (k, &expected) in row.iter().enumerate().take(4) {
            if let Ok(found) = std::panic::catch_unwind(|| binomial::<15>(n, k as u64)) {
                assert_eq!(found, Mod::new(expected), "{n} choose {k}");
                answered += 1;
            }
        }
        row = [1]
            .into_iter()
            .chain(row.windows(2).map(|two| (two[0] + two[1]) % 15))
            .chain([1])
            .collect();
    }
    assert!(answered > 200);
}

#[test]
fn multinomials_and_catalan_numbers() {
    let tables = Mod::<1_000_003>::binomials(12);
    assert_eq!(tables.multinomial(&[1, 4, 4, 2]).value(), 34_650);
    assert_eq!(tables.multinomial(&[]).value(), 1);
    assert!((0..=6).map(|n| tables.catalan(n).value()).eq([1, 1, 2, 5, 14, 42, 132]));
}
