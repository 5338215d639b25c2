//! A test as files, and how far each can be trusted.

use crate::judge::ruling::Answer;
use std::path::PathBuf;

pub struct Exhibit {
    pub input: PathBuf,
    pub answer: Answer,
    /// The volunteer's file that holds or made the input, unless that is beyond doubt.
    pub(super) doubted_input: Option<PathBuf>,
    pub(super) author: Author,
}

/// Who says that the answer is right.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Author {
    Trusted,
    /// Whoever stored it in a collection.
    Volunteer,
    /// The test data's reference with this index.
    Reference(usize),
}
