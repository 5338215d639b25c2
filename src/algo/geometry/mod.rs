//! Geometry in the plane and in space. The y axis points up, so a left turn is counter-clockwise.
//!
//! On [`Point`] and [`Point3`] every decision is exact, and nothing overflows for coordinates up to 10⁹ in size.
//!
//! # Tolerance
//! On real numbers there is one rule. A case counts as degenerate (tangent, parallel, collinear, the
//! same) if moving its points by about 10⁻¹⁴ of its largest coordinate or radius would make it so. A
//! change of units therefore changes no answer. Real numbers must be finite.

mod angle;
mod calipers;
mod circle;
mod circle_area;
mod circle_meeting;
mod closest;
mod cut;
mod delaunay;
mod enclosing;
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
mod plane;
mod point;
mod point3;
mod polygon;
mod polygon_union;
mod real_line;
mod real_point;
mod real_point3;
mod real_segment;
mod rectangle_union;
mod rectangle_weights;
mod segment;
mod tangents;

pub use angle::{compare_angles, sort_by_angle};
pub use calipers::farthest_pair;
pub use circle::Circle;
pub use circle_area::{circle_overlap_area, circle_polygon_area, circle_union_area};
pub use circle_meeting::{
    circle_intersection, circle_line_intersection, CircleIntersection, CircleLineIntersection,
};
pub use closest::closest_pair;
pub use cut::cut_polygon;
pub use delaunay::Delaunay;
pub use enclosing::{enclosing_circle, enclosing_circle_real, EnclosingCircle};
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
pub use line::{line_intersection, LineIntersection, RationalPoint};
pub use manhattan::manhattan_mst;
pub use measures::{perimeter, polygon_area, polygon_centroid};
pub use minkowski::minkowski_sum;
pub use plane::{Plane, PlaneIntersection};
pub use point::{turn, Point, Turn};
pub use point3::{sixfold_polyhedron_volume, sixfold_volume, surface_area, Point3};
pub use polygon::{doubled_area, locate_in_convex, locate_in_polygon, Location};
pub use polygon_union::polygon_union_area;
pub use real_line::RealLine;
pub use real_point::{turn_real, RealPoint};
pub use real_point3::{sphere_distance, RealPoint3};
pub use real_segment::{
    distance_between_segments, distance_to_segment, intersection_real, nearest_on_segment,
    RealIntersection,
};
pub use rectangle_union::rectangle_union_area;
pub use rectangle_weights::rectangle_overlap_sums;
pub use segment::{intersection, on_segment, segments_intersect, Intersection};
pub use tangents::{inner_tangents, outer_tangents, point_tangents, Tangents};
