//! The command line: what each command takes, and the help made from that.

use crate::base::text::{padded, suggestion};
use crate::base::Error;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

pub struct Command {
    pub name: &'static str,
    /// As the help shows them.
    pub operands: &'static str,
    pub operand_count: RangeInclusive<usize>,
    pub summary: &'static str,
    pub details: &'static str,
    pub flags: &'static [Flag],
    /// Each follows `rico NAME`.
    pub examples: &'static [&'static str],
    /// Turns the arguments into the command's own options, and runs it with those.
    pub run: fn(&Arguments) -> Result<Status, Error>,
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Success,
    Failure,
}

pub struct Flag {
    pub name: &'static str,
    short: Option<&'static str>,
    /// What the help calls its value, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Flag { name, short: None, value: None, help }
    }

    pub const fn valued(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Flag { name, short: None, value: Some(value), help }
    }

    pub const fn or(self, short: &'static str) -> Self {
        Flag { short: Some(short), ..self }
    }

    fn spellings(&self) -> impl Iterator<Item = &'static str> {
        self.short.into_iter().chain([self.name])
    }
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<String>,
    /// Each flag's name and value, in the order given.
    flags: Vec<(&'static str, Option<String>)>,
}

impl Arguments {
    pub fn has(&self, flag: &Flag) -> bool {
        self.flags.iter().any(|(name, _)| *name == flag.name)
    }

    pub fn all(&self, flag: &Flag) -> Vec<String> {
        let given = self.flags.iter().filter(|(name, _)| *name == flag.name);
        given.filter_map(|(_, value)| value.clone()).collect()
    }

    /// The last value given.
    pub fn text(&self, flag: &Flag) -> Option<String> {
        self.all(flag).pop()
    }

    pub fn path(&self, flag: &Flag) -> Option<PathBuf> {
        self.text(flag).map(PathBuf::from)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        flag: &Flag,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Error> {
        let Some(text) = self.text(flag) else { return Ok(None) };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(Error::Usage(format!(
                "{} takes a number from {} to {}, not `{text}`",
                flag.short.unwrap_or(flag.name),
                range.start(),
                range.end()
            ))),
        }
    }
}

pub enum Request {
    Help,
    Run(Arguments),
}

impl Command {
    pub fn parse(&self, words: &[String]) -> Result<Request, Error> {
        let mut arguments = Arguments::default();
        let mut words = words.iter().cloned();
        while let Some(word) = words.next() {
            if word == "--help" || word == "-h" {
                return Ok(Request::Help);
            }
            if word == "--" {
                arguments.operands.extend(words.by_ref());
            } else if word == "-" || !word.starts_with('-') {
                arguments.operands.push(word);
            } else {
                arguments.flags.push(self.parse_flag(&word, &mut words)?);
            }
        }
        if let Some(extra) = arguments.operands.get(*self.operand_count.end()) {
            return Err(self.misuse(format!("`{extra}` is one argument too many")));
        }
        if arguments.operands.len() < *self.operand_count.start() {
            return Err(self.misuse(format!("`rico {}` needs {}", self.name, self.operands)));
        }
        Ok(Request::Run(arguments))
    }

    /// A value is attached, as in `--jobs=2` and `-j2`, or is the next of the `words`.
    fn parse_flag(
        &self,
        word: &str,
        words: &mut impl Iterator<Item = String>,
    ) -> Result<(&'static str, Option<String>), Error> {
        let is_short = word.get(..2).is_some_and(|short| self.flag(short).is_some());
        let (spelling, attached) = match word.split_once('=') {
            Some((spelling, value)) => (spelling, Some(value)),
            None if is_short && word.len() > 2 => (&word[..2], Some(&word[2..])),
            None => (word, None),
        };
        let Some(flag) = self.flag(spelling) else {
            let known = self.flags.iter().flat_map(Flag::spellings).chain(["--help"]);
            return Err(
                self.misuse(format!("unknown flag `{spelling}`{}", suggestion(spelling, known)))
            );
        };
        if flag.value.is_none() {
            if attached.is_some() {
                return Err(self.misuse(format!("{spelling} takes no value")));
            }
            return Ok((flag.name, None));
        }
        match attached.map(String::from).or_else(|| words.next()) {
            Some(value) => Ok((flag.name, Some(value))),
            None => Err(self.misuse(format!("{spelling} needs a value"))),
        }
    }

    pub fn flag(&self, spelling: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.spellings().any(|known| known == spelling))
    }

    pub fn misuse(&self, cause: String) -> Error {
        Error::Usage(format!("{cause}\nusage: {}; see `rico {} --help`", self.usage(), self.name))
    }

    fn usage(&self) -> String {
        let mut usage = format!("rico {} {}", self.name, self.operands).trim_end().to_owned();
        if !self.flags.is_empty() {
            usage += " [FLAGS]";
        }
        usage
    }

    pub fn help(&self) -> String {
        let mut text = format!("{}\n\nUsage: {}\n\n{}\n", self.summary, self.usage(), self.details);
        if !self.flags.is_empty() {
            text += "\nFlags:\n";
        }
        for flag in self.flags {
            let spellings = flag.spellings().collect::<Vec<_>>().join(", ");
            let form = format!("{spellings} {}", flag.value.unwrap_or_default());
            text += &format!("  {}{}\n", padded(&form, 20), flag.help);
        }
        text += "\nExamples:";
        for example in self.examples {
            text += format!("\n  rico {} {example}", self.name).trim_end();
        }
        text
    }
}

pub fn overview(commands: &[&Command]) -> String {
    let mut list = String::new();
    for command in commands {
        list += &format!("  {}{}\n", padded(command.name, 13), command.summary);
    }
    format!(
        "rico: bundle, judge and stress-test Rust solutions for online judges\n\n\
         Usage: rico COMMAND [ARGUMENTS]\n\nCommands:\n{list}\n\
         Examples:\n  rico new 1000\n  rico add 1000\n  rico test 1000 --copy\n\n\
         `rico COMMAND --help` tells more; `rico --version` gives the version.\n\
         Exit status: 0 all went well, 1 something failed, 2 wrong usage."
    )
}
