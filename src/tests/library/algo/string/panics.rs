//! A call that makes no sense says why.

use super::*;

#[test]
fn ranges_that_are_reversed_or_too_long() {
    for (start, end) in [(2, 1), (0, 4)] {
        let message = format!("range {start}..{end} is reversed or out of 0..3");
        refuses(&message, || RollingHash::new(b"abc").of(start..end));
        refuses(&message, || CommonPrefixes::new("abc").compare(.., start..end));
    }
}

#[test]
fn nodes_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || AhoCorasick::new(&["ab"]).step(3, b'a'));
    refuses(beyond, || CommonPrefixes::new("ab").between(0, 3));
    refuses(beyond, || Eertree::from_iter(*b"ab").link(3));
    refuses(beyond, || Eertree::from_iter(*b"ab").longest_suffix(3));
    refuses(beyond, || SuffixAutomaton::from_iter(*b"ab").step(3, &b'a'));
    refuses("index 1 is out of 0..1", || Trie::<u8>::new().words_at(1));
    refuses("the suffix array is not this text's", || lcp_array("abc", &[0, 1]));
}

#[test]
fn texts_that_are_too_long() {
    let text = vec![b'a'; 1 << 24];
    refuses("the product has over 2^24 terms", || wildcard_occurrences(&text, "aa", b'?'));
}
