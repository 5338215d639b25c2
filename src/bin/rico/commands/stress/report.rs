//! Showing a counterexample, and keeping it.

use super::options::Options;
use crate::base::terminal::Stream;
use crate::base::{files, text::count, words::quote_path, Error};
use crate::hunt::{Counterexample, Generator};
use crate::judge::excerpt;
use crate::problem::Located;
use crate::scaffold::cases;

pub fn report(
    mut found: Counterexample,
    run: usize,
    generator: &Generator,
    located: &Located,
    options: &Options,
) -> Result<(), Error> {
    let folder = located.package.work("stress").join(&located.id);
    found.store(&folder.join("failing"))?;
    let Counterexample { seed, input, answer, ruling } = found;
    let mut text = format!(
        "{}: {} after {}; the smallest failing input found has {}\n",
        located.id,
        ruling.verdict.code(),
        count(run, "run"),
        generator.arguments_in_words(seed)
    );
    text += &excerpt::start("input", &input);
    if let Some(answer) = &answer {
        text += &excerpt::start("the reference's output", answer);
    }
    text += &excerpt::start("the solution's output", &ruling.output);
    text += &ruling.reason;
    text += &format!("in full: {}\n", files::shown(&folder));
    let mut flags = options.repeated_flags.clone();
    if let (None, Some(source)) = (&options.generator, generator.source()) {
        flags += &format!(" --gen {}", quote_path(&files::shown(&source.path)));
    }
    text += &format!("to repeat: rico stress {}{flags} --seed {seed} --runs 1", located.operand());
    Stream::Out.say(&text);
    if let Some(name) = &options.save_as {
        let path = cases::save(located, name, &input, answer.as_ref())?;
        Stream::Out.say(&format!("saved as {}", files::shown(&path)));
    }
    Ok(())
}
