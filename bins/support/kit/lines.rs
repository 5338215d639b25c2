//! A reference's output, written with std alone.

use std::fmt::{Display, Write};

#[derive(Default)]
pub struct Lines(String);

impl Lines {
    pub fn line(&mut self, value: impl Display) {
        writeln!(self.0, "{value}").unwrap();
    }

    /// A line of values, with spaces between them.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Display>) {
        for (at, value) in values.into_iter().enumerate() {
            write!(self.0, "{}{value}", if at == 0 { "" } else { " " }).unwrap();
        }
        self.0.push('\n');
    }

    pub fn into_text(self) -> String {
        self.0
    }
}
