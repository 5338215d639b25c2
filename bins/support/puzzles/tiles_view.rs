//! The viewer for 2048: `tiles_view PUSHES` for the way to the largest tile, or with no argument the
//! pushes of problem 12209.

mod story;

use ricochet::{
    grid::{Dir, SIDES},
    io::Reader,
    puzzles::tiles::Board,
};

const COLOURS: [&str; 12] = [
    "#eaeef2", "#fff8c5", "#fae17d", "#ffd8b5", "#ffb77c", "#fb8f44", "#e16f24", "#cf222e",
    "#bf3989", "#8250df", "#0969da", "#1a7f37",
];

fn largest(board: Board, cap: usize) -> (String, Vec<(String, Board)>) {
    let best = board.largest_within(cap);
    let pushes = (0..cap).find(|&pushes| board.largest_within(pushes) == best).unwrap_or(cap);
    let mut frames = vec![("start".into(), board)];
    for number in 1..=pushes {
        let mut options = SIDES
            .into_iter()
            .map(|dir| (format!("{number}. {}", dir.name()), frames[number - 1].1.push(dir)));
        let next = options.find(|(_, board)| board.largest_within(pushes - number) == best);
        frames.extend(next);
    }
    (format!("The largest tile, {best}, takes {}", story::count(pushes, "push", "pushes")), frames)
}

fn main() {
    let mut input = Reader::stdin();
    let (title, frames) = if let Some(cap) = std::env::args().nth(1) {
        let size = Board::read_size(&mut input);
        largest(Board::read(&mut input, size), cap.parse().expect("a number"))
    } else {
        let mut frames = Vec::new();
        for case in 1..=input.read::<usize>() {
            let size = Board::read_size(&mut input);
            let dir: Dir = input.read();
            let board = Board::read(&mut input, size);
            frames.extend([
                (format!("case {case}"), board.clone()),
                (format!("pushed {}", dir.name()), board.push(dir)),
            ]);
        }
        ("Each board, and its one push".into(), frames)
    };
    story::begin(
        &title,
        frames.len(),
        frames.iter().map(|(_, board)| board.values().len().pow(2)).max().unwrap_or(0),
        '#',
    );
    for exponent in 0..64 {
        println!("look {} tile {}", 1u64 << exponent, COLOURS[exponent % COLOURS.len()]);
    }
    for (caption, board) in frames {
        println!("frame {caption}");
        for row in board.values() {
            println!(
                "row {}",
                row.iter()
                    .map(|&tile| if tile == 0 { ".".into() } else { tile.to_string() })
                    .collect::<Vec<_>>()
                    .join(" ")
            );
        }
    }
}
