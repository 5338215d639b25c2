//! Showing a counterexample, and keeping it.

use super::options::Options;
use crate::base::terminal::Stream;
use crate::base::{files, text::count, words::quote_path, Error};
use crate::hunt::{keeping_hint, Counterexample, Hunt};
use crate::judge::excerpt;
use crate::run::Data;
use crate::scaffold::cases;

pub fn report(
    found: Counterexample,
    run: usize,
    hunt: &Hunt,
    options: &Options,
) -> Result<(), Error> {
    let located = &hunt.jury.plan.problem.located;
    let (input, answer) = (found.input(), found.answer.clone().map(Data::File));
    let mut text =
        format!("{}: {} after {}\n", located.id, found.ruling.verdict.code(), count(run, "run"));
    text += &excerpt::start(&format!("input, {}", found.origin()), &input);
    if let Some(answer) = &answer {
        text += &excerpt::start("the reference's output", answer);
    }
    text += &excerpt::start("the solution's output", &found.ruling.output);
    text += &found.ruling.reason;
    text += &format!("in full: {}\n", files::shown(&hunt.folder()));
    if let Some((generator, seed)) = &found.lead.seed {
        let mut flags = options.repeated_flags.clone();
        if let (None, Some(path)) = (&options.request.generator, generator.path()) {
            flags += &format!(" --gen {}", quote_path(&files::shown(path)));
        }
        text += &format!(
            "to repeat: rico stress {}{flags} --seed {seed} --runs 1\n",
            located.operand()
        );
    }
    if options.save_as.is_none() && files::exists(&located.path) {
        text += &keeping_hint(located, "found", &found.input, found.answer.as_deref());
    }
    Stream::Out.say(text.trim_end());
    if let Some(name) = &options.save_as {
        let path = cases::save(located, name, &input, answer.as_ref())?;
        Stream::Out.say(&format!("saved as {}", files::shown(&path)));
    }
    Ok(())
}
