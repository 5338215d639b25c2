//! The structures, against a `Vec`.

mod assign_tree;
mod beats;
mod binary_trie;
mod bit_set;
mod bit_tree;
mod compress;
mod differences;
mod dsu;
mod fenwick;
mod fenwick_2d;
mod fold_deque;
mod interval_set;
mod lazy_presets;
mod lazy_tree;
mod li_chao;
mod line_hull;
mod multiset;
mod panics;
mod persistent_array;
mod persistent_dsu;
mod persistent_tree;
mod potential_dsu;
mod prefix_sums;
mod range_mode;
mod range_tree;
mod removable_heap;
mod rollback_dsu;
mod segment_tree;
mod sparse_table;
mod splay_tree;
mod wavelet_matrix;
mod wide_tree;

use crate::algo::*;
use ricochet::algo::prelude::*;
