//! The reference for the lone robot.

mod letters;
mod naive;

fn main() {
    let board = letters::Letters::parse(&letters::read_stdin());
    println!(
        "{}",
        naive::ricochet(&board, b"R", b'D', b'G', usize::MAX).map_or(-1, |moves| moves as i64)
    );
}
