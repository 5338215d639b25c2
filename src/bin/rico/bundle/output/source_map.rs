//! From a place in the paste back to the user's own file.

use crate::base::Place;
use crate::bundle::sources::SourceFile;
use std::sync::Arc;

/// The paste from `start` on is the file from `offset` on.
#[derive(Debug)]
struct Span {
    start: usize,
    file: Arc<SourceFile>,
    offset: usize,
}

#[derive(Debug, Default)]
pub struct SourceMap {
    spans: Vec<Span>,
}

impl SourceMap {
    pub(super) fn note(&mut self, start: usize, file: &Arc<SourceFile>, offset: usize) {
        let goes_on = |span: &Span| {
            Arc::ptr_eq(&span.file, file) && span.offset + (start - span.start) == offset
        };
        if !self.spans.last().is_some_and(goes_on) {
            self.spans.push(Span { start, file: file.clone(), offset });
        }
    }

    /// The place that a byte of the paste came from.
    pub fn origin(&self, byte: usize) -> Option<Place> {
        let span = self.spans[..self.spans.partition_point(|span| span.start <= byte)].last()?;
        Some(span.file.place(span.offset + (byte - span.start)))
    }
}
