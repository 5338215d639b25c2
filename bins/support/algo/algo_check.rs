//! The checker where several answers are right: `algo_check PROBLEM INPUT OUTPUT ANSWER`.
//!
//! A claim is verified against the input, and boiled down to what every right one shares, such as a
//! path's length. The output's must be the same as the answer's.

mod field;
mod graph_claims;
mod other_claims;
mod tokens;

use tokens::{problem, Tokens, BROKEN, WRONG};

/// What all right claims share, as lines to compare.
type Essence = Vec<String>;

fn essence(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let verify = match &problem()[..] {
        "shortest_path" => graph_claims::path,
        "scc" => graph_claims::ordered_groups,
        "two_edge_connected_components" | "biconnected_components" => graph_claims::groups,
        "two_sat" => graph_claims::truth_values,
        "minimum_spanning_tree" => graph_claims::spanning_tree,
        "bipartitematching" => graph_claims::matching,
        "assignment" => graph_claims::assignment,
        "2252" => graph_claims::order,
        "longest_increasing_subsequence" => other_claims::subsequence,
        "system_of_linear_equations" => other_claims::solutions,
        "find_linear_recurrence" => other_claims::recurrence,
        "static_convex_hull" => other_claims::hulls,
        "closest_pair" => other_claims::pairs,
        "sort_points_by_argument" => other_claims::directions,
        other => input.refuse(&format!("no checker for {other}")),
    };
    let essence = verify(input, claim);
    claim.finish();
    essence
}

fn all_differ<T: Ord>(items: impl ExactSizeIterator<Item = T>) -> bool {
    items.len() == items.collect::<std::collections::BTreeSet<_>>().len()
}

fn main() {
    let read = |at, status| {
        let bytes =
            std::fs::read(std::env::args().nth(at).expect("three files")).expect("a readable file");
        Tokens::new(String::from_utf8_lossy(&bytes).into_owned(), status)
    };
    let (mut input, mut output) = (read(2, BROKEN), read(3, WRONG));
    let expected = essence(&mut input.clone(), &mut read(4, BROKEN));
    let found = essence(&mut input, &mut output);
    if let Some((found, expected)) =
        found.iter().zip(&expected).find(|(found, expected)| found != expected)
    {
        output.refuse(&format!("expected {expected:.200}, found {found:.200}"));
    }
    output.require(found.len() == expected.len(), "the answer has another number of parts");
}
