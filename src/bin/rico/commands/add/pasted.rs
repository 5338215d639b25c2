//! Cases that are pasted, piped or read from two files.

use crate::base::files;
use crate::base::terminal::{self, Stream};
use crate::base::{digest, text::count, Error};
use crate::plan::{Plan, Request};
use crate::problem::Located;
use crate::run::Data;
use crate::scaffold::cases::{self, Sample, Series};
use crate::scaffold::paste::{Division, Paste};
use crate::sys::Keyboard;
use std::io::Read;

pub struct Adder<'a> {
    pub located: &'a Located,
    pub name: Option<&'a str>,
    /// What has been pasted since the last save.
    pub pasted: Vec<u8>,
}

impl Adder<'_> {
    pub fn take_piped(&mut self) -> Result<(), Error> {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).map_err(unreadable)?;
        let text = self.decode(bytes)?;
        if text.trim().is_empty() {
            return Err(nothing_pasted());
        }
        let paste = Paste::new(&text);
        let samples = self.split(&paste, paste.division())?;
        self.save(&samples)
    }

    /// Asks for samples until a paste is empty or holds whole samples.
    pub fn take_typed(&mut self) -> Result<(), Error> {
        let end = Keyboard::END;
        let mut keyboard = Keyboard::open().map_err(unreadable)?;
        let mut text = self.ask(
            &mut keyboard,
            &format!(
                "Paste an input, or all the samples with their headings. Then Enter and {end}."
            ),
        )?;
        if text.is_empty() {
            return Err(nothing_pasted());
        }
        while !text.is_empty() {
            let paste = Paste::new(&text);
            let mut division = paste.division();
            let mut expected = None;
            if division == Division::Separators {
                let question = format!(
                    "This has `---` or `===` lines. If they are data, paste the expected output \
                     now, then Enter and {end}.\nIf they separate samples, just press {end}."
                );
                let answer = self.ask(&mut keyboard, &question)?;
                if !answer.is_empty() {
                    division = Division::Whole;
                    expected = Some(answer);
                }
            }
            let mut samples = self.split(&paste, division)?;
            let [Sample { expected: missing @ None, .. }] = &mut samples[..] else {
                return self.save(&samples);
            };
            let expected = match expected {
                Some(expected) => expected,
                None => self.ask(
                    &mut keyboard,
                    &format!("Paste its expected output. Then Enter and {end}."),
                )?,
            };
            if !expected.is_empty() {
                *missing = Some(cases::tidy(&expected));
            }
            self.save(&samples)?;
            if self.name.is_some() {
                break;
            }
            text = self
                .ask(&mut keyboard, &format!("Paste another input, or press {end} to finish."))?;
            if text.trim_matches('\n').is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn ask(&mut self, keyboard: &mut Keyboard, prompt: &str) -> Result<String, Error> {
        Stream::Err.say(prompt);
        self.decode(keyboard.read_text().map_err(unreadable)?)
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Result<String, Error> {
        self.pasted.extend(&bytes);
        let cause = if is_utf16(&bytes) {
            "the paste is UTF-16, as PowerShell's `>` writes; save it as UTF-8"
        } else {
            "the paste is not UTF-8; other encodings can be added with --input and --expected"
        };
        String::from_utf8(bytes).map_err(|_| Error::Failure(cause.into()))
    }

    fn split(&self, paste: &Paste, division: Division) -> Result<Vec<Sample>, Error> {
        let split = paste.split(division)?;
        if split.samples.is_empty() {
            return Err(nothing_pasted());
        }
        for warning in &split.warnings {
            terminal::warning(&warning.to_string());
        }
        if !split.warnings.is_empty() {
            Stream::Err.say(&self.keep_paste());
        }
        Ok(split.samples)
    }

    /// Says where the paste is kept. With nowhere to write, the message holds the paste itself.
    pub fn keep_paste(&self) -> String {
        let name = format!("paste-{:08x}.txt", digest(&self.pasted) as u32);
        for path in
            [self.located.package.work(&name), std::env::temp_dir().join(format!("rico-{name}"))]
        {
            if files::replace(&path, &self.pasted).is_ok() {
                return format!("the paste is kept in {}", files::shown(&path));
            }
        }
        format!(
            "the paste could not be kept, so here it is:\n{}",
            String::from_utf8_lossy(&self.pasted)
        )
    }

    pub fn save(&mut self, samples: &[Sample]) -> Result<(), Error> {
        let mut series = Series::new(self.located, self.name.unwrap_or("sample"))?;
        for sample in samples {
            let saved = match self.name {
                Some(name) if samples.len() == 1 => {
                    Some(cases::save(self.located, name, &sample.input, sample.expected.as_ref())?)
                }
                _ => series.save(sample)?,
            };
            let Some(path) = saved else {
                Stream::Out.say("skipped a sample that is there already");
                continue;
            };
            // The counts show when a page's prose has come along.
            let lines = |data: &Data| {
                data.line_count()
                    .map(|lines| count(lines, "line"))
                    .map_err(files::cannot("read", &path))
            };
            let expected = sample.expected.as_ref().map_or(Ok("nothing".into()), lines)?;
            Stream::Out.say(&format!(
                "added {}: {} in, {expected} expected",
                files::shown(&path),
                lines(&sample.input)?
            ));
        }
        self.pasted.clear();
        let plan = |problem| Plan::resolve(problem, &Request::default()).ok();
        let needs_answer = self
            .located
            .read(None)
            .ok()
            .and_then(plan)
            .map_or(true, |plan| plan.rules.needs_answer());
        if needs_answer && samples.iter().any(|sample| sample.expected.is_none()) {
            terminal::warning("with no expected output, it cannot pass");
        }
        Ok(())
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::Failure(format!("cannot read the paste: {error}"))
}

fn nothing_pasted() -> Error {
    Error::Usage("nothing was pasted, so no case was added".into())
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff")
}
