//! `rico doc`
//!
//! `items` cuts up a source file, `declarations` says what each item is, and `catalog` gathers those
//! that are public. `ranking` picks among them, and `page` shows them.

mod catalog;
mod comment;
mod declarations;
mod entry;
mod items;
mod page;
mod ranking;
#[cfg(test)]
mod tests;

use crate::base::terminal::Stream;
use crate::base::text::{suggestion, visible};
use crate::base::{files, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::package::carried::{FILES, LIBRARY};
use crate::package::{Package, COMPETE_CONFIG};
use crate::scaffold::update::library_apart;
use catalog::Library;
use entry::{Call, Entry};
use std::collections::BTreeSet;
use std::sync::Arc;

/// How many of the best matches are shown in full, and how many others get a line.
const IN_FULL: usize = 4;
const IN_BRIEF: usize = 12;

const ALL: Flag = Flag::switch("--all", "show every match in full");

pub const COMMAND: Command = Command {
    name: "doc",
    operands: "WORDS...",
    operand_count: 1..=usize::MAX,
    summary: "Find a call of the library, with its signature, cost and example",
    details:
        "The words are a name, a part of one, a usual English name, or a Korean tag of Baekjoon.\n\
              It searches your crate's own copy of the library, and your own modules too.",
    flags: &[ALL],
    examples: &["dijkstra", "Fenwick::sum", "union find", "볼록 껍질"],
    run: |arguments| run(&Options::parse(arguments)),
};

struct Options {
    query: String,
    shows_all: bool,
}

impl Options {
    fn parse(arguments: &Arguments) -> Self {
        Options { query: arguments.operands.join(" "), shows_all: arguments.has(&ALL) }
    }
}

fn run(Options { query, shows_all }: &Options) -> Result<Status, Error> {
    let entries = entries()?;
    let calls = Call::all(&entries);
    let found = ranking::ranked(&calls, query);
    let Some(&(best, _)) = found.first() else {
        let names =
            calls.iter().flat_map(|call| call.entry.aliases.iter().chain([&call.entry.name]));
        let hint = suggestion(query, names);
        return Err(visible(format!("nothing in the library matches `{query}`{hint}")).into());
    };
    let equals = found.iter().take_while(|(fit, _)| *fit == best).count();
    let found: Vec<Call> = found.into_iter().map(|(_, call)| call).collect();
    let (full, others) = found.split_at(if *shows_all { found.len() } else { equals.min(IN_FULL) });

    let colours = Stream::Out.colours();
    let mut parts: Vec<String> =
        full.iter().map(|&it| page::in_full(it, &calls, colours)).collect();
    if !others.is_empty() {
        let mut list =
            format!("See also:\n{}", page::in_brief(&others[..others.len().min(IN_BRIEF)]));
        if others.len() > IN_BRIEF {
            list += &format!("\n  and {} more, which --all shows", others.len() - IN_BRIEF);
        }
        parts.push(list);
    }
    Stream::Out.say(&parts.join("\n\n"));
    Ok(Status::Success)
}

/// For completion: the name of every function, type and macro.
pub fn names() -> Result<BTreeSet<String>, Error> {
    Ok(entries()?.into_iter().map(|entry| entry.name).collect())
}

fn entries() -> Result<Vec<Entry>, Error> {
    Ok(libraries()?.iter().flat_map(Library::entries).collect())
}

/// Those that the solutions here can use. The tool's own stands in where there is no copy of it.
fn libraries() -> Result<Vec<Library>, Error> {
    let mut libraries = Vec::new();
    let mut has_copy = false;
    let here = Arc::new(Package::current()?);
    let is_top = ["Cargo.toml", COMPETE_CONFIG].iter().any(|it| here.root.join(it).is_file());
    let packages = if here.is_loose && is_top { here.with_members() } else { vec![here] };
    for package in packages.iter().filter(|package| !package.is_loose) {
        let own = package.krate.library.clone().map(|root| (&package.krate.library_name[..], root));
        let apart = library_apart(package)?.map(|folder| (LIBRARY, folder.join("src/lib.rs")));
        for (name, root) in own.into_iter().chain(apart) {
            let Ok(root) = files::real(&root) else { continue };
            has_copy |= name == LIBRARY;
            let library = Library::OnDisk(name.into(), root);
            if !libraries.contains(&library) {
                libraries.push(library);
            }
        }
    }
    if !has_copy && !FILES.is_empty() {
        libraries.push(Library::Carried);
    }
    if libraries.is_empty() {
        let cause = "there is no library here, and this build of rico carries none";
        return Err(Error::Usage(format!("{cause}; use an installed rico")));
    }
    Ok(libraries)
}
