//! The structures, against a `Vec`.

mod bit_set;
mod dsu;
mod fenwick;
mod lazy_presets;
mod lazy_tree;
mod li_chao;
mod multiset;
mod persistent_tree;
mod prefix_sums;
mod rollback_dsu;
mod segment_tree;
mod treap;
mod wavelet_matrix;

use crate::algo::*;
use ricochet::algo::prelude::*;
