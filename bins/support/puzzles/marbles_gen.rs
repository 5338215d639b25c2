//! Marble boards: `marbles_gen SEED SIZE`. Most are steered to a chosen answer, since a random board
//! is nearly always trivial or hopeless.

mod drafts;
mod letters;
mod naive;

use ricochet::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let kind = drafts::Kind { wall: b'#', pieces: b"RBO".to_vec(), border: 1 };
    let longest = (5 + size as i32 / 3).min(10);
    // At the cap, one past it, anything below, and far past it.
    let wanted = [10, 11, random.range(1..=9), random.range(12..=40), 0, 0];
    let wanted = *random.pick(&wanted);
    let shape = kind.size(&mut random, if wanted < 10 { 3 } else { longest - 2 }, longest);
    let walls = 0.45 * random.fraction();
    let mut board = kind.draw(&mut random, shape, walls);
    if wanted > 0 {
        let answer = |board: &_| naive::escape(board, usize::MAX).map(|tilts| tilts.len());
        board = kind.steer(&mut random, board, wanted, 10 * longest.pow(2) as usize, answer);
    }
    print!("{} {}\n{}", shape.0, shape.1, board.text());
}
