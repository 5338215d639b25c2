//! The support program of the family `structures`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod sequences;
mod wide_sums;

kit::problems! {
    boj10999,
    boj2042,
    line_add_get_min,
    longest_increasing_subsequence,
    ordered_set,
    point_add_range_sum,
    point_set_range_composite,
    range_affine_range_sum,
    range_kth_smallest,
    static_range_inversions_query,
    staticrmq,
    unionfind,
}
