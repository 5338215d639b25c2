//! The checker for problem 15644: `marbles_check INPUT OUTPUT ANSWER`. It replays the tilts, so any
//! shortest sequence passes.

mod letters;
mod naive;

use letters::{Letters, STEPS};

const WRONG: i32 = 1;
const BROKEN: i32 = 3;

fn replay(board: &Letters, tilts: &str) -> Result<(), String> {
    let mut marbles = naive::marbles_start(board);
    for (number, letter) in (1..).zip(tilts.chars()) {
        let way =
            "LRUD".find(letter).ok_or(format!("tilt {number} is {letter:?}, not L, R, U or D"))?;
        marbles[0].ok_or(format!("red has dropped before tilt {number}"))?;
        marbles = naive::tilt(board, marbles, STEPS[way]);
        marbles[1].ok_or(format!("blue drops in tilt {number}"))?;
    }
    marbles[0].map_or(Ok(()), |_| Err("red is still on the board after the last tilt".into()))
}

fn check([input, output, answer]: [String; 3]) -> Result<(), (i32, String)> {
    let best = answer.split_whitespace().next().and_then(|count| count.parse::<i32>().ok());
    let best = best.ok_or((BROKEN, "the answer does not start with a count".into()))?;
    match output.split_whitespace().collect::<Vec<_>>()[..] {
        ["-1"] if best == -1 => Ok(()),
        ["-1"] => Err((WRONG, format!("it can be done in {best}"))),
        [count, tilts] if count == tilts.len().to_string() => {
            replay(&Letters::parse(&input), tilts).map_err(|cause| (WRONG, cause))?;
            match tilts.len() as i32 {
                length if length == best => Ok(()),
                length @ 11.. => Err((WRONG, format!("{length} tilts are over the cap of ten"))),
                length if best != -1 && length > best => {
                    Err((WRONG, format!("{length} tilts win, but so do {best}")))
                }
                length => Err((BROKEN, format!("{length} tilts win, yet the answer is {best}"))),
            }
        }
        _ => Err((WRONG, "expected -1, or a count and as many unspaced letters".into())),
    }
}

fn main() {
    let read = |at| {
        let bytes =
            std::fs::read(std::env::args().nth(at).expect("three files")).expect("a readable file");
        String::from_utf8_lossy(&bytes).into_owned()
    };
    if let Err((status, reason)) = check([1, 2, 3].map(read)) {
        eprintln!("{reason}");
        std::process::exit(status);
    }
}
