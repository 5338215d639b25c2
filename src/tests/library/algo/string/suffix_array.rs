use super::*;

#[test]
fn suffixes_in_order() {
    seeded(2000, |random| {
        let most = *random.pick(&[6, 30, 300]);
        let text = word(random, most);
        let mut order = Vec::from_iter(0..text.len());
        order.sort_by_key(|&start| &text[start..]);
        assert_eq!([&suffix_array(&text), &suffix_array(widened(&text))], [&order; 2]);
        assert!(lcp_array(&text, &order)
            .into_iter()
            .eq(order.windows(2).map(|pair| agreement(&text[pair[0]..], &text[pair[1]..]))));
    });
}
