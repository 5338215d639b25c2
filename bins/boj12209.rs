//! Super 2048
//!
//! - url: https://acmicpc.net/problem/12209
//! - time: 5 s
//! - memory: 512 MB
//! - generator: tiles_gen 12209
//! - reference: tiles_ref 12209
//! - viewer: tiles_view
//!
//! One push for each board. Nothing is printed until all the input has proved sound.

use ricochet::{grid::Dir, io::Reader, puzzles::tiles::Board};

fn main() {
    let mut input = Reader::stdin();
    let mut answer = String::new();
    for case in 1..=input.read::<usize>() {
        let size = Board::read_size(&mut input);
        let dir: Dir = input.read();
        answer += &format!("Case #{case}:\n");
        for row in Board::read(&mut input, size).push(dir).values() {
            let tiles: Vec<String> = row.iter().map(u64::to_string).collect();
            answer += &(tiles.join(" ") + "\n");
        }
    }
    print!("{answer}");
}
