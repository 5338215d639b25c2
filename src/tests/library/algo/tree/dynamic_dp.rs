use super::*;

/// Spells each vertex's way from the root, so that any wrong order or lost branch shows.
struct Spell;

impl TreeDp for Spell {
    type Value = String;
    /// The stretch's own letters, and the ways to all its vertices.
    type Path = (String, Vec<String>);
    type Branches = Vec<String>;

    fn vertex(&self, own: &String, beside: Option<&Vec<String>>) -> Self::Path {
        self.join(
            &(own.clone(), vec![own.clone()]),
            &(String::new(), beside.cloned().unwrap_or_default()),
        )
    }

    fn join(&self, upper: &Self::Path, lower: &Self::Path) -> Self::Path {
        let below = lower.1.iter().map(|way| upper.0.clone() + way);
        (upper.0.clone() + &lower.0, upper.1.iter().cloned().chain(below).collect())
    }

    fn branch(&self, path: &Self::Path) -> Vec<String> {
        path.1.clone()
    }

    fn merge(&self, some: &Vec<String>, others: &Vec<String>) -> Vec<String> {
        [&some[..], others].concat()
    }
}

#[test]
fn the_total_follows_each_change() {
    seeded(60, |random| {
        let (n, edges) = random_tree(random);
        let mut plain = Vec::from_iter((0..n).map(|_| letter(random)));
        let mut dp = DynamicDp::new(&Tree::new(n, 0, &edges), plain.clone(), Spell);
        let ways = Vec::from_iter((0..n).map(|vertex| route(&edges, 0, vertex).unwrap().0));
        for _ in 0..5 {
            let spelt =
                ways.iter().map(|way| way.iter().map(|&at| &plain[at][..]).collect::<String>());
            assert_eq!(sorted(dp.total().1.clone()), sorted(spelt));
            let vertex = random.range(0..n);
            plain[vertex] = letter(random);
            dp.set(vertex, plain[vertex].clone());
        }
    });
}
