//! As much of Rust's grammar as bundling needs: tokens, trees, items, paths and imports.

mod attribute;
mod fragment;
mod impls;
mod item;
mod lexer;
pub mod literal;
pub mod macro_rules;
mod path;
mod token;
mod tree;
mod uses;

pub use attribute::{attributes, Attribute};
pub use impls::{outermost_path, ImplHeader};
pub use item::{items, Item, ItemKind};
#[cfg(test)]
pub use lexer::Lexer;
pub use path::{is_keyword, Path};
pub use token::{Token, TokenKind};
pub use tree::{parse, split_commas, text_of, walk, Group, Tree, Trees, MAX_DEPTH};
pub use uses::{Import, UseTree};
