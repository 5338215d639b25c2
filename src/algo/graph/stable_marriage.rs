//! Gale and Shapley. Each free proposer goes down its list, and a receiver keeps the best offer so far.

use crate::algo::bounds::checked;

/// Each proposer's partner in the stable matching that is best for all proposers. Each list has the acceptable
/// partners, the best first, and may be short. O(proposers · receivers).
///
/// # Panics
/// For a partner out of range.
///
/// ```
/// let partners = ricochet::algo::stable_marriage(&[[0, 1], [0, 1]], &[[1, 0], [0, 1]]);
/// assert_eq!(partners, [Some(1), Some(0)]);
/// ```
#[doc(alias("Gale-Shapley", "stable matching", "안정 결혼 문제"))]
#[track_caller]
pub fn stable_marriage(
    proposers: &[impl AsRef<[usize]>],
    receivers: &[impl AsRef<[usize]>],
) -> Vec<Option<usize>> {
    let mut ranks = vec![vec![u32::MAX; proposers.len()]; receivers.len()];
    for (ranks, list) in ranks.iter_mut().zip(receivers) {
        for (rank, &proposer) in list.as_ref().iter().enumerate().rev() {
            ranks[checked(proposer, proposers.len())] = rank as u32;
        }
    }
    let mut untried: Vec<_> = proposers.iter().map(|list| list.as_ref().iter()).collect();
    let (mut held, mut partners) = (vec![None; receivers.len()], vec![None; proposers.len()]);
    let mut free = Vec::from_iter(0..proposers.len());
    while let Some(proposer) = free.pop() {
        partners[proposer] = None;
        for &receiver in &mut untried[proposer] {
            let ranks = &ranks[checked(receiver, receivers.len())];
            if ranks[proposer] < held[receiver].map_or(u32::MAX, |rival: usize| ranks[rival]) {
                free.extend(held[receiver].replace(proposer));
                partners[proposer] = Some(receiver);
                break;
            }
        }
    }
    partners
}
