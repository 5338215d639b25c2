use super::*;

#[test]
fn bit_set() {
    seeded(400, |random| {
        let n = *random.pick(&[0, 1, 63, 64, 65, 128, 200]);
        let mut draw = || {
            let (plain, mut set) =
                (Vec::from_iter((0..n).map(|_| random.chance(0.4))), BitSet::new(n));
            for (item, &is_in) in plain.iter().enumerate() {
                set.insert(item);
                if !is_in {
                    set.remove(item);
                }
                assert_eq!(set.contains(item), is_in);
            }
            (plain, set)
        };
        let ((a, set), (b, other)) = (draw(), draw());
        let holds = |result: BitSet, rule: &dyn Fn(usize) -> bool| {
            assert!(result.iter().eq((0..n).filter(|&item| rule(item))));
            assert_eq!(result.count_ones(), result.iter().count());
        };
        let by = *random.pick(&[0, 1, 7, 63, 64, 65, 130, 999]);
        holds(&set & &other, &|item| a[item] & b[item]);
        holds(&set | &other, &|item| a[item] | b[item]);
        holds(&set ^ &other, &|item| a[item] ^ b[item]);
        holds(&set << by, &|item| item >= by && a[item - by]);
        holds(&set >> by, &|item| item + by < n && a[item + by]);
    });
}
