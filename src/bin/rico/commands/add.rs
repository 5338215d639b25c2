//! `rico add`

use crate::base::files::{self, cannot};
use crate::base::terminal::{self, Stream};
use crate::base::{text::count, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::problem::{Finder, Located};
use crate::scaffold::cases::{self, Sample};
use crate::scaffold::paste;
use std::io::{IsTerminal, Read};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "add",
    operands: "ID [NAME]",
    operand_count: 1..=2,
    summary: "Add cases, pasted or from files",
    details: "Paste an input and press Ctrl-D, then its output and Ctrl-D. Or paste many samples at once:\n\
              with the page's own headings (예제 입력 1, Sample Input 1), or with a line `---` before each\n\
              output and a line `===` between samples. Cases are called sample-1, sample-2 and so on.",
    flags: &[Flag("--input FILE", "take the input from a file"), Flag("--expected FILE", "take the expected output from a file")],
    examples: &["1000", "1000 < samples.txt", "1000 big --input big.txt --expected answer.txt"],
    runs_programs: false,
    run,
};

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let located = Finder::default().find(&arguments.operands[0])?;
    let name = arguments.operands.get(1).map(String::as_str);
    name.map_or(Ok(()), |name| cases::check_name(&located, name))?;
    let read = |flag| {
        arguments
            .text(flag)
            .map(Path::new)
            .map(|path| std::fs::read(path).map_err(cannot("read", path)))
            .transpose()
            .map_err(Error::Usage)
    };
    match (read("--input")?, read("--expected")?) {
        (Some(input), expected) => save(&located, name, &[Sample { input, expected }])?,
        (None, Some(_)) => return Err(Error::Usage("--expected needs --input".into())),
        (None, None) => take_pastes(&located, name)?,
    }
    Ok(true)
}

/// At a terminal, asks for samples until a paste is empty or holds whole samples.
fn take_pastes(located: &Located, name: Option<&str>) -> Result<(), Error> {
    let is_typed = std::io::stdin().is_terminal();
    let ask = |prompt: &str| {
        is_typed.then(|| Stream::Err.say(prompt));
        let mut bytes = Vec::new();
        std::io::stdin()
            .read_to_end(&mut bytes)
            .map_err(|error| format!("cannot read the paste: {error}"))?;
        String::from_utf8(bytes).map_err(|_| {
            "the paste is not UTF-8; other encodings can be added with --input and --expected"
                .to_owned()
        })
    };
    let mut text =
        ask("Paste an input, or all the samples with their headings. Then Enter and Ctrl-D.")?;
    if text.trim().is_empty() {
        return Err(Error::Usage("nothing was pasted, so no case was added".into()));
    }
    while !text.trim().is_empty() {
        let mut samples = paste::split(&text).map_err(|cause| rescue(located, &text, cause))?;
        let goes_on = is_typed && samples.len() == 1 && samples[0].expected.is_none();
        if goes_on {
            let expected = ask("Paste its expected output. Then Enter and Ctrl-D.")?;
            samples[0].expected =
                (!expected.is_empty()).then(|| Sample::of_text(&expected, None).input);
        }
        save(located, name, &samples)?;
        text = if goes_on && name.is_none() {
            ask("Paste another input, or press Ctrl-D to finish.")?
        } else {
            String::new()
        };
    }
    Ok(())
}

/// Keeps a paste that could not be used.
fn rescue(located: &Located, text: &str, cause: String) -> String {
    let path = located.package.work("paste.txt");
    files::replace(&path, text).map_or(cause.clone(), |()| {
        format!("{cause}\nthe paste is kept in {}", files::shown(&path))
    })
}

fn save(located: &Located, name: Option<&str>, samples: &[Sample]) -> Result<(), Error> {
    for sample in samples {
        let saved = match name {
            Some(name) if samples.len() == 1 => Some(cases::save(located, name, sample)?),
            _ => cases::save_numbered(located, name.unwrap_or("sample"), sample)?,
        };
        let Some(path) = saved else {
            Stream::Out.say("skipped a sample that is there already");
            continue;
        };
        // The counts show when a page's prose has come along.
        let lines =
            |bytes: &Vec<u8>| count(bytes.split_inclusive(|&byte| byte == b'\n').count(), "line");
        let (input, expected) =
            (lines(&sample.input), sample.expected.as_ref().map_or("nothing".into(), lines));
        Stream::Out.say(&format!("added {}: {input} in, {expected} expected", files::shown(&path)));
        let needs_answer =
            || located.read(None).map_or(true, |problem| problem.header.needs_answer());
        if sample.expected.is_none() && needs_answer() {
            terminal::warning("with no expected output, it cannot pass");
        }
    }
    Ok(())
}
