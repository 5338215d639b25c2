//! Showing a counterexample, and keeping it.

use super::seeds;
use super::trial::Counterexample;
use crate::base::terminal::Stream;
use crate::base::{files, text::count, words::quote, Error};
use crate::cli::Arguments;
use crate::judge::excerpt;
use crate::problem::Located;
use crate::scaffold;

pub fn report(
    Counterexample { seed, mut input, mut answer, mut ruling }: Counterexample,
    run: usize,
    located: &Located,
    arguments: &Arguments,
) -> Result<(), Error> {
    let mut text = format!(
        "{}: {} after {}; the smallest failing input found has seed {seed} and size {}\n",
        located.id,
        ruling.verdict.code(),
        count(run, "run"),
        seeds::size_of(seed)
    );
    text += &excerpt::start("input", &input);
    text.extend(answer.as_ref().map(|answer| excerpt::start("the reference's output", answer)));
    text += &(excerpt::start("the solution's output", &ruling.output) + &ruling.reason);

    let folder = located.package.work("stress").join(&located.id);
    for (data, name) in [
        (Some(&mut input), "failing.in"),
        (answer.as_mut(), "failing.out"),
        (Some(&mut ruling.output), "failing.got"),
    ] {
        data.map_or(Ok(()), |data| data.store(&folder.join(name)))?;
    }
    let flags = ["--cmd", "--gen", "--ref", "--judge"]
        .into_iter()
        .filter_map(|flag| Some(format!(" {flag} {}", quote(arguments.text(flag)?))));
    let flags: String =
        flags.chain(arguments.has("--checked").then(|| " --checked".into())).collect();
    text += &format!(
        "in full: {}\nto repeat: rico stress {}{flags} --seed {seed} --runs 1",
        files::shown(&folder),
        quote(&arguments.operands[0])
    );
    Stream::Out.say(&text);
    if let Some(name) = arguments.text("--save") {
        let sample = scaffold::cases::Sample {
            input: input.head(u64::MAX),
            expected: answer.map(|answer| answer.head(u64::MAX)),
        };
        Stream::Out.say(&format!(
            "saved as {}",
            files::shown(&scaffold::cases::save(located, name, &sample)?)
        ));
    }
    Ok(())
}
