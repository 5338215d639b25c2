//! `rico focus`

use crate::base::{files, terminal::Stream, text::count, Error};
use crate::cli::{Arguments, Command, Flag};
use crate::problem::{support_names, Finder};
use crate::scaffold::check_id;
use crate::scaffold::targets::{Editor, Target};
use std::collections::HashSet;

pub const COMMAND: Command = Command {
    name: "focus",
    operands: "[ID...]",
    operand_count: 0..=usize::MAX,
    summary: "Keep the editor quick, by listing only some problems in Cargo.toml",
    details: "Cargo checks every listed binary after a library edit. This lists only the given problems, or\n\
              else the ten changed last. No file moves, and rico still works on all of them. An entry that\n\
              you have edited or commented on stays.",
    flags: &[Flag("--all", "list every problem again")],
    examples: &["", "1000 cf1850a", "--all"],
    runs_programs: false,
    run,
};

const RECENT: usize = 10;

fn run(arguments: &Arguments) -> Result<bool, Error> {
    let mut finder = Finder::default();
    let (package, mut all) = (finder.package()?, finder.all()?);
    all.retain(|located| check_id(&located.id).is_ok());
    let mut chosen = arguments
        .operands
        .iter()
        .map(|operand| Ok(finder.find(operand)?.id))
        .collect::<Result<HashSet<_>, Error>>()?;
    if chosen.is_empty() || arguments.has("--all") {
        let mut by_age: Vec<_> = all.iter().collect();
        by_age.sort_by_cached_key(|located| {
            std::cmp::Reverse(located.path.metadata().and_then(|file| file.modified()).ok())
        });
        chosen.extend(
            by_age
                .iter()
                .take(if arguments.has("--all") { usize::MAX } else { RECENT })
                .map(|located| located.id.clone()),
        );
    }
    let mut manifest = Editor::open(&package)?;
    for located in &all {
        let support = support_names(&located.id).map(|(name, _)| Target::support(&name));
        for target in [Target::solution(&located.id)]
            .iter()
            .chain(&support)
            .filter(|target| files::exists(&package.root.join(&target.path)))
        {
            if chosen.contains(&located.id) {
                manifest.list(target)?
            } else {
                manifest.unlist(target)
            }
        }
    }
    manifest.save()?;
    Stream::Out.say(&format!(
        "Cargo.toml is focused on {} of {}",
        chosen.len(),
        count(all.len(), "problem")
    ));
    Ok(true)
}
