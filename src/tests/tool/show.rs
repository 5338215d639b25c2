use crate::sandbox::{Run, Sandbox};

fn shown(sandbox: &Sandbox, id: &str, board: &str) -> Run {
    sandbox.write("board", board);
    sandbox.rico_in_checkout(&format!("show {id} board --svg picture.svg"))
}

#[test]
fn each_puzzle_is_drawn_move_by_move() {
    let sandbox = Sandbox::empty();
    for (id, board, title, last) in [
        ("13460", "4 6 ###### #R.#B# #.O### ######", "2 tilts", "2. down"),
        ("pg169199", r#"["R..", "D.G"]"#, "2 moves", "2. down"),
        ("10533", "2 4 2 10 1.X. ...2", "2 moves", "2. robot 1 right"),
        ("12100", "2 2 2 4 0", "8", "2. "),
    ] {
        assert!(shown(&sandbox, id, board)
            .exits(0)
            .says(last)
            .lacks("\n3. ")
            .out
            .lines()
            .next()
            .unwrap()
            .contains(title));
        assert!(sandbox.read("picture.svg").contains(last));
    }
    shown(&sandbox, "13460", "3 6 ###### #O.RB# ######").exits(0).says("No solution");
    shown(&sandbox, "13460", "3 6 ###### #O.R.# ######").exits(1).says("no 'B'");
}

#[test]
fn a_viewers_text_stays_text() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "bins/support/echo.rs",
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
    );
    sandbox.problem(&["viewer: echo"], "");
    sandbox.case("1", "title <script>\x1b[2J\nframe a&b\nrow <i> \x07\n", "");
    sandbox.rico("show p 1 --svg picture.svg").exits(0).lacks("\x1b").lacks("\x07");
    let picture = sandbox.read("picture.svg");
    assert!(
        picture.contains("&lt;script&gt;")
            && picture.contains("a&amp;b")
            && picture.contains("&lt;i&gt;")
    );
    assert!(!picture.contains(['\x1b', '\x07']));
    sandbox.rico("show p 1 --svg bins/p.rs").exits(2).says("will not be overwritten");
}
