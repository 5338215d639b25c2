//! The support program of the family `geometry`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod points;

kit::problems! {
    boj17387,
    closest_pair,
    sort_points_by_argument,
    static_convex_hull,
}
