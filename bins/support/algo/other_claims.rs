//! The checker's rules for answers about sequences, equations and points.

use crate::field::{dot, reduce, P};
use crate::{tokens::Tokens, Essence};

pub fn subsequence(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let n = input.size();
    let values = input.numbers(n);
    let positions: Vec<usize> = (0..claim.size()).map(|_| claim.below(n)).collect();
    let rises =
        positions.windows(2).all(|pair| pair[0] < pair[1] && values[pair[0]] < values[pair[1]]);
    claim.require(rises, "the positions or their values do not rise");
    vec![format!("a length of {}", positions.len())]
}

fn residues(claim: &mut Tokens, count: usize) -> Vec<i64> {
    (0..count).map(|_| claim.below(P as usize) as i64).collect()
}

pub fn solutions(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (rows, right, dimension) = (input.table(n, m), input.numbers(n), claim.number());
    if dimension == -1 {
        return vec!["no solution".into()];
    }
    let one = residues(claim, m);
    claim.require(rows.iter().map(|row| dot(row, &one)).eq(right), "the solution is none");
    let mut kernel: Vec<_> = (0..dimension).map(|_| residues(claim, m)).collect();
    let vanishes = kernel.iter().all(|vector| rows.iter().all(|row| dot(row, vector) == 0));
    claim.require(vanishes, "a vector is not in the kernel");
    claim.require(reduce(&mut kernel, m).0.len() == kernel.len(), "the vectors are dependent");
    vec![format!("a kernel of dimension {dimension}")]
}

pub fn recurrence(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (n, order) = (input.size(), claim.size());
    let mut rule = residues(claim, order);
    rule.reverse();
    claim.require(
        input.numbers(n).windows(order + 1).all(|run| dot(run, &rule) == run[order]),
        "a term breaks the rule",
    );
    vec![format!("an order of {order}")]
}

pub fn hulls(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let hull = |test| {
        let count = claim.size();
        let mut corners = claim.pairs(count);
        let least = (0..count).min_by_key(|&at| corners[at]);
        corners.rotate_left(least.unwrap_or(0));
        format!("in test {test} the corners {corners:?}")
    };
    (1..=input.size()).map(hull).collect()
}

pub fn pairs(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let tests = 1..=input.size();
    let pair = |test| {
        let n = input.size();
        let (points, i, j) = (input.pairs(n), claim.below(n), claim.below(n));
        claim.require(i != j, "a point is paired with itself");
        let (a, b) = (points[i], points[j]);
        format!("in test {test} a squared distance of {}", (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2))
    };
    tests.map(pair).collect()
}

pub fn directions(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    fn gcd(a: i64, b: i64) -> i64 {
        if b == 0 {
            a.abs()
        } else {
            gcd(b, a % b)
        }
    }
    let n = input.size();
    let (mut given, points) = (input.pairs(n), claim.pairs(n));
    let mut sorted = points.clone();
    sorted.sort_unstable();
    given.sort_unstable();
    claim.require(sorted == given, "these are not the given points");
    let direction = |(x, y)| if (x, y) == (0, 0) { (1, 0) } else { (x / gcd(x, y), y / gcd(x, y)) };
    points.into_iter().map(|point| format!("the direction {:?}", direction(point))).collect()
}
