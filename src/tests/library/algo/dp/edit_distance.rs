use super::*;

#[test]
fn the_distance_and_the_script() {
    seeded(300, |random| {
        let (a, b) = two_texts(random);
        let mut row = Vec::from_iter(0..=b.len());
        for x in &a {
            let mut next = vec![row[0] + 1];
            for (j, y) in b.iter().enumerate() {
                next.push((row[j] + (x != y) as usize).min(row[j + 1] + 1).min(next[j] + 1));
            }
            row = next;
        }
        let (mut i, mut j, mut paid) = (0, 0, 0);
        for edit in edit_script(&a, &b) {
            if edit == Edit::Keep(i, j) {
                assert_eq!(a[i], b[j]);
            } else {
                assert!([Edit::Replace(i, j), Edit::Delete(i), Edit::Insert(j)].contains(&edit));
                paid += 1;
            }
            i += !matches!(edit, Edit::Insert(_)) as usize;
            j += !matches!(edit, Edit::Delete(_)) as usize;
        }
        assert_eq!((i, j), (a.len(), b.len()));
        assert_eq!([edit_distance(&a, &b), paid], [row[b.len()]; 2]);
    });
}

#[test]
fn a_text_may_have_any_form() {
    assert_eq!(edit_distance("kitten", String::from("sitting")), 3);
    assert_eq!(lcs_length([1, 2, 3], vec![3, 1, 3]), 2);
}
