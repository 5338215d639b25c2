//! Boards of 2048: `tiles_gen PROBLEM SEED SIZE`. A size over 100 gives the full 20 by 20.

use ricochet::{grid::SIDES, io::Reader, puzzles::tiles::Board, random::Random};

fn draw(random: &mut Random, side: usize) -> String {
    // Few kinds of tile make runs of three and four; many make boards that are nearly stuck.
    let kinds = random.range(1..=10u32).min(random.range(1..=10));
    let least = *random.pick(&[1, 1, 11 - kinds]);
    let gaps = [0.0, 0.3 * random.fraction(), random.fraction()];
    let gaps = *random.pick(&gaps);
    let mut tile =
        || if random.chance(gaps) { 0 } else { 1u32 << random.range(least..least + kinds) };
    (0..side)
        .map(|_| (0..side).map(|_| tile().to_string()).collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}

/// A board on which push number `push` gains something, if one turns up.
fn draw_gaining_at(random: &mut Random, side: usize, push: usize) -> String {
    let gains = |text: &String| {
        let board = Board::read(&mut Reader::from_bytes(text), side);
        board.largest_within(push) > board.largest_within(push - 1)
    };
    (0..30).map(|_| draw(random, side)).find(gains).unwrap_or_else(|| draw(random, side))
}

fn main() {
    let problem = std::env::args().nth(1).expect("the problem's number");
    let (mut random, size) = Random::from_args();
    // The reference tries a million boards for ten pushes, so those stay small.
    let (cap, longest) =
        if problem == "12094" { (10, (3 + size / 4).min(5)) } else { (5, (3 + size / 4).min(20)) };
    let side = |random: &mut Random| {
        if size > 100 {
            20
        } else {
            random.range(1..=longest).max(random.range(1..=longest))
        }
    };
    if problem == "12209" {
        let cases = if size > 100 { 100 } else { random.range(1..=1 + size / 10) };
        println!("{cases}");
        for _ in 0..cases {
            let side = side(&mut random);
            print!("{side} {}\n{}", random.pick(&SIDES).name(), draw(&mut random, side));
        }
        return;
    }
    let side = side(&mut random);
    match random.range(0..4) {
        past @ (0 | 1) => print!("{side}\n{}", draw_gaining_at(&mut random, side, cap + past)),
        _ => print!("{side}\n{}", draw(&mut random, side)),
    }
}
