//! `rico focus`

use crate::base::terminal::{self, Stream};
use crate::base::{files, text::count, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::package::Package;
use crate::problem::{contest, Finder, Located, Role};
use crate::scaffold::check_target_name;
use crate::scaffold::targets::{Editor, Target};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

const ALL: Flag = Flag::switch("--all", "list every problem again");

pub const COMMAND: Command = Command {
    name: "focus",
    operands: "[ID...]",
    operand_count: 0..=usize::MAX,
    summary: "Keep the editor quick, by listing only some problems in Cargo.toml",
    details: "Cargo checks every listed binary after a library edit. This lists only the given problems, or\n\
              else the ten changed last. No file moves, and rico still works on all of them. An entry that\n\
              you have edited or commented on stays.",
    flags: &[ALL],
    examples: &["", "1000 cf1850a", "--all"],
    run: |arguments| run(&Options::parse(arguments)),
};

const RECENT: usize = 10;

struct Options {
    problems: Vec<String>,
    all: bool,
}

impl Options {
    fn parse(arguments: &Arguments) -> Self {
        Options { problems: arguments.operands.clone(), all: arguments.has(&ALL) }
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    let mut finder = Finder::default();
    let packages = finder.cargo_packages()?;
    let all: Vec<Located> = packages.iter().flat_map(Located::all_in).collect();
    let chosen = chosen(options, &mut finder, &all)?;
    let (mut listed, mut still_seen) = (0, 0);
    for package in &packages {
        let outcome = focus(package, &chosen, options)?;
        listed += outcome.listed;
        still_seen += outcome.still_seen;
    }
    Stream::Out
        .say(&format!("Cargo.toml is focused on {listed} of {}", count(all.len(), "problem")));
    if still_seen > 0 {
        terminal::warning(&format!(
            "cargo still checks {}: it finds those in src/bin/ by itself, unless \
             `autobins = false`, and an entry that gives an id or is your own stays",
            count(still_seen, "other solution")
        ));
    }
    Ok(Status::Success)
}

/// How many of a package's solutions cargo checks: as asked, and all the same.
struct Outcome {
    listed: usize,
    still_seen: usize,
}

fn focus(
    package: &Arc<Package>,
    chosen: &HashSet<PathBuf>,
    options: &Options,
) -> Result<Outcome, Error> {
    let mut manifest = Editor::open(package)?;
    for target in manifest.dangling() {
        if manifest.unlist(&target) {
            Stream::Out.say(&format!("unlisted {}, which is gone", target.path));
        } else {
            terminal::warning(&format!(
                "Cargo.toml lists {}, which is gone; cargo needs the entry removed",
                target.path
            ));
        }
    }
    let (mut listed, mut still_seen) = (0, 0);
    for located in &Located::all_in(package) {
        let mut targets = Vec::from_iter(Target::of(located).filter(Target::is_in_bins));
        targets.extend(Role::defaults(&located.id).map(|(_, name)| Target::support(&name)));
        targets.retain(|target| package.root.join(&target.path).exists());
        if !chosen.contains(&located.path) {
            // Any other id would be lost with the entry that gives it.
            if package.is_id_by_place(&located.id, &located.path) {
                for target in &targets {
                    manifest.unlist(target);
                }
            }
            still_seen += usize::from(manifest.is_seen_by_cargo(&located.path));
            continue;
        }
        match list(&mut manifest, located, &targets) {
            Ok(()) => listed += 1,
            Err(error) if options.problems.is_empty() => terminal::warning(&format!(
                "{} is not listed: {error}",
                files::shown(&located.path)
            )),
            Err(error) => return Err(error),
        }
    }
    manifest.save()?;
    Ok(Outcome { listed, still_seen })
}

/// The solutions to list.
fn chosen(
    options: &Options,
    finder: &mut Finder,
    all: &[Located],
) -> Result<HashSet<PathBuf>, Error> {
    let mut chosen = HashSet::new();
    for operand in &options.problems {
        let located = finder.find(operand)?;
        if all.iter().all(|other| other.path != located.path) {
            return Err(Error::Usage(format!(
                "{} is not one of this package's problems",
                files::shown(&located.path)
            )));
        }
        chosen.insert(located.path);
    }
    if chosen.is_empty() || options.all {
        let mut by_age = all.to_vec();
        contest::sort_by_age(&mut by_age);
        if !options.all {
            by_age.truncate(RECENT);
        }
        chosen.extend(by_age.iter().map(|located| located.path.clone()));
    }
    Ok(chosen)
}

fn list(manifest: &mut Editor, located: &Located, targets: &[Target]) -> Result<(), Error> {
    check_target_name(located)?;
    for target in targets {
        manifest.list(target)?;
    }
    Ok(())
}
