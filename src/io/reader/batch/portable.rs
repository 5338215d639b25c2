//! A batch by the plain reader's quick way: on any other processor, and for short runs of integers.

use super::Batched;

pub fn parse_ahead(batch: &mut Batched, goal: usize) -> usize {
    for index in 0..goal {
        let Some(value) = batch.reader.integer() else { return index };
        batch.values[index] = value;
        batch.places[index + 1] = batch.reader.next;
    }
    goal
}
