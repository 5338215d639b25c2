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
