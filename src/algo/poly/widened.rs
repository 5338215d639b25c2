//! A transform of integers passes through sums that are larger than its results. Where those might not fit
//! their type, it is done in `i128`.

use crate::algo::algebra::Semiring;

/// The most that a sum of the values, with any signs, can be in size; `None` unless they are integers.
#[track_caller]
pub fn spread<T: Semiring>(values: &[T]) -> Option<i128> {
    let mut sum = T::one().to_integer()?;
    for value in values {
        sum = value
            .to_integer()?
            .checked_abs()
            .and_then(|size| size.checked_add(sum))
            .expect(TOO_LARGE);
    }
    Some(sum)
}

/// The most that a sum of products of one value from each can be in size; `None` unless they are integers.
#[track_caller]
pub fn product_spread<T: Semiring>(a: &[T], b: &[T]) -> Option<i128> {
    Some(spread(a)?.checked_mul(spread(b)?).expect(TOO_LARGE))
}

const TOO_LARGE: &str = "the values are too large to transform";

/// The product by `convolve`, if the factors are integers that need the room.
#[track_caller]
pub fn wide_product<T: Semiring>(
    a: &[T],
    b: &[T],
    convolve: fn(&[i128], &[i128]) -> Vec<i128>,
) -> Option<Vec<T>> {
    let is_tight = T::from_integer(product_spread(a, b)?).is_none();
    is_tight.then(|| narrowed(convolve(&widened(a), &widened(b))))
}

pub fn widened<T: Semiring>(values: &[T]) -> Vec<i128> {
    values.iter().filter_map(T::to_integer).collect()
}

pub fn narrowed<T: Semiring>(values: Vec<i128>) -> Vec<T> {
    values
        .into_iter()
        .map(|value| T::from_integer(value).expect("a term does not fit its type"))
        .collect()
}

pub fn in_i128<T: Copy + Semiring>(values: &mut [T], transform: fn(&mut [i128])) {
    let mut wide = widened(values);
    transform(&mut wide);
    values.copy_from_slice(&narrowed(wide));
}
