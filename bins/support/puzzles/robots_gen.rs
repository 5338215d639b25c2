//! Boards for Ricochet Robots: `robots_gen SEED SIZE`. The cap is often the answer, or one below.

mod drafts;
mod letters;
mod naive;

use ricochet::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let robots = &b"1234"[..random.range(1..=4)];
    let kind = drafts::Kind { wall: b'W', pieces: [b"X", robots].concat(), border: 0 };
    let shape = kind.size(&mut random, 1, (3 + size as i32 / 6).min(10));
    let walls = 0.35 * random.fraction();
    let mut board = kind.draw(&mut random, shape, walls);
    // The naive search is too slow for many robots with much room and many moves.
    let states = (shape.0 * shape.1).pow(robots.len() as u32);
    let most = if states < 200_000 { 10 } else { 13 - 2 * robots.len() };
    let answer = |board: &_| naive::ricochet(board, robots, b'W', b'X', most + 1);
    if states < 20_000 {
        let wanted = random.range(1..=11);
        board =
            kind.steer(&mut random, board, wanted, if robots.len() < 3 { 100 } else { 10 }, answer);
    }
    let needed = answer(&board).unwrap_or(most);
    let caps = [needed, needed, needed - 1, most, random.range(1..=most)];
    let cap = *random.pick(&caps);
    print!("{} {} {} {}\n{}", robots.len(), shape.1, shape.0, cap.clamp(1, most), board.text());
}
