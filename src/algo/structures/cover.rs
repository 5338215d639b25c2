//! The nodes that make up a range of leaves, in a tree where node `i` has the children `2i` and
//! `2i + 1`. Each is found from the bits of the ends, with no branch for the processor to miss.

/// Each node of the leaves `start..end` and its height, from left to right.
pub fn cover(mut start: usize, end: usize) -> impl Iterator<Item = (usize, u32)> {
    std::iter::from_fn(move || {
        let height = (end - start).checked_ilog2()?.min(start.trailing_zeros());
        start += 1 << height;
        Some(((start >> height) - 1, height))
    })
}

/// The same, from right to left.
pub fn cover_back(start: usize, mut end: usize) -> impl Iterator<Item = (usize, u32)> {
    std::iter::from_fn(move || {
        let height = (end - start).checked_ilog2()?.min(end.trailing_zeros());
        end -= 1 << height;
        Some((end >> height, height))
    })
}
