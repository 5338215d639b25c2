//! The sets, against lists.

use crate::algo::*;
use ricochet::algo::*;

#[test]
fn union_find() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 14, 0..1);
        let (mut sets, mut labels) = (Dsu::new(n), Vec::from_iter(0..n));
        for (a, b, _) in edges {
            let (old, new) = (labels[a], labels[b]);
            assert_eq!((sets.same(a, b), sets.union(a, b)), (old == new, old != new));
            labels = labels.iter().map(|&label| if label == old { new } else { label }).collect();
            assert_eq!(sets.size(a), labels.iter().filter(|&&label| label == new).count());
        }
        let group =
            |item: usize| Vec::from_iter((0..n).filter(|&other| labels[other] == labels[item]));
        let mut groups = sorted((0..n).map(group));
        groups.dedup();
        assert_eq!(sets.groups(), groups);
    });
    assert!(Dsu::new(0).groups().is_empty());
}

#[test]
fn multiset() {
    seeded(8, |random| {
        let top = *random.pick(&[3, 50, 2000]);
        let mut plain = sorted(values(random, 600, 0..top));
        let mut set: Multiset<usize> = plain.iter().rev().copied().collect();
        // Grow until runs split, and shrink until none is left.
        for step in 0..4500 {
            let item = random.range(0..=top);
            let rank = plain.iter().filter(|&&other| other < item).count();
            assert_eq!((set.rank(&item), set.contains(&item)), (rank, plain.contains(&item)));
            assert_eq!(set.at_least(&item), plain.get(rank));
            assert_eq!(set.at_most(&item), plain.iter().rfind(|&&other| other <= item));
            let wanted = item / 2..=item;
            assert_eq!(
                set.count_in(wanted.clone()),
                plain.iter().filter(|other| wanted.contains(other)).count()
            );
            let k = random.range(0..=plain.len());
            assert_eq!(
                (set.kth(k), set.len(), set.is_empty()),
                (plain.get(k), plain.len(), plain.is_empty())
            );
            if !(1200..4400).contains(&step) {
                set.insert(item);
                plain.insert(rank, item);
            } else if k < plain.len() {
                assert!(set.remove(&plain.remove(k)));
            } else {
                assert!(!set.remove(&(top + 1)));
            }
        }
        assert!(set.iter().eq(&plain));
    });
}

#[test]
fn li_chao_tree() {
    seeded(300, |random| {
        let (low, high) = (random.range(-20..=0), random.range(0..20));
        let (mut lowest, mut highest) = (LiChao::lowest(low..=high), LiChao::highest(low..=high));
        let mut lines = Vec::new();
        for _ in 0..12 {
            for x in low..=high {
                let there =
                    lines.iter().filter(|(_, _, span): &&(i64, i64, Range<i64>)| span.contains(&x));
                let heights = there.map(|(slope, intercept, _)| slope * x + intercept);
                assert_eq!(
                    (lowest.best_at(x), highest.best_at(x)),
                    (heights.clone().min(), heights.max())
                );
            }
            let (slope, intercept, start) =
                (random.range(-6..6), random.range(-40..40), random.range(-25..25));
            let span =
                if random.chance(0.5) { -99..99 } else { start..start + random.range(0..20) };
            for tree in [&mut lowest, &mut highest] {
                if span.start == -99 {
                    tree.add_line(slope, intercept);
                } else {
                    tree.add_segment(slope, intercept, span.clone());
                }
            }
            lines.push((slope, intercept, span));
        }
    });
}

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
