use super::*;

#[test]
fn any_two_suffixes_and_substrings() {
    seeded(300, |random| {
        let text = word(random, 40);
        let (n, table) = (text.len(), CommonPrefixes::new(&text));
        assert_eq!((table.len(), table.is_empty()), (n, n == 0));
        for _ in 0..30 {
            let (a, b) = (span(random, n), span(random, n));
            assert_eq!(
                table.between(a.start, b.start),
                agreement(&text[a.start..], &text[b.start..])
            );
            assert_eq!(table.compare(a.clone(), b.clone()), text[a].cmp(&text[b]));
        }
    });
}
