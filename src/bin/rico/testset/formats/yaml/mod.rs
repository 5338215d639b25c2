//! YAML's maps, lists and text. Anchors, tags and further documents are refused.

mod node;
mod parser;
mod scalars;

pub use node::{Node, Value};

use crate::base::files;
use crate::testset::listing::read_text;
use std::path::Path;

/// A file of `key: value` lines, or an empty one.
pub fn read(path: &Path) -> Result<Node, String> {
    let root = parser::parse(&files::shown(path), &read_text(path)?)?;
    match root.value {
        Value::Map(_) | Value::Null => Ok(root),
        _ => Err(root.fault("expected lines of `key: value`")),
    }
}
