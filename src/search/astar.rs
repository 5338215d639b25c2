//! A* for moves that all cost one, so that its queue is a stack for each estimate.

use super::FastMap;
use std::collections::{hash_map::Entry, BTreeMap};
use std::hash::Hash;

/// The states of a shortest way from `start` to a goal, both ends included, if there is one of at
/// most `max_depth` moves.
///
/// `bound` is a lower bound on the moves left from a state. It must be 0 at the goals and only
/// there, and one move may lower it by one at most. Then no state is expanded twice, and none whose
/// depth plus bound is over the answer.
///
/// # Panics
/// At a move that lowers the bound by more than one.
///
/// ```
/// let path = ricochet::search::a_star(0i32, 9, |&x| [x - 1, x + 1], |&x| x.abs_diff(2) as usize);
/// assert_eq!(path.unwrap(), [0, 1, 2]);
/// ```
#[doc(alias("A*", "heuristic search", "휴리스틱"))]
pub fn a_star<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    max_depth: usize,
    mut moves: impl FnMut(&S) -> I,
    mut bound: impl FnMut(&S) -> usize,
) -> Option<Vec<S>> {
    // Each expanded state, and the one before it.
    let mut parents = FastMap::default();
    // Only the estimates that occur have a stack, since a dead end's may be huge.
    let mut stacks = BTreeMap::from([(bound(&start), vec![(start.clone(), start.clone())])]);
    while let Some((estimate, mut stack)) = stacks.pop_first() {
        if estimate > max_depth || estimate == usize::MAX {
            break;
        }
        while let Some((state, parent)) = stack.pop() {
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
                assert!(total >= estimate, "a move lowers the bound by over one");
                if total == estimate {
                    stack.push((next, state.clone()));
                } else if total <= max_depth {
                    stacks.entry(total).or_default().push((next, state.clone()));
                }
            }
        }
    }
    None
}
