//! What a header can say: its keys, and their values.

use super::comparison::Comparison;
use super::sites::Site;
use super::support::{Role, Support};
use crate::base::text::suggestion;
use std::time::Duration;

pub const KEYS: [&str; 10] = [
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
];

/// What it leaves out is the judge's to say: see the methods of `Problem`.
#[derive(Debug, Default, PartialEq)]
pub struct Header {
    pub url: Option<String>,
    pub judge: Option<&'static Site>,
    pub time: Option<Duration>,
    pub memory_kb: Option<u64>,
    pub compare: Option<Comparison>,
    pub programs: Vec<(Role, Support)>,
}

impl Header {
    pub fn program(&self, role: Role) -> Option<&Support> {
        self.programs.iter().find(|(own, _)| *own == role).map(|(_, support)| support)
    }

    /// Whether a case cannot be judged without an expected output.
    pub fn needs_answer(&self) -> bool {
        let is_compared =
            self.program(Role::Interactor).is_none() && self.compare != Some(Comparison::None);
        is_compared || self.program(Role::Checker).is_some()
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
        let support =
            Support::parse(value).map_err(|cause| format!("`{role}:` is wrong: {cause}"))?;
        self.programs.push((role, support));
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
