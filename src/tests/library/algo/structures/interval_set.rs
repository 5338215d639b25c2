use super::*;

#[test]
fn it_is_a_set_of_integers() {
    seeded(300, |random| {
        let (mut set, mut members) = (IntervalSet::new(), [false; 16]);
        for _ in 0..15 {
            let (range, is_added) = (span(random, 15), random.chance(0.6));
            members[range.clone()].fill(is_added);
            let range = range.start as i64..range.end as i64;
            if is_added {
                set.insert(range);
            } else {
                set.remove(range);
            }
            assert!(set.iter().flatten().eq((0..16).filter(|&x| members[x as usize])));
            assert!(set.iter().all(|interval| set.around(interval.end).is_none()));
            assert_eq!(set.covered() as usize, members.iter().filter(|&&is_in| is_in).count());
            let x = random.range(0..16);
            assert_eq!(Some(set.first_missing(x)), (x..).find(|&x| !members[x as usize]));
        }
    });
}

#[test]
fn intervals_reach_the_limits() {
    let mut set = IntervalSet::new();
    set.insert(i64::MIN..0);
    set.insert(0..i64::MAX);
    set.remove(i64::MIN + 2..=i64::MAX - 2);
    assert!(set.iter().eq([i64::MIN..i64::MIN + 2, i64::MAX - 1..i64::MAX]));
    set.remove(0..=i64::MAX);
    assert_eq!(set.covered(), 2);
}
