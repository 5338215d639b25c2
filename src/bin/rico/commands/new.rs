//! `rico new`

use crate::base::terminal::{self, Stream};
use crate::base::{files, text::count, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::problem::{pages, sites, Finder, Header, Located};
use crate::scaffold::{self, import, targets::Editor, Details};
use crate::testset::{self, Kind, TestSet};

const STRESS: Flag =
    Flag::switch("--stress", "also start a generator and a reference in bins/support/");

pub const COMMAND: Command = Command {
    name: "new",
    operands: "ID|URL...",
    operand_count: 1..=usize::MAX,
    summary: "Start problems",
    details:
        "Writes a file from src/templates/solution.rs where the package keeps its others, or else in\n\
         bins/, makes the case folders, and lists the binary in Cargo.toml. A bare number is a Baekjoon\n\
         problem. If its collection has it, the title, the limits and the samples come from there.",
    flags: &[STRESS],
    examples: &["1000", "1260 2805", "https://codeforces.com/contest/1850/problem/A", "my_puzzle --stress"],
    run,
};

/// With more binaries than this, an editor's check after a library edit takes many seconds.
const MANY: usize = 100;

struct Options {
    id: String,
    details: Details,
}

impl Options {
    fn parse(operand: &str, arguments: &Arguments) -> Result<Self, Error> {
        let given = operand.trim();
        let mut details = Details { has_stress: arguments.has(&STRESS), ..Details::default() };
        let id = if let Some(id) = pages::id_of(given) {
            details.url =
                Some(if given.contains("://") { given.into() } else { format!("https://{given}") });
            id
        } else if given.contains("://") {
            return Err(Error::Usage(format!(
                "{given} is not a problem's page on a judge that rico knows; give an id instead"
            )));
        } else if sites::is_number(given) {
            format!("boj{given}")
        } else {
            given.strip_prefix("bins/").unwrap_or(given).trim_end_matches(".rs").into()
        };
        Ok(Options { id, details })
    }
}

/// One that cannot be started does not keep the others from it.
fn run(arguments: &Arguments) -> Result<Status, Error> {
    let mut errors = Vec::new();
    for operand in &arguments.operands {
        errors.extend(Options::parse(operand, arguments).and_then(|options| start(&options)).err());
    }
    let Some(last) = errors.pop() else { return Ok(Status::Success) };
    for error in errors {
        terminal::error(&error.to_string());
    }
    Err(last)
}

fn start(options: &Options) -> Result<(), Error> {
    let (id, url) = (&options.id, options.details.url.as_deref());
    let located = scaffold::place(&mut Finder::default(), id, url)?;
    let was_there = files::exists(&located.path);
    let mut details = options.details.clone();
    if !was_there {
        scaffold::check_id(id)?;
    }
    let data = if was_there { None } else { collected(&located, &details) };
    if let Some(data) = &data {
        details.learn_from(data);
    }
    details.url = details.url.or_else(|| pages::url_of(id));
    let created = scaffold::create(&located, &details)?;
    if created.is_empty() {
        return Err(Error::Usage(format!(
            "{} exists already, and is left as it is",
            files::shown(&located.path)
        )));
    }
    for path in &created {
        Stream::Out.say(&format!("created {}", files::shown(path)));
    }
    let id = located.operand();
    if was_there {
        Stream::Out.say(&format!("next: fill them in, then `rico stress {id}`"));
    } else if let Some(data) = &data {
        take_samples(&located, data)?;
    } else {
        Stream::Out.say(&format!(
            "next: set its limits, paste its samples into `rico add {id}`, then `rico test {id}`"
        ));
    }
    if !located.package.is_loose && Editor::open(&located.package)?.solution_count() > MANY {
        terminal::warning(
            "Cargo.toml lists over 100 binaries, which slows an editor's check; \
             `rico focus` mends that",
        );
    }
    Ok(())
}

/// The problem's folder in its collection. A fault there must not keep a problem from being started.
fn collected(located: &Located, details: &Details) -> Option<TestSet> {
    let problem = located.with(Header { url: details.url.clone(), ..Header::default() }, None);
    match testset::in_collection(&problem) {
        Ok(Some(data)) => return Some(data),
        Ok(None) => {
            if let Some(folder) = testset::collection_of(&problem) {
                Stream::Out.say(&format!(
                    "the collection {} has no folder for {}",
                    files::shown(folder),
                    located.id
                ));
            }
        }
        Err(cause) => terminal::warning(&cause),
    }
    None
}

fn take_samples(located: &Located, data: &TestSet) -> Result<(), Error> {
    let mut taken = 0;
    for test in data.tests.iter().filter(|test| test.kind == Kind::Sample) {
        match import::stored_parts(test) {
            Ok((input, answer)) => {
                taken += 1;
                import::copy(located, &format!("sample-{taken}"), &input, &answer)?;
            }
            Err(cause) => terminal::warning(&format!("{} is not taken, since {cause}", test.name)),
        }
    }
    let id = located.operand();
    let limits = if data.terms.time.is_some() { "the limits and " } else { "" };
    Stream::Out.say(&format!(
        "took {limits}{} from {}",
        count(taken, "sample"),
        files::shown(&data.path)
    ));
    if data.references.is_empty() {
        Stream::Out.say(&format!("that folder has no reference, so most answers go unchecked; `rico new {id} --stress` starts one"));
    }
    if taken == 0 {
        Stream::Out.say(&format!("it has no sample, so a plain `rico test` has nothing to run until `rico add {id}` is given one"));
    }
    Stream::Out.say(&format!("next: solve it, then `rico test {id} --full`"));
    Ok(())
}
