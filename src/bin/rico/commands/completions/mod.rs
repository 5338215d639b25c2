//! `rico completions`
//!
//! A shell's script knows nothing of the commands. It hands what was typed back to the tool, so the
//! four shells answer alike, and a saved script never gets out of date.

mod line;
mod offers;

use crate::base::terminal::Stream;
use crate::base::text::{is_invisible, suggestion};
use crate::base::Error;
use crate::cli::{Arguments, Command, Flag, Status};
use line::Line;

const SCRIPTS: [(&str, &str); 4] = [
    ("bash", include_str!("rico.bash")),
    ("zsh", include_str!("rico.zsh")),
    ("fish", include_str!("rico.fish")),
    ("powershell", include_str!("rico.ps1")),
];

const WORD: Flag = Flag::valued(
    "--word",
    "START",
    "for the scripts: complete START, after the words that follow `--`",
);

pub const COMMAND: Command = Command {
    name: "completions",
    operands: "bash|zsh|fish|powershell",
    operand_count: 1..=usize::MAX,
    summary: "Print the script with which Tab completes commands, flags, problems and cases",
    details: "Add your shell's line to the file that it reads when it starts:\n  \
              ~/.bashrc                   eval \"$(rico completions bash)\"\n  \
              ~/.zshrc, after compinit    eval \"$(rico completions zsh)\"\n  \
              ~/.config/fish/config.fish  rico completions fish | source\n  \
              $PROFILE                    rico completions powershell | Out-String | Invoke-Expression",
    flags: &[WORD],
    examples: &["bash"],
    run: |arguments| run(&Options::parse(arguments)?),
};

enum Options {
    Script(&'static str),
    Complete { before: Vec<String>, word: String },
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        let (shell, before) = (&arguments.operands[0], &arguments.operands[1..]);
        let Some((_, script)) = SCRIPTS.iter().find(|(name, _)| name == shell) else {
            let hint = suggestion(shell, SCRIPTS.map(|(name, _)| name));
            return Err(COMMAND.misuse(format!("there is no script for `{shell}`{hint}")));
        };
        match (arguments.text(&WORD), before) {
            (Some(word), _) => Ok(Options::Complete { before: before.to_vec(), word }),
            (None, []) => Ok(Options::Script(script)),
            (None, [extra, ..]) => {
                Err(COMMAND.misuse(format!("`{extra}` is one argument too many")))
            }
        }
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    match options {
        // A checkout on Windows may have given the file other line endings.
        Options::Script(script) => Stream::Out.write(script.replace('\r', "")),
        Options::Complete { before, word } => Stream::Out.write(completions(before, word)),
    }
    Ok(Status::Success)
}

/// A line for each, perhaps with a tab and a description. With none, the shell offers files.
fn completions(before: &[String], word: &str) -> String {
    let line = Line::parse(before, word);
    let mut text = String::new();
    for offer in offers::for_line(&line) {
        if offer.word.starts_with(line.start) && !offer.word.contains(is_invisible) {
            text += format!("{}{}\t{}", line.attached_to, offer.word, offer.about).trim_end();
            text.push('\n');
        }
    }
    text
}
