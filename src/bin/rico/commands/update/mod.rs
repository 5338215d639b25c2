//! `rico update`

mod breaks;

use crate::base::{files, terminal::Stream, text::count, words::quote_path, Error};
use crate::cli::{Arguments, Command, Flag, Status};
use crate::package::Package;
use crate::problem::Finder;
use crate::scaffold::update::{self, changelog::changelog, Change, Hold, OwnModules, Plan, State};

const DRY_RUN: Flag = Flag::switch("--dry-run", "show the plan, and change nothing");
const FORCE: Flag = Flag::switch("--force", "update even where your own modules will need mending");
const CHANGELOG: Flag =
    Flag::switch("--changelog", "print what is new and what breaks, and change nothing");

pub const COMMAND: Command = Command {
    name: "update",
    operands: "",
    operand_count: 0..=0,
    summary: "Bring your copy of the library, scripts and templates up to this tool's",
    details: "Only files that you have not changed are replaced. Your own modules, and their lines in\n\
              src/lib.rs, stay. A module that would not build with your changes stays whole as it is.\n\
              First it names the solutions that will stop compiling, with the steps that mend them.",
    flags: &[DRY_RUN, FORCE, CHANGELOG],
    examples: &["--dry-run", ""],
    run: |arguments| run(&Options::parse(arguments)),
};

struct Options {
    is_dry: bool,
    own_modules: OwnModules,
    prints_changelog: bool,
}

impl Options {
    fn parse(arguments: &Arguments) -> Self {
        Options {
            is_dry: arguments.has(&DRY_RUN),
            own_modules: if arguments.has(&FORCE) {
                OwnModules::MayBreak
            } else {
                OwnModules::KeepBuilding
            },
            prints_changelog: arguments.has(&CHANGELOG),
        }
    }
}

fn run(options: &Options) -> Result<Status, Error> {
    if options.prints_changelog {
        Stream::Out.write(changelog()?);
        return Ok(Status::Success);
    }
    let packages = Finder::default().cargo_packages()?;
    let plans = update::plans(&packages, options.own_modules)?;
    let mut changed = 0;
    for plan in &plans {
        let steps = steps(plan);
        for (verb, path) in &steps {
            Stream::Out.say(&format!("{verb:7} {}", files::shown(&plan.folder.join(path))));
        }
        changed += steps.len();
        for change in plan
            .changes
            .iter()
            .filter(|change| matches!(change.state, State::Edited | State::Foreign))
        {
            explain_kept(plan, change, &packages[0])?;
        }
        for (module, hold) in &plan.holds {
            Stream::Out.say(&explain_hold(module, *hold));
        }
    }
    breaks::report(&plans, &packages)?;
    if !options.is_dry {
        for plan in &plans {
            update::apply(plan)?;
        }
    }
    let files = count(changed, "file");
    Stream::Out.say(&match (changed, options.is_dry) {
        (0, _) => "nothing to update".into(),
        (_, true) => format!("would change {files}; run it again without --dry-run"),
        (_, false) => format!("changed {files}; next: `rico test`"),
    });
    Ok(Status::Success)
}

fn steps(plan: &Plan) -> Vec<(&str, &str)> {
    let mut steps = Vec::new();
    for change in plan.changes.iter().filter(|change| plan.hold_on(change).is_none()) {
        match (change.state, change.new) {
            (State::New, _) => steps.push(("add", &change.path[..])),
            (State::Old, Some(_)) => steps.push(("replace", &change.path)),
            (State::Old, None) => steps.push(("remove", &change.path)),
            _ => {}
        }
    }
    if let Some(root) = plan.root.as_ref().filter(|root| !root.is_there_already) {
        steps.push((if root.is_carried { "replace" } else { "extend" }, "src/lib.rs"));
    }
    steps
}

/// The tool's version is left under `target/`, to compare with.
fn explain_kept(plan: &Plan, change: &Change, package: &Package) -> Result<(), String> {
    let own = files::shown(&plan.folder.join(&change.path));
    let why = if change.state == State::Edited { "which you changed" } else { "which is your own" };
    let Some(bytes) = change.new else {
        Stream::Out.say(&format!("keep    {own}, {why}; the new library has no such file"));
        return Ok(());
    };
    let theirs = package.work("update").join(&change.path);
    files::replace(&theirs, bytes)?;
    let (own_word, theirs_word) = (quote_path(&own), quote_path(&files::shown(&theirs)));
    Stream::Out
        .say(&format!("keep    {own}, {why}; see `git diff --no-index {own_word} {theirs_word}`"));
    Ok(())
}

fn explain_hold(module: &str, hold: Hold) -> String {
    let name = module.strip_prefix("rico_").map_or(module.into(), |name| format!("{name}!"));
    match hold {
        Hold::NameTaken => format!("skip    `{name}`: you have one of your own, and it stays"),
        Hold::RemovedByUser => format!("skip    `{name}`: you took it out of src/lib.rs"),
        Hold::EditWouldBeLost => format!(
            "skip    `{name}`: your change to it would be lost; \
             move that to a module of your own, undo it here, and update again"
        ),
        Hold::WouldNotBuild => format!(
            "skip    `{name}`: its new version does not build with what you changed or have of your own"
        ),
    }
}
