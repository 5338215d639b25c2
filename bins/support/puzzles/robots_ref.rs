//! The reference for Ricochet Robots.

mod letters;
mod naive;

fn main() {
    let (numbers, letters) = letters::split(&letters::read_stdin(), 4);
    let board = letters::Letters::new(&letters, numbers[2], numbers[1]);
    match naive::ricochet(&board, &b"1234"[..numbers[0]], b'W', b'X', numbers[3]) {
        Some(moves) => println!("{moves}"),
        None => println!("NO SOLUTION"),
    }
}
