//! How many partitions each number has.

use crate::bounds::write_last_index;
use crate::identities::grows_by;
use crate::kit::field::read_residues;
use crate::kit::{Lines, Problem, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(write_last_index, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    for part in 1..=n {
        for sum in part..=n {
            ways[sum] = (ways[sum] + ways[sum - part]) % P;
        }
    }
    out.row(ways);
}

/// n·p(n) is the sum of σ(k)·p(n − k), where σ adds up the divisors.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let mut divisor_sums = vec![0; n + 1];
    for divisor in 1..=n {
        for multiple in (divisor..=n).step_by(divisor) {
            divisor_sums[multiple] += divisor as i64;
        }
    }
    let ways = read_residues(claim, n + 1, P);
    claim.require(grows_by(&ways, &divisor_sums), "the counts break the identity of divisor sums");
}
