//! Sliding-window minimum. A value that a later one beats can never be the best again, so the
//! candidates form a sorted queue.

use std::collections::VecDeque;

/// The least value of each run of `width`, in O(n). There are none if `width` is over n; panics if it is 0.
///
/// ```
/// assert_eq!(ricochet::algo::window_minima(&[4, 2, 5, 6, 1], 2), [2, 2, 5, 1]);
/// ```
#[doc(alias("sliding window", "monotonic deque", "슬라이딩 윈도우"))]
#[doc(alias("덱을 이용한 구간 최댓값 트릭"))]
#[track_caller]
pub fn window_minima<T: PartialOrd + Clone>(values: &[T], width: usize) -> Vec<T> {
    best_of_each(values, width, T::le)
}

/// The greatest value of each run of `width`, in O(n), as [`window_minima`] gives the least.
///
/// ```
/// assert_eq!(ricochet::algo::window_maxima(&[4, 2, 5, 6, 1], 2), [4, 5, 6, 6]);
/// ```
#[doc(alias("sliding window", "monotonic deque", "슬라이딩 윈도우"))]
#[doc(alias("덱을 이용한 구간 최댓값 트릭"))]
#[track_caller]
pub fn window_maxima<T: PartialOrd + Clone>(values: &[T], width: usize) -> Vec<T> {
    best_of_each(values, width, T::ge)
}

#[track_caller]
fn best_of_each<T: Clone>(values: &[T], width: usize, beats: impl Fn(&T, &T) -> bool) -> Vec<T> {
    assert!(width > 0, "the window is empty");
    let mut candidates = VecDeque::new();
    let mut bests = Vec::new();
    for (at, value) in values.iter().enumerate() {
        while candidates.back().is_some_and(|&last| beats(value, &values[last])) {
            candidates.pop_back();
        }
        candidates.push_back(at);
        if at - candidates[0] == width {
            candidates.pop_front();
        }
        if at + 1 >= width {
            bests.push(values[candidates[0]].clone());
        }
    }
    bests
}
