//! The support program of the family `geometry`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod pairs;
mod points;
mod spanning;

kit::problems! {
    boj17387,
    closest_pair,
    euclidean_mst,
    furthest_pair,
    manhattanmst,
    minimum_enclosing_circle,
    sort_points_by_argument,
    static_convex_hull,
}
