//! The slow and obvious solution, to hold the real one against.

use ricochet::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.read();
    todo!("print the answer for n = {n}");
}
