use super::*;

#[test]
fn the_length_and_the_pairs() {
    seeded(300, |random| {
        let (a, b) = two_texts(random);
        let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
        for (i, x) in a.iter().enumerate() {
            for (j, y) in b.iter().enumerate() {
                table[i + 1][j + 1] =
                    table[i][j + 1].max(table[i + 1][j]).max(table[i][j] + (x == y) as usize);
            }
        }
        let pairs = longest_common_subsequence(&a, &b);
        assert_eq!([lcs_length(&a, &b), pairs.len()], [table[a.len()][b.len()]; 2]);
        assert!(pairs.iter().all(|&(i, j)| a[i] == b[j]));
        assert!(pairs.windows(2).all(|two| two[0].0 < two[1].0 && two[0].1 < two[1].1));
    });
}
