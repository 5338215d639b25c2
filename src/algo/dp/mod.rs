//! Dynamic programming: the classic tables, and the ways to speed one up.
