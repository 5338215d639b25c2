//! Sets, and sequences that answer questions about their ranges.
//!
//! A tree's operation is a closure, so it may use run-time values. To name the type, as a struct's
//! field must, leave the closure's parameter out: `SegmentTree<i64>` holds a plain `fn`.

// rico: read on demand
mod assign_tree;
mod beats;
mod beats_node;
mod binary_trie;
mod bit_set;
mod bit_tree;
mod blocks;
mod buckets;
mod by_value;
mod compress;
mod cover;
mod differences;
mod dsu;
mod fenwick;
mod fenwick_2d;
mod fold_deque;
mod interval_set;
mod lazy_nodes;
mod lazy_presets; // rico: only with LazyTree
mod lazy_tree;
mod levels;
mod li_chao;
mod line;
mod line_hull;
mod multiset;
mod persistent_array;
mod persistent_dsu;
mod persistent_tree;
mod potential_dsu;
mod prefix_sums;
mod range_mode;
mod range_tree;
mod removable_heap;
mod rollback_dsu;
mod rules;
mod segment_tree;
mod sparse_table;
mod splay_nodes;
mod splay_pool;
mod splay_tree;
mod splay_walks; // rico: only with SplayTree
mod wavelet_matrix;
mod wide_tree;

pub use assign_tree::AssignTree;
pub use beats::SegmentBeats;
pub use binary_trie::BinaryTrie;
pub use bit_set::BitSet;
pub use bit_tree::BitTree;
pub(super) use blocks::Blocks;
pub(super) use buckets::Buckets;
pub use compress::{ranks, Compressed};
pub(super) use cover::cover;
pub use differences::{Differences, Differences2d};
pub use dsu::Dsu;
pub use fenwick::Fenwick;
pub use fenwick_2d::Fenwick2d;
pub use fold_deque::FoldDeque;
pub use interval_set::IntervalSet;
pub use lazy_tree::LazyTree;
pub use li_chao::LiChao;
pub use line_hull::LineHull;
pub use multiset::Multiset;
pub use persistent_array::PersistentArray;
pub use persistent_dsu::PersistentDsu;
pub use persistent_tree::PersistentTree;
pub use potential_dsu::PotentialDsu;
pub use prefix_sums::{PrefixSums, PrefixSums2d};
pub use range_mode::RangeMode;
pub use range_tree::RangeTree;
pub use removable_heap::RemovableHeap;
pub use rollback_dsu::RollbackDsu;
pub use segment_tree::SegmentTree;
pub use sparse_table::SparseTable;
pub use splay_tree::SplayTree;
pub use wavelet_matrix::WaveletMatrix;
pub use wide_tree::WideTree;
