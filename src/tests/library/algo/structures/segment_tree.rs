use super::*;

#[test]
fn segment_tree() {
    seeded(200, |random| {
        let mut plain = letters(random, 20);
        let mut tree = SegmentTree::new(plain.clone(), String::new(), joined);
        for _ in 0..30 {
            let range = span(random, plain.len());
            let text = plain[range.clone()].concat();
            assert_eq!(tree.query(range.clone()), text);
            assert_eq!(tree.extend_right(range.start, |part| text.starts_with(part)), range.end);
            assert_eq!(tree.extend_left(range.end, |part| text.ends_with(part)), range.start);
            if let Some(at) = range.last() {
                assert_eq!(tree.get(at), plain[at]);
                plain[at] = letter(random);
                tree.set(at, plain[at].clone());
            }
        }
    });
}

#[test]
fn a_tree_can_be_a_field_and_be_shown() {
    #[derive(Clone, Debug)]
    struct Holder(SegmentTree<i64>);
    let holder = Holder(SegmentTree::new([1, 2], 0, |a, b| a + b)).clone();
    assert_eq!(holder.0.query(..), 3);
    assert_eq!(&format!("{holder:?}")[..], "Holder([1, 2])");
}
