//! Boards for the lone robot: `robot_gen SEED SIZE`. A size of 100 or more is the exact side.

mod drafts;
mod letters;
mod naive;

use ricochet::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let kind = drafts::Kind { wall: b'D', pieces: b"RG".to_vec(), border: 0 };
    let side = size as i32;
    let walls = 0.4 * random.fraction();
    let board = if size >= 100 {
        kind.draw(&mut random, (side, side), 0.1 + walls / 3.0)
    } else {
        // Small boards are steered to long answers; a few are large, and left as they fall.
        let is_large = random.chance(0.1);
        let shape =
            kind.size(&mut random, 3, if is_large { side.max(3) } else { 3 + side.min(44) / 4 });
        let board = kind.draw(&mut random, shape, walls);
        let wanted = random.range(1..=40);
        let changes = if is_large || random.chance(0.4) { 0 } else { 4 * shape.0 * shape.1 };
        kind.steer(&mut random, board, wanted, changes as usize, |board| {
            naive::ricochet(board, b"R", b'D', b'G', usize::MAX)
        })
    };
    print!("{} {}\n{}", board.size().0, board.size().1, board.text());
}
