//! The library against std and against naive simulations, on seeded random data.

mod algo;
mod boards;
mod random;
mod random_shapes;
mod reader;
mod search;
mod slides;
mod walks;
mod writer;

use ricochet::io::Reader;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// What `read` makes of the text, or its input error.
fn attempt<T>(text: impl AsRef<[u8]>, read: impl FnOnce(&mut Reader) -> T) -> Result<T, String> {
    let mut input = Reader::from_bytes(text);
    catch_unwind(AssertUnwindSafe(|| read(&mut input))).map_err(|panic| {
        let message = panic.downcast::<String>().map_or(String::new(), |message| *message);
        assert!(message.starts_with("input line "), "a panic, not an input error: {message}");
        assert!(!message.contains('\n'), "more than one line: {message}");
        message
    })
}
