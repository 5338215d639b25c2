//! `problem.yaml`, and the time limit wherever a package keeps it.

use super::validators;
use crate::base::files;
use crate::testset::formats::yaml::{self, Node};
use crate::testset::terms::{mebibytes, seconds};
use crate::testset::{listing, Checking, Interaction, Source, Terms};
use std::path::Path;
use std::time::Duration;

/// The format's usual memory limit, in MiB.
const MEMORY: f64 = 2048.0;

pub struct Settings {
    pub title: Option<String>,
    pub warnings: Vec<String>,
    limits: Terms,
    is_interactive: bool,
    /// None for the default validator; or why the package's cannot be run.
    validators: Result<Vec<Source>, String>,
    /// Those that come before a group's own.
    flags: Vec<String>,
    /// How a message names the package.
    place: String,
}

impl Settings {
    pub fn read(folder: &Path) -> Result<Self, String> {
        let path = folder.join("problem.yaml");
        let problem = if files::exists(&path) { yaml::read(&path)? } else { Node::default() };
        let mut kinds = Vec::new();
        for node in ["type", "validation"].iter().filter_map(|key| problem.get(key)) {
            kinds.extend(node.words()?);
            let is_refused =
                |kind: &&String| ["multi-pass", "submit-answer"].contains(&kind.as_str());
            if let Some(kind) = kinds.iter().find(is_refused) {
                return Err(node.fault(format!("a {kind} problem is not supported")));
            }
        }
        let is = |kind: &str| kinds.iter().any(|own| own == kind);
        let mut warnings = Vec::new();
        if is("scoring") || is("score") {
            warnings.push(problem.fault("scores are not added up; each case passes or fails"));
        }
        let validators = match validators::find(folder) {
            _ if is("default") => Ok(Vec::new()),
            Ok(none) if none.is_empty() && (is("custom") || is("interactive")) => {
                Err(problem.fault("the package lacks the output validator that this asks for"))
            }
            found => found,
        };
        let name = problem.get("name").map(|name| name.get("en").unwrap_or(name));
        Ok(Settings {
            title: name.and_then(|name| name.text().ok()).map(String::from),
            warnings,
            limits: limits(&problem, folder)?,
            is_interactive: is("interactive"),
            validators,
            flags: problem.get("validator_flags").map(Node::words).transpose()?.unwrap_or_default(),
            place: files::shown(folder),
        })
    }

    /// The terms of a case whose group has these flags.
    pub fn terms(&self, own_flags: &[String]) -> Result<Terms, String> {
        let flags = [&self.flags, own_flags].concat();
        let mut terms = self.limits.clone();
        match (self.validators.clone(), self.is_interactive) {
            (Err(cause), _) => terms.checking = Checking::Unsupported(cause),
            (Ok(validators), false) if validators.is_empty() => {
                terms.checking = validators::default(&flags)
                    .map_err(|cause| format!("{}: {cause}", self.place))?;
            }
            (Ok(validators), false) => terms.checking = Checking::Icpc { validators, flags },
            (Ok(validators), true) => {
                let Ok([validator]) = <[Source; 1]>::try_from(validators) else {
                    return Err(format!("{}: a dialogue has only one validator", self.place));
                };
                terms.interaction = Interaction::Icpc { validator, flags };
            }
        }
        Ok(terms)
    }
}

fn limits(problem: &Node, folder: &Path) -> Result<Terms, String> {
    let limits = problem.get("limits").cloned().unwrap_or_default();
    let time = match limits.number_at("time_limit", seconds)? {
        Some(time) => Some(time),
        None => time_beside(folder)?,
    };
    Ok(Terms {
        time,
        memory_kb: limits.number_at("memory", mebibytes)?.or(mebibytes(MEMORY)),
        output_bytes: limits.number_at("output", mebibytes)?.map(|kb| kb << 10),
        ..Terms::default()
    })
}

/// The limit that DOMjudge or a problem tool has written down, if any has.
fn time_beside(folder: &Path) -> Result<Option<Duration>, String> {
    for (name, key) in [("domjudge-problem.ini", "timelimit"), (".timelimit", "")] {
        let path = folder.join(name);
        if !path.exists() {
            continue;
        }
        let text = listing::read_text(&path)?;
        let Some(value) = text.lines().find_map(|line| line.trim().strip_prefix(key)) else {
            continue;
        };
        let value = value.trim_matches([' ', '\t', '=', '\'', '"'].as_slice());
        let unfit = || format!("{}: the time limit cannot be `{value}`", files::shown(&path));
        return value.parse().ok().and_then(seconds).map(Some).ok_or_else(unfit);
    }
    Ok(None)
}
