//! What a viewer tells the tool to draw, and the two ways to draw it. It knows no puzzle.

mod script;
mod svg;
mod terminal;

pub use script::Story;
