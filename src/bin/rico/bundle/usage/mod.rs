//! Which parts of the libraries a solution uses. `docs/architecture.md` has a worked example.
//!
//! | stage | takes | gives |
//! | --- | --- | --- |
//! | `outline` | the crates' trees | an `Outline`: every item, as a node |
//! | `names` | the outline | `Names`: what a path may mean |
//! | `expansions` | the names | what macro calls make; with that, the first two stages run again |
//! | `rules` | the names | when a node is needed though nothing names it |
//! | `mentions` | the names, and one node | what that node's tokens need |
//! | `liveness` | the names and the rules | the `Usage`: the nodes to keep, and why |
//!
//! Names are resolved through modules, imports and globs. Methods, which would need types, are
//! matched by name. Each guess errs toward keeping.

mod bindings;
mod crates;
mod expansions;
mod liveness;
mod mentions;
mod names;
mod outline;
mod outside;
mod resolver;
mod rules;
pub mod std_names;
mod summary;
#[cfg(test)]
mod tests;
mod traits;
mod why;

pub use crates::{Absence, CrateTree, Origin};
pub use liveness::Usage;
pub use names::Names;
pub use outline::{Node, NodeId, Outline, SOLUTION};
pub use outside::may_be_crate;
pub use resolver::Definition;
pub use rules::{is_used_by_attribute, method_access, Access};
pub use why::{chains, Link};

use crate::base::Diagnostic;
use outline::Expansions;

/// Runs the stages, and hands their results to `finish`, since each borrows from the one before.
pub fn analyse<T>(
    crates: &[CrateTree],
    finish: impl FnOnce(&Names, &Usage) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    let none = Expansions::default();
    let as_written = Outline::new(crates, &none);
    let expansions = expansions::expand_calls(&Names::of_macros(&as_written));
    let outline = Outline::new(crates, &expansions);
    let names = Names::new(&outline);
    let rules = rules::rules(&names);
    finish(&names, &liveness::usage(&names, &rules)?)
}
