//! `rico listen`

use crate::base::terminal::{self, Stream};
use crate::base::{digest, files, text::count, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::companion::{Received, Server};
use crate::problem::{pages, Finder};
use crate::scaffold::{self, cases::Series};

const PORT: Flag = Flag::valued("--port", "N", "the port (default: 10045; 0 picks a free one)");

pub const COMMAND: Command = Command {
    name: "listen",
    operands: "",
    operand_count: 0..=0,
    summary: "Receive problems from the Competitive Companion browser extension",
    details: "Each problem is started as by `rico new`, with its title, limits and samples. A solution that\n\
              exists is left as it is. Only this machine can connect, and no web page may.",
    flags: &[PORT],
    examples: &["", "--port 27121"],
    run: |arguments| run(&Options::parse(arguments)?),
};

struct Options {
    port: u16,
}

impl Options {
    fn parse(arguments: &Arguments) -> Result<Self, Error> {
        Ok(Options { port: arguments.number(&PORT, 0..=u16::MAX)?.unwrap_or(10045) })
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    // With nowhere to put a problem, it says so now, and not in the contest.
    scaffold::place(&mut Finder::default(), "problem", None)?;
    let server = Server::bind(options.port)?;
    Stream::Out.say(&format!(
        "listening on {}; click the extension's button on a problem's page; Ctrl-C stops",
        server.addresses().join(" and ")
    ));
    server.serve(|received| store(&received).map_err(|error| error.to_string()), terminal::warning);
    Ok(Status::Success)
}

fn store(Received { details, samples, other_files }: &Received) -> Result<(), Error> {
    let url = details.url.as_deref().unwrap_or_default();
    let id = pages::id_of(url).filter(|id| scaffold::check_id(id).is_ok());
    let id = id.unwrap_or_else(|| id_from_title(details.title.as_deref().unwrap_or_default(), url));
    let located = scaffold::place(&mut Finder::default(), &id, details.url.as_deref())?;
    let is_new = scaffold::create(&located, details)?.contains(&located.path);
    let mut added = 0;
    // An interactive problem's samples are dialogues, which no run could be given as input.
    if !details.is_interactive {
        let mut series = Series::new(&located, "sample")?;
        for sample in samples {
            if series.save(sample)?.is_some() {
                added += 1;
            }
        }
    }
    Stream::Out.say(&format!(
        "{} {}, with {}",
        if is_new { "created" } else { "kept" },
        files::shown(&located.path),
        count(added, "new sample")
    ));
    if !other_files.is_empty() {
        terminal::warning(&format!(
            "on its judge, {} uses {}; rico judges it on stdin and stdout, \
             so change that before you submit",
            located.id,
            other_files.join(" and ")
        ));
    }
    Ok(())
}

/// For a judge that the tool does not know. The digest tells apart problems of the same title.
fn id_from_title(title: &str, url: &str) -> String {
    let words: Vec<_> = title
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let plain = words.join("_").to_ascii_lowercase();
    let start =
        if plain.starts_with(|first: char| first.is_ascii_alphabetic()) { "" } else { "problem_" };
    format!("{start}{plain:.40}_{:06x}", digest(format!("{url}\n{title}")) % (1 << 24))
        .replace("__", "_")
}
