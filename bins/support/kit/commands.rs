//! A family's command line. Its exit codes are testlib's.

use super::self_test::self_test;
use super::tokens::wrong_answer;
use super::{Problem, Source};
use ricochet::random::Random;
use std::io::{self, Write};
use std::process::exit;

const WRONG: i32 = 1;
const BROKEN: i32 = 3;

pub fn run(problems: &[(&str, Problem)]) {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let find = |name: &str| match problems.iter().find(|(known, _)| *known == name) {
        Some((_, problem)) => problem,
        None => fail(&format!("this family has no problem `{name}`")),
    };
    let stdout = &mut io::stdout();
    let wrong = wrong_answer(|| match arguments[..] {
        ["generate", name, _, _] => {
            let (random, size) = Random::from_args();
            (find(name).generate)(&mut Source::drawn(random, size, stdout));
        }
        ["largest", name, shape] => {
            let mut source = Source::largest(shape, stdout);
            (find(name).generate)(&mut source);
            source.finish();
        }
        ["solve", name] => {
            let problem = find(name);
            let input = io::read_to_string(io::stdin()).expect("the input is text");
            stdout.write_all(problem.answer(&input).as_bytes()).expect("an open output");
        }
        ["check", name, input, output, answer] => {
            find(name).compare(&read(input), &read(output), &read(answer));
        }
        ["audit", name, input, output] => find(name).verify(&read(input), &read(output)),
        ["self-test"] => {
            for (name, problem) in problems {
                self_test(name, problem);
            }
        }
        _ => {
            fail("expected generate, largest, solve, check, audit or self-test, and its arguments")
        }
    });
    if let Some(reason) = wrong {
        eprintln!("{reason}");
        exit(WRONG);
    }
}

fn read(path: &str) -> String {
    match std::fs::read(path) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) => fail(&format!("cannot read {path}: {error}")),
    }
}

fn fail(cause: &str) -> ! {
    eprintln!("{cause}");
    exit(BROKEN)
}
