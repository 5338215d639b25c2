//! Every routine takes a text in any of its usual forms.

use super::*;

#[test]
fn a_str_is_a_text() {
    assert_eq!(z_function("aab"), [3, 1, 0]);
    assert_eq!(prefix_function("aab"), [0, 1, 0]);
    assert_eq!(occurrences(String::from("abab"), b"ab"), [0, 2]);
    assert_eq!(palindromes("aa"), [1, 2, 1]);
    assert_eq!(lcp_array("aab", &suffix_array("aab")), [1, 0]);
    assert_eq!(lyndon_factorization("ba"), [0, 1, 2]);
    assert_eq!(least_rotation("bab"), 1);
    assert_eq!(maximal_repetitions("abb"), [Repetition { period: 1, start: 1, end: 3 }]);
    assert_eq!(RollingHash::new("cab").of(1..), RollingHash::new(b"ab").of(..));
    assert_eq!(CommonPrefixes::new("abab").between(0, 2), 2);
    assert_eq!(SuffixAutomaton::from_iter("abc".bytes()).match_lengths("bcb"), [1, 2, 1]);
    let mut trie = Trie::new();
    assert_eq!(Some(trie.insert("ab")), trie.locate(b"ab"));
    assert!(trie.remove("ab"));
}

#[test]
fn so_are_the_other_sequences() {
    let (bytes, words): (Bytes, [String; 3]) = Reader::from_bytes("aab to to be").read();
    let letters: Vec<char> = "가가나".chars().collect();
    for lengths in [z_function(&bytes), z_function(&words), z_function(&letters[..])] {
        assert_eq!(lengths, [3, 1, 0]);
    }
}
