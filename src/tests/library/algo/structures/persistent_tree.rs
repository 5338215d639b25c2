use super::*;

#[test]
fn persistent_tree() {
    seeded(200, |random| {
        let mut versions = vec![letters(random, 14)];
        let mut tree = PersistentTree::new(versions[0].clone(), String::new(), joined);
        for _ in 0..30 {
            let version = random.range(0..versions.len());
            let mut plain = versions[version].clone();
            let range = span(random, plain.len());
            assert_eq!(tree.query(version, range.clone()), plain[range.clone()].concat());
            let shared = plain.iter().zip(&versions[0]).take_while(|(a, b)| a == b).count();
            assert_eq!(tree.longest_prefix([0, version], |[old, new]| old == new), shared);
            if let Some(at) = range.last() {
                assert_eq!(tree.get(version, at), plain[at]);
                plain[at] = letter(random);
                assert_eq!(tree.set(version, at, plain[at].clone()), versions.len());
                versions.push(plain);
            }
        }
    });
}
