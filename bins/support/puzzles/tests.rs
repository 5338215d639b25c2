//! Each puzzle's rules against the naive simulation, which shares nothing with them.

#[allow(dead_code)]
mod drafts;
mod letters;
mod naive;
mod tile_rows;

use drafts::Kind;
use letters::STEPS;
use ricochet::grid::{Dir, SIDES};
use ricochet::puzzles::{marbles, robots, tiles};
use ricochet::{io::Reader, random::Random};

#[test]
fn marbles_escape_as_in_the_simulation() {
    let mut longest = 0;
    for seed in 0..4000 {
        let mut random = Random::new(seed);
        // Without a border, there are gaps in it, and pieces on it.
        let kind = Kind { wall: b'#', pieces: b"RBO".to_vec(), border: (seed % 8 > 0).into() };
        let (shape, walls) = (kind.size(&mut random, 3, 12), 0.4 * random.fraction());
        let letters = kind.draw(&mut random, shape, walls);
        let text = format!("{} {}\n{}", shape.0, shape.1, letters.text());
        let cap = *random.pick(&[3, 10, usize::MAX]);
        let tilts = marbles::Board::read(&mut Reader::from_bytes(&text)).escape(cap);
        let expected = naive::escape(&letters, cap).map(|tilts| tilts.len());
        assert_eq!(tilts.as_ref().map(Vec::len), expected, "{text}");
        if let Some(tilts) = tilts {
            let tilt = |marbles, &dir: &Dir| naive::tilt(&letters, marbles, STEPS[dir as usize]);
            let [red, blue] = tilts.iter().fold(naive::marbles_start(&letters), tilt);
            assert!(red.is_none() && blue.is_some(), "{text}");
            longest = longest.max(tilts.len());
        }
    }
    assert!(longest > 10, "the boards are too easy to show much");
}

#[test]
fn robots_need_as_many_moves_as_in_the_simulation() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let names = &b"1234"[..random.range(1..=4)];
        let (longest, cap) = [(15, 12), (9, 10), (6, 7), (5, 6)][names.len() - 1];
        let kind = Kind { wall: b'W', pieces: [b"X", names].concat(), border: 0 };
        let (shape, walls) = (kind.size(&mut random, 1, longest), 0.3 * random.fraction());
        let mut letters = kind.draw(&mut random, shape, walls);
        let text = format!("{} {} {} {cap}\n{}", names.len(), shape.1, shape.0, letters.text());
        let board = robots::Board::read(&mut Reader::from_bytes(&text));
        let expected = naive::ricochet(&letters, names, b'W', b'X', cap);
        assert_eq!(board.fewest_moves(), expected, "{text}");
        if let Some(slides) = board.solve() {
            let target = letters.find(b'X');
            for ends in slides.iter().map(|&(from, to)| [from, to]) {
                let [from, to] = ends.map(|pos| (pos.row as i32, pos.col as i32));
                letters.set(to, letters.at(from).unwrap());
                letters.set(from, b'.');
            }
            assert_eq!((Some(slides.len()), letters.find(b'1')), (expected, target), "{text}");
        }
    }
}

fn tile_board(random: &mut Random, side: usize) -> (tile_rows::Board, tiles::Board) {
    let (kinds, gaps) = (random.range(1..=6), random.fraction() * random.fraction());
    let mut tile = || if random.chance(gaps) { 0 } else { 1 << random.range(1..=kinds) };
    let values: tile_rows::Board = (0..side).map(|_| (0..side).map(|_| tile()).collect()).collect();
    let text: String = values.iter().flatten().map(|tile| tile.to_string() + " ").collect();
    (values, tiles::Board::read(&mut Reader::from_bytes(text), side))
}

#[test]
fn tiles_are_pushed_as_in_the_simulation() {
    let mut random = Random::new(5);
    for side in (1..=32).cycle().take(320) {
        let (values, board) = tile_board(&mut random, side);
        for dir in SIDES {
            let expected = tile_rows::push(&values, dir as usize, |line| tile_rows::slide(line));
            assert_eq!(board.push(dir).values(), expected, "{values:?} {dir:?}");
        }
    }
}

#[test]
fn the_cuts_lose_no_largest_tile() {
    let mut random = Random::new(6);
    for (side, pushes) in [(1, 3), (2, 0), (3, 10), (4, 7), (5, 5), (8, 3)].repeat(50) {
        let (values, board) = tile_board(&mut random, side);
        let expected = tile_rows::best(values.clone(), pushes, &mut Default::default());
        assert_eq!(board.largest_within(pushes), expected, "{values:?} in {pushes}");
    }
}
