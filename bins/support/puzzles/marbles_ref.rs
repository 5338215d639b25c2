//! The reference for the four marble problems: `marbles_ref PROBLEM`.

mod letters;
mod naive;

fn main() {
    let problem = std::env::args().nth(1).expect("the problem's number");
    let board = letters::Letters::parse(&letters::read_stdin());
    match (&problem[..], naive::escape(&board, if problem == "15653" { usize::MAX } else { 10 })) {
        ("13459", tilts) => println!("{}", u8::from(tilts.is_some())),
        (_, None) => println!("-1"),
        ("15644", Some(tilts)) => println!(
            "{}\n{}",
            tilts.len(),
            tilts.iter().map(|&way| &"LRUD"[way..=way]).collect::<String>()
        ),
        (_, Some(tilts)) => println!("{}", tilts.len()),
    }
}
