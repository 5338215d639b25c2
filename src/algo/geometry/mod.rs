//! Geometry in the plane and in space. The y axis points up, so a left turn is counter-clockwise.
//!
//! # Limits
//! On [`Point`] and [`Point3`] every decision is exact, and coordinates up to 10⁹ in size are always safe. A
//! routine that cannot take more panics once the diagonal of its points' bounding box is over 3·10⁹.
//!
//! # Tolerance
//! A real number that is whole or a half, up to 10¹⁵, is exact, and so is every decision on such numbers.
//! Any other is taken to be rounded. A case then counts as degenerate (tangent, parallel, collinear, the same)
//! if an error of a few parts in 10¹⁵ in those numbers could explain it. A NaN panics where it would decide
//! a case, and otherwise shows in the result.

mod angle;
mod calipers;
mod circle;
mod circle_area;
mod circle_meeting;
mod circle_polygon;
mod closest;
mod cut;
mod delaunay;
mod enclosing;
mod enclosing_real;
mod euclidean;
mod half_planes;
mod hull;
mod hull3;
mod hull_search;
mod in_circle;
mod kd_tree;
mod lattice;
mod line;
mod manhattan;
mod measures;
mod minkowski;
mod nearest_walk;
mod plane;
mod point;
mod point3;
mod polygon;
mod polygon_union;
mod precise_vector;
mod rational_point;
mod real_line;
mod real_point;
mod real_point3;
mod real_segment;
mod real_turn;
mod rectangle_union;
mod rectangle_weights;
mod rounding;
mod segment;
mod shuffle;
mod span;
mod tangents;

pub use angle::{compare_angles, sort_by_angle};
pub use calipers::{
    enclosing_rectangles, furthest_pair, least_width, smallest_rectangle, EnclosingRectangle,
};
pub use circle::Circle;
pub use circle_area::{circle_overlap_area, circle_union_area};
pub use circle_meeting::{
    circle_intersection, circle_line_intersection, CircleIntersection, CircleLineIntersection,
};
pub use circle_polygon::circle_polygon_area;
pub use closest::closest_pair;
pub use cut::cut_polygon;
pub use delaunay::Delaunay;
pub use enclosing::{enclosing_circle, EnclosingCircle};
pub use enclosing_real::{enclosing_circle_real, enclosing_sphere, Sphere};
pub use euclidean::euclidean_mst;
pub use half_planes::{half_plane_intersection, half_plane_intersection_real, HalfPlaneRegion};
pub use hull::convex_hull;
pub use hull3::{convex_hull3, Hull3};
pub use hull_search::{
    extreme_corner, hull_line_intersection, hull_tangents, HullLineIntersection,
};
pub use in_circle::locate_in_circumcircle;
pub use kd_tree::KdTree;
pub use lattice::lattice_points;
pub use line::{line_intersection, LineIntersection};
pub use manhattan::manhattan_mst;
pub use measures::{perimeter, polygon_area, polygon_centroid, AnyPoint};
pub use minkowski::minkowski_sum;
pub use plane::{Plane, PlaneIntersection};
pub use point::{sides_of, turn, Point, Turn};
pub use point3::{sixfold_polyhedron_volume, sixfold_volume, surface_area, Point3};
pub use polygon::{doubled_area, locate_in_convex, locate_in_polygon, Location};
pub use polygon_union::polygon_union_area;
pub use rational_point::RationalPoint;
pub use real_line::RealLine;
pub use real_point::RealPoint;
pub use real_point3::{sphere_distance, RealPoint3};
pub use real_segment::{
    distance_between_segments, distance_to_segment, intersection_real, nearest_on_segment,
};
pub use real_turn::turn_real;
pub use rectangle_union::rectangle_union_area;
pub use rectangle_weights::rectangle_overlap_sums;
pub use segment::{intersection, on_segment, segments_intersect, Intersection};
pub use tangents::{inner_tangents, outer_tangents, point_tangents, Tangents};
