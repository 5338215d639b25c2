//! The structures, against a `Vec`.

mod binary_trie;
mod bit_set;
mod differences;
mod dsu;
mod fenwick;
mod interval_set;
mod lazy_presets;
mod lazy_tree;
mod li_chao;
mod multiset;
mod persistent_tree;
mod potential_dsu;
mod prefix_sums;
mod removable_heap;
mod rollback_dsu;
mod segment_tree;
mod treap;
mod wavelet_matrix;

use crate::algo::*;
use ricochet::algo::prelude::*;
