mod range_trees;
mod sets;
