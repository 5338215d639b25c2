//! Showing a counterexample, and keeping it.

use super::options::Options;
use super::seeds;
use super::trial::Counterexample;
use crate::base::terminal::Stream;
use crate::base::{files, text::count, Error};
use crate::judge::excerpt;
use crate::problem::Located;
use crate::scaffold::cases::{self, Sample};

pub fn report(
    mut found: Counterexample,
    run: usize,
    located: &Located,
    options: &Options,
) -> Result<(), Error> {
    let folder = located.package.work("stress").join(&located.id);
    found.store(&folder.join("failing"))?;
    let Counterexample { seed, input, answer, ruling } = found;
    let mut text = format!(
        "{}: {} after {}; the smallest failing input found has seed {seed} and size {}\n",
        located.id,
        ruling.verdict.code(),
        count(run, "run"),
        seeds::size_of(seed)
    );
    text += &excerpt::start("input", &input);
    if let Some(answer) = &answer {
        text += &excerpt::start("the reference's output", answer);
    }
    text += &excerpt::start("the solution's output", &ruling.output);
    text += &ruling.reason;
    text += &format!("in full: {}\n", files::shown(&folder));
    text += &format!(
        "to repeat: rico stress {}{} --seed {seed} --runs 1",
        located.operand(),
        options.repeated_flags
    );
    Stream::Out.say(&text);
    if let Some(name) = &options.save_as {
        let sample = Sample {
            input: input.head(u64::MAX),
            expected: answer.map(|answer| answer.head(u64::MAX)),
        };
        let path = cases::save(located, name, &sample)?;
        Stream::Out.say(&format!("saved as {}", files::shown(&path)));
    }
    Ok(())
}
