//! What a header can say: its keys, and their values.

use super::comparison::Comparison;
use super::helper::{Helper, Role};
use super::sites::Site;
use crate::base::{text::suggestion, words};
use std::time::Duration;

pub const KEYS: [&str; 14] = [
    "url",
    "judge",
    "time",
    "memory",
    "compare",
    "checker",
    "interactor",
    "generator",
    "reference",
    "viewer",
    "input-file",
    "output-file",
    "set-aside",
    "made-inputs",
];

/// What it leaves out is for test data or the judge to say.
#[derive(Debug, Default, PartialEq)]
pub struct Header {
    pub url: Option<String>,
    pub judge: Option<&'static Site>,
    pub time: Option<Duration>,
    pub memory_kb: Option<u64>,
    pub compare: Option<Comparison>,
    pub programs: Vec<Helper>,
    pub files: NamedFiles,
    /// The names of test data's programs and cases that are not to be used.
    pub set_aside: Vec<String>,
    pub refuses_made_inputs: bool,
}

/// The files that a solution reads and writes in place of stdin and stdout.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl NamedFiles {
    pub fn is_empty(&self) -> bool {
        self.input.is_none() && self.output.is_none()
    }

    /// Whether a name is that of a file in the folder where a case is run, on any system.
    pub fn is_fit(name: &str) -> bool {
        name.starts_with(char::is_alphanumeric)
            && name.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter))
    }
}

impl Header {
    pub fn program(&self, role: Role) -> Option<&Helper> {
        self.programs.iter().find(|helper| helper.role == role)
    }

    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let expected = |what: &str| format!("expected {what} after `{key}:`, found `{value}`");
        match key {
            "url" => {
                if !value.contains('.') || value.contains(' ') {
                    return Err(expected("the address of the problem's page"));
                }
                self.url = Some(value.trim_start_matches('<').trim_end_matches('>').into());
            }
            "judge" => self.judge = Some(Site::named(value)?),
            "time" => {
                let unknown = || expected("a time up to an hour, such as `2 s` or `500 ms`,");
                self.time = Some(time(value).ok_or_else(unknown)?);
            }
            "memory" => {
                let unknown = || expected("a size such as `256 MB`");
                self.memory_kb = Some(kilobytes(value).ok_or_else(unknown)?);
            }
            "compare" => self.compare = Some(Comparison::parse(value)?),
            "checker" => self.set_program(Role::Checker, value)?,
            "interactor" => self.set_program(Role::Interactor, value)?,
            "generator" => self.set_program(Role::Generator, value)?,
            "reference" => self.set_program(Role::Reference, value)?,
            "viewer" => self.set_program(Role::Viewer, value)?,
            "input-file" | "output-file" if !NamedFiles::is_fit(value) => {
                return Err(expected("a plain name such as `input.txt`"))
            }
            "input-file" => self.files.input = Some(value.into()),
            "output-file" => self.files.output = Some(value.into()),
            "set-aside" => {
                let names = words::split(&value.replace(',', " "));
                self.set_aside =
                    names.map_err(|_| expected("the names of files in the test data"))?;
            }
            "made-inputs" => {
                self.refuses_made_inputs = match &*value.to_lowercase() {
                    "off" | "no" | "none" => true,
                    "on" | "yes" => false,
                    _ => return Err(expected("`off` or `on`")),
                }
            }
            _ => {
                return Err(format!(
                    "unknown header key `{key}` (known: {}){}",
                    KEYS.join(", "),
                    suggestion(key, KEYS)
                ))
            }
        }
        Ok(())
    }

    fn set_program(&mut self, role: Role, value: &str) -> Result<(), String> {
        let helper =
            Helper::parse(role, value).map_err(|cause| format!("`{role}:` is wrong: {cause}"))?;
        self.programs.push(helper);
        Ok(())
    }
}

fn time(text: &str) -> Option<Duration> {
    let seconds = quantity(text, &[("ms", 0.001), ("s sec secs second seconds 초", 1.0)])?;
    (0.001..=3600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

fn kilobytes(text: &str) -> Option<u64> {
    let kb = quantity(
        text,
        &[("kb kib", 1.0), ("mb mib megabytes", 1024.0), ("gb gib", 1024.0 * 1024.0)],
    )?;
    (1.0..=1e9).contains(&kb).then_some(kb as u64)
}

/// A number and a unit, and perhaps a remark in brackets, as judges write them.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.split('(').next()?.to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, size) =
        units.iter().find(|(names, _)| names.split(' ').any(|name| name == unit.trim()))?;
    Some(number.trim().parse::<f64>().ok()? * size)
}
