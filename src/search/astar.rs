//! A* for moves that all cost one, so that its queue is a stack for each estimate.

use super::FastMap;
use std::{collections::hash_map::Entry, hash::Hash};

/// The states of a shortest way from `start` to a goal, both ends included, if there is one of at
/// most `max_depth` moves.
///
/// `bound` is a lower bound on the moves left from a state. It must be 0 at the goals and only
/// there, and one move may lower it by one at most. Then no state is expanded twice, and none whose
/// depth plus bound is over the answer.
///
/// ```
/// let path = ricochet::search::a_star(0i32, 9, |&x| [x - 1, x + 1], |&x| x.abs_diff(2) as usize);
/// assert_eq!(path.unwrap(), [0, 1, 2]);
/// ```
pub fn a_star<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    max_depth: usize,
    mut moves: impl FnMut(&S) -> I,
    mut bound: impl FnMut(&S) -> usize,
) -> Option<Vec<S>> {
    // Each expanded state, and the one before it.
    let mut parents = FastMap::default();
    let least = bound(&start);
    let mut stacks = vec![vec![(start.clone(), start.clone())]];
    for estimate in least..=max_depth {
        stacks.get(estimate - least)?;
        while let Some((state, parent)) = stacks[estimate - least].pop() {
            let Entry::Vacant(entry) = parents.entry(state.clone()) else {
                continue;
            };
            entry.insert(parent);
            let left = bound(&state);
            if left == 0 {
                let before = |state: &S| (*state != start).then(|| parents[state].clone());
                let mut path: Vec<S> = std::iter::successors(Some(state), before).collect();
                path.reverse();
                return Some(path);
            }
            for next in moves(&state) {
                let total = (estimate - left + 1).saturating_add(bound(&next));
                if total <= max_depth && total < usize::MAX {
                    if stacks.len() <= total - least {
                        stacks.resize_with(total - least + 1, Vec::new);
                    }
                    stacks[total - least].push((next, state.clone()));
                }
            }
        }
    }
    None
}
