//! The command line: what each command takes, and the help made from that.

use crate::base::text::{padded, suggestion};
use crate::base::Error;
use std::ops::RangeInclusive;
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
    pub runs_programs: bool,
    /// Returns whether all went well.
    pub run: fn(&Arguments) -> Result<bool, Error>,
}

/// Its spellings and the name of its value, if it takes one, as in `-j --jobs N`; then what it does.
pub struct Flag(pub &'static str, pub &'static str);

impl Flag {
    fn spellings(&self) -> impl Iterator<Item = &'static str> {
        self.0.split(' ').filter(|word| word.starts_with('-'))
    }

    fn takes_value(&self) -> bool {
        self.0.split(' ').any(|word| !word.starts_with('-'))
    }
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<String>,
    /// By each flag's first spelling.
    flags: Vec<(&'static str, String)>,
}

impl Arguments {
    pub fn has(&self, flag: &str) -> bool {
        self.text(flag).is_some()
    }

    pub fn text(&self, flag: &str) -> Option<&str> {
        self.all(flag).last().copied()
    }

    pub fn all(&self, flag: &str) -> Vec<&str> {
        self.flags
            .iter()
            .filter(|(name, _)| *name == flag)
            .map(|(_, value)| value.as_str())
            .collect()
    }

    pub fn number<T: FromStr + PartialOrd + std::fmt::Display>(
        &self,
        flag: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Error> {
        let wrong = |text| {
            Error::Usage(format!(
                "{flag} takes a number from {} to {}, not `{text}`",
                range.start(),
                range.end()
            ))
        };
        self.text(flag)
            .map(|text| {
                text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| wrong(text))
            })
            .transpose()
    }
}

impl Command {
    /// `None` if help is asked for.
    pub fn parse(&self, words: &[String]) -> Result<Option<Arguments>, Error> {
        let wrong = |cause: String| {
            Error::Usage(format!(
                "{cause}\nusage: {}; see `rico {} --help`",
                self.usage(),
                self.name
            ))
        };
        let (mut arguments, mut words) = (Arguments::default(), words.iter());
        while let Some(word) = words.next() {
            let (spelling, attached) = match word.split_once('=') {
                _ if word == "--help" || word == "-h" => return Ok(None),
                _ if word == "--" => {
                    arguments.operands.extend(words.by_ref().cloned());
                    break;
                }
                _ if !word.starts_with('-') || word == "-" => {
                    arguments.operands.push(word.clone());
                    continue;
                }
                Some((spelling, value)) => (spelling, Some(value)),
                None if word.len() > 2
                    && word.get(..2).is_some_and(|short| self.flag(short).is_some()) =>
                {
                    (&word[..2], Some(&word[2..]))
                }
                None => (word.as_str(), None),
            };
            let known = self.flags.iter().flat_map(Flag::spellings).chain(["--help"]);
            let flag = self.flag(spelling).ok_or_else(|| {
                wrong(format!("unknown flag `{spelling}`{}", suggestion(spelling, known)))
            })?;
            let value = match (flag.takes_value(), attached) {
                (true, _) => attached
                    .or_else(|| words.next().map(String::as_str))
                    .ok_or_else(|| wrong(format!("{spelling} needs a value")))?,
                (false, None) => "",
                (false, Some(_)) => return Err(wrong(format!("{spelling} takes no value"))),
            };
            arguments.flags.extend(flag.spellings().next().map(|name| (name, value.into())));
        }
        match arguments.operands.get(*self.operand_count.end()) {
            Some(extra) => Err(wrong(format!("`{extra}` is one argument too many"))),
            None if arguments.operands.len() < *self.operand_count.start() => {
                Err(wrong(format!("`rico {}` needs {}", self.name, self.operands)))
            }
            None => Ok(Some(arguments)),
        }
    }

    fn flag(&self, spelling: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.spellings().any(|known| known == spelling))
    }

    fn usage(&self) -> String {
        let parts =
            ["rico", self.name, self.operands, if self.flags.is_empty() { "" } else { "[FLAGS]" }];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn help(&self) -> String {
        let mut text = format!("{}\n\nUsage: {}\n\n{}\n", self.summary, self.usage(), self.details);
        if !self.flags.is_empty() {
            text += "\nFlags:\n";
            self.flags.iter().for_each(|flag| {
                text += &format!("  {}{}\n", padded(&flag.0.replace(" -", ", -"), 20), flag.1)
            });
        }
        text += "\nExamples:";
        self.examples
            .iter()
            .for_each(|example| text += format!("\n  rico {} {example}", self.name).trim_end());
        text
    }
}

pub fn overview(commands: &[&Command]) -> String {
    let list: String = commands
        .iter()
        .map(|command| format!("  {}{}\n", padded(command.name, 8), command.summary))
        .collect();
    format!(
        "rico: bundle, judge and stress-test Rust solutions for online judges\n\n\
         Usage: rico COMMAND [ARGUMENTS]\n\nCommands:\n{list}\n\
         Examples:\n  rico new 1000\n  rico add 1000\n  rico test 1000 --copy\n\n\
         `rico COMMAND --help` tells more; `rico --version` gives the version.\n\
         Exit status: 0 all went well, 1 something failed, 2 wrong usage."
    )
}
