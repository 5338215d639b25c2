//! Tells what of the user's code does not fit the new library, and the steps that mend it.

use crate::base::terminal::{self, Stream};
use crate::base::text::{count, visible};
use crate::base::{files, Error};
use crate::compile::CompileError;
use crate::package::Package;
use crate::scaffold::update::changelog::{self, changelog, Step};
use crate::scaffold::update::{broken_by, Hold, Plan};
use std::path::Path;
use std::sync::Arc;

const ERRORS_SHOWN: usize = 3;

pub fn report(plans: &[Plan], packages: &[Arc<Package>]) -> Result<(), Error> {
    let steps = changelog::steps(changelog().unwrap_or_default());
    let mut report = Report { steps: &steps, needed: Vec::new(), has_errors: false };
    for plan in plans {
        report.conflicts(plan);
        // It is advice, so a cargo that cannot fetch a dependency does not stop the update.
        let broken = broken_by(plan, packages).unwrap_or_else(|cause| {
            terminal::warning(&format!("your solutions were not checked: {cause}"));
            Vec::new()
        });
        if !broken.is_empty() {
            Stream::Out
                .say(&format!("\n{} of yours will stop compiling:", count(broken.len(), "file")));
        }
        for failure in &broken {
            Stream::Out.say(&format!("  {}", visible(files::shown(&failure.path))));
            show(&failure.errors, &plan.folder, "    ");
            report.note_steps(&failure.errors, &plan.folder);
        }
    }
    if !report.has_errors {
        return Ok(());
    }
    for Step { old, new, step } in steps.iter().filter(|step| report.needed.contains(step)) {
        Stream::Out.say(&format!("\n  old:  {old}\n  new:  {new}\n  step: {step}"));
    }
    let copy = packages[0].work("update").join("changelog.md");
    files::replace(&copy, changelog().unwrap_or_default())?;
    Stream::Out.say(&format!(
        "\nall the steps are in rico's docs/changelog.md; see {}, or `rico update --changelog`",
        files::shown(&copy)
    ));
    Ok(())
}

struct Report<'s> {
    steps: &'s [Step],
    needed: Vec<&'s Step>,
    has_errors: bool,
}

impl Report<'_> {
    fn conflicts(&mut self, plan: &Plan) {
        // Where the user's module has a name that the library wants, the `skip` line has said it all.
        let is_name_taken = plan.holds.values().any(|hold| *hold == Hold::NameTaken);
        let is_own = |error: &CompileError| {
            let Some((file, _)) = &error.place else { return false };
            plan.changes.iter().all(|change| Path::new(&change.path) != file)
        };
        let is_about_own = plan.conflicts.iter().any(is_own);
        if plan.conflicts.is_empty() || is_name_taken && !is_about_own {
            return;
        }
        Stream::Out.say("\nwith every module new, your library does not build:");
        show(&plan.conflicts, &plan.folder, "  ");
        // No step applies to an error in the new library's own files.
        self.note_steps(plan.conflicts.iter().filter(|error| is_own(error)), &plan.folder);
        if !plan.holds.values().any(|hold| *hold == Hold::WouldNotBuild) {
            Stream::Out.say("mend that first; solutions that use your modules were not checked");
        } else if is_about_own {
            Stream::Out.say("`rico update --force` updates it all the same, and you mend your modules afterwards");
        } else {
            Stream::Out.say(
                "move your changes to a module of your own, undo them in the library's files, and update again",
            );
        }
    }

    fn note_steps<'e>(
        &mut self,
        errors: impl IntoIterator<Item = &'e CompileError>,
        folder: &Path,
    ) {
        for error in errors {
            self.has_errors = true;
            let read = |(file, _): &(_, _)| std::fs::read_to_string(folder.join(file)).ok();
            let source = error.place.as_ref().and_then(read).unwrap_or_default();
            self.needed.extend(changelog::steps_for(self.steps, error, &source));
        }
    }
}

/// Shows the first few. A relative path is from `folder`.
fn show(errors: &[CompileError], folder: &Path, indent: &str) {
    for error in errors.iter().take(ERRORS_SHOWN) {
        let place = match &error.place {
            Some((file, line)) => format!("{}:{line}: ", files::shown(&folder.join(file))),
            None => String::new(),
        };
        Stream::Out.say(&format!("{indent}{}", visible(place + &error.message)));
    }
    if errors.len() > ERRORS_SHOWN {
        Stream::Out.say(&format!("{indent}and {} more", errors.len() - ERRORS_SHOWN));
    }
}
