//! Untidy boards are read, and broken ones refused.

use crate::attempt;
use ricochet::grid::{Grid, Legend};
use ricochet::io::Reader;
use ricochet::puzzles::{marbles, robot, robots, tiles};
use ricochet::random::Random;

/// A clean input, and a way to read it into something comparable.
type Puzzle = (&'static str, fn(&mut Reader) -> String);

const MARBLES: Puzzle =
    ("3 5\n#####\n#RBO#\n#####\n", |input| format!("{:?}", marbles::Board::read(input)));
const ROBOT: Puzzle = ("3 3\n..R\nD..\nG..\n", |input| format!("{:?}", robot::read_board(input)));
const ROBOTS: Puzzle =
    ("2 3 2 10\n1WX\n..2\n", |input| format!("{:?}", robots::Board::read(input)));
const TILES: Puzzle = ("2\n2 0\n4 1024\n", |input| {
    let size = tiles::Board::read_size(input);
    format!("{:?}", tiles::Board::read(input, size))
});

#[test]
fn untidy_boards_are_the_clean_board() {
    for (clean, read) in [MARBLES, ROBOT, ROBOTS, TILES] {
        let (numbers, rows) = clean.split_once('\n').unwrap();
        let spaced =
            if clean == TILES.0 { rows.replace(' ', "\t ") } else { rows.replace("", " ") };
        for untidy in [
            clean.replace('\n', "\r\n"),
            format!("\u{feff}{clean}"),
            format!("\n {}", clean.replace('\n', " \t\n\n  ")),
            clean.trim_end().into(),
            clean.to_lowercase(),
            clean.replace('\n', " "),
            format!("{}\n{spaced}", numbers.replace(' ', "\n")),
            format!("{clean}anything \u{1a}"),
        ] {
            assert_eq!(attempt(&untidy, read), Ok(attempt(clean, read).unwrap()), "{untidy:?}");
        }
    }
}

#[test]
fn the_robot_takes_the_array_form() {
    for array in [r#"["..R", "D..", "G.."]"#, "\u{feff} [\r\n \"..r\",\r\n 'd..',\"G . .\",]x"] {
        assert_eq!(attempt(array, ROBOT.1), Ok(attempt(ROBOT.0, ROBOT.1).unwrap()));
    }
}

#[test]
fn broken_boards_are_refused_with_cause_and_place() {
    for ((_, read), text, line, cause) in [
        (MARBLES, "", 1, "the number of rows (1 to 100) at column 1, found the end"),
        (MARBLES, "3 101", 1, "the number of columns (1 to 100) at column 3"),
        (MARBLES, "3 5\n#####\n#RBO#\n", 4, "row 3 of 3"),
        (MARBLES, "3 5\n#####\n#RBO\n#####", 3, "row 2 has 4 cells, not 5"),
        (MARBLES, "3 5\n#####\n#RBO##\n#####", 3, "row 2 has 6 cells, not 5"),
        (MARBLES, "3 5\n#####\n#RB0#\n#####", 3, "unknown letter '0' at row 2, column 4"),
        (MARBLES, "3 5\n#####\n#RBr#\n#####", 3, "a second 'r' at row 2, column 4"),
        (MARBLES, "3 5\n#####\n#RB.#\n#####", 4, "no 'O'"),
        (ROBOT, "2001 3", 1, "(1 to 2000)"),
        (ROBOT, "99999999999999999999 3", 1, "(1 to 2000)"),
        (ROBOT, r#"["R.", "G"]"#, 1, "row 2 has 1 cells, not 2"),
        (ROBOT, r#"["R.", "G."#, 1, "no closing ]"),
        (ROBOT, "[]", 1, "no 'R'"),
        (ROBOTS, "1 3 1 5\n1X2", 2, "unknown letter '2'"),
        (ROBOTS, "5 3 1 5", 1, "the number of robots"),
        (TILES, "2\n2 3\n", 2, "a power of two"),
        (TILES, "2\n2 2\n-2 2", 3, "found \"-2\""),
        (TILES, "33", 1, "(1 to 32)"),
    ] {
        let error = attempt(text, read).unwrap_err();
        assert!(
            error.starts_with(&format!("input line {line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn utf16_is_named() {
    for (clean, read) in [MARBLES, ROBOT, ROBOTS, TILES] {
        for text in [clean.into(), format!("\u{feff}{clean}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert!(attempt(bytes, read).unwrap_err().contains("UTF-16"));
            }
        }
    }
}

#[test]
fn damage_ends_in_a_board_or_an_input_error() {
    let mut random = Random::new(3);
    for (clean, read) in [MARBLES, ROBOT, (r#"["..R", "D.G"]"#, ROBOT.1), ROBOTS, TILES] {
        let is_refused = |_: &i32| {
            let mut bytes = clean.as_bytes().to_vec();
            let at = random.range(0..bytes.len());
            match random.range(0..3) {
                0 => bytes.truncate(at),
                1 => bytes[at] = random.range(0..=255),
                _ => bytes.insert(at, *random.pick(clean.as_bytes())),
            }
            // It fails the test on any other panic.
            attempt(bytes, read).is_err()
        };
        assert!((0..300).filter(is_refused).count() > 150);
    }
}

#[test]
fn a_legend_of_one_case_takes_both_and_a_mixed_one_tells_them_apart() {
    let read = |text: &str, terrain, pieces| {
        attempt(text, |input| {
            Grid::read(input, 1, 3, Legend { terrain, pieces }).to_rows().concat()
        })
    };
    assert_eq!(read("xOs", "xo", "s").unwrap(), "xos");
    assert_eq!(read("xOs", "XO", "S").unwrap(), "XOS");
    assert_eq!(read("aAs", "aA", "s").unwrap(), "aAs");
    assert!(read("aAS", "aA", "s").unwrap_err().contains("unknown letter 'S'"));
}

#[test]
fn each_reshaping_moves_each_cell_as_its_name_says() {
    let mut board = ricochet::grid::Grid::from_rows(&["abc", "def"]);
    assert_eq!(board.transposed().to_rows(), ["ad", "be", "cf"]);
    assert_eq!(board.rotated_right().to_rows(), ["da", "eb", "fc"]);
    assert_eq!(board.rotated_left().to_rows(), ["cf", "be", "ad"]);
    assert_eq!(board.flipped_left_right().to_rows(), ["cba", "fed"]);
    assert_eq!(board.flipped_upside_down().to_rows(), ["def", "abc"]);
    board.paste((1, 0), &board.sub_grid(..1, 1..).map(u8::to_ascii_uppercase));
    assert_eq!(board.to_rows(), ["abc", "BCf"]);
    let ragged = crate::attempt("ab\nabc", |input| ricochet::grid::Grid::read_bytes(input, 2, 2));
    assert_eq!(
        ragged.unwrap_err(),
        "input line 2: expected a row of 2 letters at column 1, found \"abc\""
    );
}
