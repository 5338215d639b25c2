//! A command line that is still being typed, and what may stand at its end.

use crate::cli::{Command, Flag};
use crate::commands::flags::{CASE, CASES, JUDGE};
use crate::commands::COMMANDS;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Command,
    Flag,
    Problem,
    Case,
    Judge,
    LibraryName,
    /// This very word.
    Word(&'static str),
}

#[derive(Default)]
pub struct Line<'w> {
    pub command: Option<&'static Command>,
    /// The first operand.
    pub problem: Option<&'w str>,
    /// The value of `--cases`.
    pub cases: Option<&'w str>,
    pub wanted: Vec<Wanted>,
    /// The `--flag=` that the last word starts with, if it does.
    pub attached_to: &'w str,
    /// The rest of that word.
    pub start: &'w str,
}

impl<'w> Line<'w> {
    pub fn parse(before: &'w [String], word: &'w str) -> Self {
        let mut line = Line { start: word, ..Line::default() };
        // Bash makes three words of `--case=a`.
        let mut words = before.iter().map(String::as_str).filter(|word| *word != "=");
        let name = words.next();
        line.command = COMMANDS.into_iter().find(|command| Some(command.name) == name);
        let Some(command) = line.command else {
            if matches!(name, None | Some("help" | "--help" | "-h")) && before.len() < 2 {
                line.wanted = vec![Wanted::Command];
            }
            if name.is_none() && word.starts_with('-') {
                line.wanted = vec![Wanted::Word("--help"), Wanted::Word("--version")];
            }
            return line;
        };
        let (mut operands, mut takes_flags) = (0, true);
        while let Some(typed) = words.next() {
            if !takes_flags || !typed.starts_with('-') {
                line.problem = line.problem.or(Some(typed));
                operands += 1;
            } else if typed == "--" {
                takes_flags = false;
            } else if let Some((spelling, value)) = typed.split_once('=') {
                line.note_value(spelling, value);
            } else if let Some(flag) = command.flag(typed).filter(|flag| flag.value.is_some()) {
                let Some(value) = words.next() else {
                    line.wanted = values_of(flag);
                    return line;
                };
                line.note_value(typed, value);
            }
        }
        if !takes_flags || !word.starts_with('-') {
            line.wanted = operand_of(command, operands);
        } else if let Some((spelling, start)) = word.split_once('=') {
            line.wanted = command.flag(spelling).map_or(Vec::new(), values_of);
            (line.attached_to, line.start) = (&word[..=spelling.len()], start);
        } else {
            line.wanted = vec![Wanted::Flag];
        }
        line
    }

    fn note_value(&mut self, spelling: &str, value: &'w str) {
        if spelling == CASES.name {
            self.cases = Some(value);
        }
    }
}

fn values_of(flag: &Flag) -> Vec<Wanted> {
    if flag.name == CASE.name {
        vec![Wanted::Case]
    } else if flag.name == JUDGE.name {
        vec![Wanted::Judge]
    } else {
        meanings(flag.value.unwrap_or_default())
    }
}

/// By the usage that the help shows, such as `[ID] [CASE|FILE]` or `[ID...]`.
fn operand_of(command: &Command, index: usize) -> Vec<Wanted> {
    let places: Vec<&str> = command.operands.split_whitespace().collect();
    let repeated = places.last().filter(|last| last.contains("..."));
    places.get(index).or(repeated).map_or(Vec::new(), |place| meanings(place))
}

fn meanings(place: &'static str) -> Vec<Wanted> {
    let choices = place.trim_matches(['[', ']', '.'].as_slice()).split('|');
    // Where an address would do, the problem is one that is not here yet.
    let is_new = choices.clone().any(|choice| choice == "URL");
    let meaning = |choice: &'static str| match choice {
        "ID" | "PROGRAM" if !is_new => Some(Wanted::Problem),
        "CASE" => Some(Wanted::Case),
        "WORDS" => Some(Wanted::LibraryName),
        _ => choice.starts_with(char::is_lowercase).then_some(Wanted::Word(choice)),
    };
    choices.filter_map(meaning).collect()
}
