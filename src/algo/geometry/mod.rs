//! Plane geometry, exact on integers. Nothing overflows for coordinates up to 10⁹ in size. The y axis
//! points up, so a left turn is counter-clockwise.

// rico: read on demand
mod angle;
mod calipers;
mod closest;
mod hull;
mod point;
mod polygon;
mod segment;

pub use angle::{compare_angles, sort_by_angle};
pub use calipers::farthest_pair;
pub use closest::closest_pair;
pub use hull::convex_hull;
pub use point::{turn, Point, Turn};
pub use polygon::{doubled_area, locate_in_convex, locate_in_polygon, Location};
pub use segment::{intersection, on_segment, segments_intersect, Intersection};
