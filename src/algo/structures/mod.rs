//! Sets, and sequences that answer questions about their ranges.
//!
//! A tree's operation is a closure, so it may use run-time values. To name the type, as a struct's
//! field must, leave the closure's parameter out: `SegmentTree<i64>` holds a plain `fn`.

// rico: read on demand
mod binary_trie;
mod bit_set;
mod cover;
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
mod sparse_table;
mod treap;
mod wavelet_matrix;

pub use binary_trie::BinaryTrie;
pub use bit_set::BitSet;
pub use differences::{Differences, Differences2d};
pub use dsu::Dsu;
pub use fenwick::Fenwick;
pub use interval_set::IntervalSet;
pub use lazy_tree::LazyTree;
pub use li_chao::LiChao;
pub use multiset::Multiset;
pub use persistent_tree::PersistentTree;
pub use potential_dsu::PotentialDsu;
pub use prefix_sums::{PrefixSums, PrefixSums2d};
pub use removable_heap::RemovableHeap;
pub use rollback_dsu::RollbackDsu;
pub use segment_tree::SegmentTree;
pub use sparse_table::SparseTable;
pub use treap::Treap;
pub use wavelet_matrix::WaveletMatrix;
