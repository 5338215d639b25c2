//! Lines that answers often are: text held as bytes, indices from 1, and yes or no.

use super::{Write, Writer};
use std::borrow::Borrow;

impl<W: Write> Writer<W> {
    /// Writes bytes as text, and ends the line. [`line`](Self::line) would write them as numbers.
    ///
    /// ```
    /// let mut text = Vec::new();
    /// let mut out = ricochet::io::Writer::new(&mut text);
    /// out.text(&b"abc"[1..]);
    /// out.index_list([0, 2], " ");
    /// out.yes_no(1 < 2);
    /// drop(out);
    /// assert_eq!(text, b"bc\n1 3\nYes\n");
    /// ```
    pub fn text(&mut self, bytes: impl AsRef<[u8]>) {
        self.bytes(bytes.as_ref());
        self.bytes(b"\n");
    }

    /// Writes each row of bytes as a line of text.
    pub fn text_grid(&mut self, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        for row in rows {
            self.text(row);
        }
    }

    /// As [`list`](Self::list), for indices that count from 0 here and from 1 in the output.
    pub fn index_list(
        &mut self,
        indices: impl IntoIterator<Item = impl Borrow<usize>>,
        separator: &str,
    ) {
        self.list(indices.into_iter().map(|index| index.borrow() + 1), separator);
    }

    /// A line of `Yes` or `No`, as AtCoder spells them.
    pub fn yes_no(&mut self, is_yes: bool) {
        self.line(if is_yes { "Yes" } else { "No" });
    }

    /// A line of `YES` or `NO`, as Codeforces and most of Baekjoon spell them.
    pub fn yes_no_upper(&mut self, is_yes: bool) {
        self.line(if is_yes { "YES" } else { "NO" });
    }

    /// A line of `yes` or `no`.
    pub fn yes_no_lower(&mut self, is_yes: bool) {
        self.line(if is_yes { "yes" } else { "no" });
    }
}
