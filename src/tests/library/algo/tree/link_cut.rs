use super::*;

#[test]
fn link_cut_tree() {
    seeded(150, |random| {
        let mut plain = letters(random, 12);
        plain.push(letter(random));
        let (mut forest, mut edges) =
            (LinkCut::new(plain.clone(), String::new(), joined), Edges::new());
        for _ in 0..120 {
            let [a, b, root] = [0; 3].map(|_| random.range(0..plain.len()));
            let path = route(&edges, a, b).map(|(path, _)| path);
            match random.range(0..6) {
                0 | 1 => {
                    assert_eq!(forest.link(a, b), path.is_none());
                    edges.extend(path.is_none().then_some((a, b, 0)));
                }
                2 => {
                    assert_eq!(forest.cut(a, b), path.is_some_and(|path| path.len() == 2));
                    edges.retain(|&edge| edge != (a, b, 0) && edge != (b, a, 0));
                }
                3 => {
                    assert_eq!(forest.get(a), plain[a].clone());
                    assert_eq!(forest.connected(a, b), path.is_some());
                    plain[a] = letter(random);
                    forest.set(a, plain[a].clone());
                }
                4 => {
                    let meeting = route(&edges, root, a).zip(path).and_then(|((down, _), path)| {
                        down.into_iter().find(|vertex| path.contains(vertex))
                    });
                    assert_eq!(forest.lca(root, a, b), meeting);
                }
                _ => assert_eq!(
                    forest.query(a, b),
                    path.map(|path| path.iter().map(|&vertex| &plain[vertex][..]).collect())
                ),
            }
        }
    });
}

#[test]
fn a_rooted_forest_keeps_its_roots() {
    seeded(200, |random| {
        let (mut forest, mut parents) = (LinkCut::plain(8), [None; 8]);
        for _ in 0..60 {
            let root = |vertex| {
                std::iter::successors(Some(vertex), |&at: &usize| parents[at]).last().unwrap()
            };
            let (a, b) = (random.range(0..8), random.range(0..8));
            assert_eq!(forest.root(a), root(a));
            if random.chance(0.3) {
                assert_eq!(forest.cut_from_parent(a), parents[a].take().is_some());
            } else if root(a) != root(b) {
                let child = root(a);
                forest.link(child, b);
                parents[child] = Some(b);
            }
        }
    });
}

#[test]
fn subtrees_are_summed_under_any_root() {
    seeded(50, |random| {
        let n = random.range(1..9usize);
        let (mut plain, mut edges) = (Vec::from_iter(0..n as u32), Edges::new());
        let mut forest = LinkCut::sums(plain.clone());
        for _ in 0..30 {
            let [a, b] = [0; 2].map(|_| random.range(0..n));
            let is_below =
                |&vertex: &usize| route(&edges, a, vertex).is_some_and(|way| way.0.contains(&b));
            let expected = route(&edges, a, b)
                .map(|_| (0..n).filter(is_below).map(|vertex| plain[vertex]).sum());
            assert_eq!(forest.subtree_sum(a, b), expected);
            plain[b] = random.range(0..99);
            forest.set(b, plain[b]);
            if forest.link(a, b) {
                edges.push((a, b, 0));
            } else if !edges.is_empty() {
                let (a, b, _) = edges.swap_remove(random.range(0..edges.len()));
                assert!(forest.cut(b, a));
            }
        }
    });
}
