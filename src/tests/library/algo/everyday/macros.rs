use super::*;

#[test]
fn a_place_is_worked_out_once_and_changed_only_for_the_better() {
    let (mut table, mut visits) = (ndvec![5; 2, 3], 0);
    let mut row = || {
        visits += 1;
        1
    };
    assert!(chmin!(table[row()][2], table[0][0] - 1));
    assert!(!chmin!(table[1][2], 4) && !chmax!(table[1][2], 4) && chmax!(table[0][1], 6));
    assert_eq!(table, [[5, 6, 5], [5, 5, 4]]);
    assert_eq!(visits, 1);
}
