//! The list under a solution's title: the problem's only metadata.

use crate::base::{text::suggestion, words};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Lines,
    Tokens,
    Exact,
    /// The absolute or relative error allowed.
    Float(f64),
    None,
}

/// A program in `bins/support/`, and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Support {
    pub name: String,
    pub arguments: Vec<String>,
}

impl Support {
    pub fn parse(line: &str) -> Result<Self, String> {
        let mut arguments = words::split(line)?;
        let word = arguments.remove(0);
        let name = word.strip_suffix(".rs").unwrap_or(&word);
        match !name.is_empty()
            && name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
        {
            true => Ok(Support { name: name.into(), arguments }),
            false => {
                Err(format!("expected the name of a program in bins/support/, found `{word}`"))
            }
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Header {
    pub url: Option<String>,
    pub time: Duration,
    pub memory_kb: u64,
    pub compare: Comparison,
    pub checker: Option<Support>,
    pub interactor: Option<Support>,
    pub generator: Option<Support>,
    pub reference: Option<Support>,
    pub viewer: Option<Support>,
}

impl Default for Header {
    fn default() -> Self {
        let (url, checker, interactor, generator, reference, viewer) = Default::default();
        Header {
            url,
            time: Duration::from_secs(2),
            memory_kb: 256 << 10,
            compare: Comparison::Lines,
            checker,
            interactor,
            generator,
            reference,
            viewer,
        }
    }
}

const KEYS: [&str; 9] = [
    "url",
    "time",
    "memory",
    "compare",
    "checker",
    "interactor",
    "generator",
    "reference",
    "viewer",
];

impl Header {
    /// An error has its line.
    pub fn parse(source: &str) -> Result<Self, (usize, String)> {
        let lines = (1..).zip(source.trim_start_matches('\u{feff}').lines().map(str::trim));
        let is_preamble = |line: &str| {
            !line.starts_with("//!")
                && (line.is_empty() || line.starts_with("//") || line.starts_with("#!"))
        };
        let docs =
            lines.skip_while(|(_, line)| is_preamble(line)).filter(|(_, line)| !line.is_empty());
        let docs =
            docs.map_while(|(number, line)| Some((number, line.strip_prefix("//!")?.trim())));
        let is_blank = |(_, line): &(usize, &str)| line.is_empty();
        let after_title = docs
            .skip_while(is_blank)
            .skip_while(|line| !is_blank(line) && entry(line.1).is_none())
            .skip_while(is_blank);

        let (mut header, mut seen) = (Header::default(), Vec::new());
        for (number, entry) in after_title.map_while(|(number, line)| Some((number, entry(line)?)))
        {
            let (key, value) = entry
                .split_once(':')
                .ok_or((number, format!("expected `key: value`, found `{}`", entry.trim())))?;
            let key = key.trim().to_lowercase();
            if seen.contains(&key) {
                return Err((number, format!("`{key}` is given twice")));
            }
            header.set(&key, value.trim()).map_err(|cause| (number, cause))?;
            seen.push(key);
        }
        Ok(header)
    }

    /// Whether a case is judged against an expected output.
    pub fn needs_answer(&self) -> bool {
        self.checker.is_some() || (self.interactor.is_none() && self.compare != Comparison::None)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let expected = |what: &str| format!("expected {what} after `{key}:`, found `{value}`");
        let support = || {
            Support::parse(value).map(Some).map_err(|cause| format!("`{key}:` is wrong: {cause}"))
        };
        match key {
            "url" if value.contains('.') && !value.contains(' ') => {
                self.url = Some(value.trim_start_matches('<').trim_end_matches('>').into())
            }
            "url" => return Err(expected("the address of the problem's page")),
            "time" => {
                let units = [("ms", 0.001), ("s sec secs second seconds 초", 1.0)];
                let seconds =
                    quantity(value, &units).filter(|seconds| (0.001..=3600.0).contains(seconds));
                self.time =
                    Duration::from_secs_f64(seconds.ok_or_else(|| {
                        expected("a time up to an hour, such as `2 s` or `500 ms`,")
                    })?);
            }
            "memory" => {
                let units =
                    [("kb kib", 1.0), ("mb mib megabytes", 1024.0), ("gb gib", 1024.0 * 1024.0)];
                let kb = quantity(value, &units).filter(|kb| (1.0..=1e9).contains(kb));
                self.memory_kb = kb.ok_or_else(|| expected("a size such as `256 MB`"))? as u64;
            }
            "compare" => {
                self.compare = comparison(value)
                    .ok_or_else(|| expected("lines, tokens, exact, none or `float 1e-6`"))?
            }
            "checker" => self.checker = support()?,
            "interactor" => self.interactor = support()?,
            "generator" => self.generator = support()?,
            "reference" => self.reference = support()?,
            "viewer" => self.viewer = support()?,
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
}

/// The line without its bullet, if it has one.
fn entry(line: &str) -> Option<&str> {
    let is_entry = |rest: &&str| {
        rest.starts_with(char::is_whitespace) || KEYS.iter().any(|key| rest.starts_with(key))
    };
    line.strip_prefix(['-', '*']).filter(is_entry)
}

/// A number and a unit, and perhaps a remark in brackets, as judges write them.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.split('(').next()?.to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, size) =
        units.iter().find(|(names, _)| names.split(' ').any(|name| name == unit.trim()))?;
    Some(number.trim().parse::<f64>().ok()? * size)
}

fn comparison(text: &str) -> Option<Comparison> {
    match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["lines"] => Some(Comparison::Lines),
        ["tokens"] => Some(Comparison::Tokens),
        ["exact"] => Some(Comparison::Exact),
        ["none"] => Some(Comparison::None),
        ["float", error] => error
            .parse()
            .ok()
            .filter(|error: &f64| error.is_finite() && *error >= 0.0)
            .map(Comparison::Float),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_only_the_list_under_the_title() {
        let source = "\u{feff}//! Title\r\n//!\r\n//! - Time: 0.5 초 (추가 시간 없음)\r\n//! - memory: 1GB\r\n//! - compare: float 1e-9\r\n\
                      //! - checker: check 'a b'\r\n//!\r\n//! - note: prose\r\n";
        let checker = Some(Support { name: "check".into(), arguments: vec!["a b".into()] });
        let (time, compare) = (Duration::from_millis(500), Comparison::Float(1e-9));
        assert_eq!(
            Header::parse(source),
            Ok(Header { time, memory_kb: 1 << 20, compare, checker, ..Header::default() })
        );
        assert_eq!(
            Header::parse("//! Title\n//!\n//! Prose.\n//!\n//! - time: 9 s\n"),
            Ok(Header::default())
        );
        assert_eq!(Header::parse("fn main() {}"), Ok(Header::default()));
    }

    #[test]
    fn a_mistake_names_its_line() {
        for entry in [
            "tiem: 1 s",
            "time: 1",
            "time: -1 s",
            "time: inf s",
            "memory: 0 MB",
            "compare: float",
            "compare: float nan",
            "checker: ../x",
            "checker: a; b",
            "url:",
            "time 1 s",
        ] {
            assert_eq!(
                Header::parse(&format!("//! T\n//!\n//! - {entry}\n")).map_err(|error| error.0),
                Err(3),
                "{entry}"
            );
        }
        assert_eq!(Header::parse("//! - time: 1 s\n//! - time: 2 s").unwrap_err().0, 2);
    }
}
