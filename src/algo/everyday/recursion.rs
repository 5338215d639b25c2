//! Closures that call themselves: each gets itself as its first argument.

use std::collections::HashMap;
use std::hash::Hash;

/// A closure that may call itself. Several arguments go in a tuple.
///
/// ```
/// let children = [vec![1, 2], vec![], vec![]];
/// let size = ricochet::algo::prelude::recursive(|size, vertex: usize| {
///     1 + children[vertex].iter().map(|&child| size(child)).sum::<usize>()
/// });
/// assert_eq!(size(0), 3);
/// ```
#[doc(alias("recursion", "재귀"))]
pub fn recursive<A, R>(body: impl Fn(&dyn Fn(A) -> R, A) -> R) -> impl Fn(A) -> R {
    fn call<A, R>(body: &impl Fn(&dyn Fn(A) -> R, A) -> R, argument: A) -> R {
        body(&|argument| call(body, argument), argument)
    }
    move |argument| call(&body, argument)
}

/// A closure that may call itself and change a state, which is passed along and not captured.
///
/// ```
/// let count_down = ricochet::algo::prelude::recursive_with(|again, said: &mut Vec<u8>, n: u8| {
///     said.push(n);
///     if n > 0 {
///         again(said, n - 1)
///     }
/// });
/// let mut said = Vec::new();
/// count_down(&mut said, 2);
/// assert_eq!(said, [2, 1, 0]);
/// ```
#[doc(alias("DFS", "backtracking", "백트래킹"))]
pub fn recursive_with<S, A, R>(
    body: impl Fn(&dyn Fn(&mut S, A) -> R, &mut S, A) -> R,
) -> impl Fn(&mut S, A) -> R {
    fn call<S, A, R>(
        body: &impl Fn(&dyn Fn(&mut S, A) -> R, &mut S, A) -> R,
        state: &mut S,
        argument: A,
    ) -> R {
        body(&|state, argument| call(body, state, argument), state, argument)
    }
    move |state, argument| call(&body, state, argument)
}

/// A closure that may call itself, with each answer worked out once and kept in a hash map.
///
/// ```
/// let mut ways = ricochet::algo::prelude::memoized(|ways, n: u64| -> u64 {
///     if n < 2 { 1 } else { ways(n - 1) + ways(n - 2) }
/// });
/// assert_eq!(ways(50), 20_365_011_074);
/// ```
#[doc(alias("memoization", "top-down DP", "메모이제이션", "다이나믹 프로그래밍"))]
pub fn memoized<A: Clone + Eq + Hash, R: Clone>(
    body: impl Fn(&mut dyn FnMut(A) -> R, A) -> R,
) -> impl FnMut(A) -> R {
    fn call<A: Clone + Eq + Hash, R: Clone>(
        body: &impl Fn(&mut dyn FnMut(A) -> R, A) -> R,
        known: &mut HashMap<A, R>,
        argument: A,
    ) -> R {
        if let Some(answer) = known.get(&argument) {
            return answer.clone();
        }
        let answer = body(&mut |argument| call(body, known, argument), argument.clone());
        known.insert(argument, answer.clone());
        answer
    }
    let mut known = HashMap::new();
    move |argument| call(&body, &mut known, argument)
}
