//! The support program of the family `structures`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod changes;
mod edited;
mod maps;
mod rectangles;
mod repeats;
mod sequences;
mod wide_sums;

kit::problems! {
    area_of_union_of_rectangles,
    associative_array,
    boj10999,
    boj2042,
    deque_operate_all_composite,
    double_ended_priority_queue,
    dynamic_sequence_range_affine_range_sum,
    line_add_get_min,
    longest_increasing_subsequence,
    many_aplusb_128bit,
    ordered_set,
    persistent_unionfind,
    point_add_range_sum,
    point_add_rectangle_sum,
    point_set_range_composite,
    point_set_range_composite_large_array,
    predecessor_problem,
    queue_operate_all_composite,
    range_add_range_min,
    range_affine_point_get,
    range_affine_range_sum,
    range_chmin_chmax_add_range_sum,
    range_kth_smallest,
    range_reverse_range_sum,
    range_set_range_composite,
    rectangle_add_point_get,
    rectangle_sum,
    segment_add_get_min,
    set_xor_min,
    static_range_count_distinct,
    static_range_frequency,
    static_range_inversions_query,
    static_range_mode_query,
    static_range_sum,
    static_rectangle_add_rectangle_sum,
    staticrmq,
    unionfind,
    unionfind_with_potential,
}
