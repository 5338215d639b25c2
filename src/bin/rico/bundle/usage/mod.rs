//! Which parts of the library a solution uses.
//!
//! Every item is a node. Names are resolved through modules, imports and globs; methods, which would
//! need types, are matched by name. Each guess errs toward keeping.

mod index;
mod liveness;
mod made;
mod outside;
mod paths;
mod resolve;
mod rules;
mod scan;
mod scopes;
mod std_names;

pub use index::{Index, Node, NodeId, LIBRARY, SOLUTION};
pub use liveness::{analyse, Usage};
pub use resolve::Target;
