//! `problem.yaml`, and the time limit wherever a package keeps it.

use super::validators;
use crate::base::files;
use crate::problem::{Helper, Role};
use crate::testset::formats::yaml::{self, Node, Value};
use crate::testset::terms::{mebibytes, seconds};
use crate::testset::{listing, Checking, Interaction, Terms};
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
    validators: Result<Vec<Helper>, String>,
    /// Those that come before a group's own.
    flags: Vec<String>,
    /// What `{{name}}` stands for.
    constants: Vec<(String, String)>,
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
        let is_legacy =
            problem.text_at("problem_format_version")?.map_or(true, |it| it.starts_with("legacy"));
        let is_custom = is("custom") || is("interactive");
        let constants = constants(&problem);
        let validators = match validators::find(folder) {
            found if is("default") || (is_legacy && !is_custom) => {
                if found.map_or(true, |found| !found.is_empty()) {
                    warnings.push(format!("{}: its output validator is not run, since problem.yaml lacks `validation: custom`", files::shown(folder)));
                }
                Ok(Vec::new())
            }
            Ok(none) if none.is_empty() && is_custom => {
                Err(problem.fault("the package lacks the output validator that this asks for"))
            }
            found => found.and_then(|found| refuse_constants(found, &constants)),
        };
        let name = problem.get("name").map(|name| name.get("en").unwrap_or(name));
        Ok(Settings {
            title: name.and_then(|name| name.text().ok()).map(String::from),
            warnings,
            limits: limits(&problem, folder)?,
            is_interactive: is("interactive"),
            validators,
            flags: problem.get("validator_flags").map(Node::words).transpose()?.unwrap_or_default(),
            constants,
            place: files::shown(folder),
        })
    }

    /// The terms of a case whose group has these flags.
    pub fn terms(&self, own_flags: &[String]) -> Result<Terms, String> {
        let mut flags = [&self.flags, own_flags].concat();
        for flag in &mut flags {
            for (mark, value) in &self.constants {
                *flag = flag.replace(mark, value);
            }
        }
        let mut terms = self.limits.clone();
        let mut validators = match self.validators.clone() {
            Ok(validators) => validators,
            Err(cause) => {
                return Ok(Terms { checking: Some(Checking::Unsupported(cause)), ..terms })
            }
        };
        for validator in &mut validators {
            validator.arguments = flags.clone();
        }
        if self.is_interactive {
            let Ok([validator]) = <[Helper; 1]>::try_from(validators) else {
                return Err(format!("{}: a dialogue has only one validator", self.place));
            };
            terms.interaction =
                Some(Interaction::Icpc(Helper { role: Role::Interactor, ..validator }));
        } else if validators.is_empty() {
            let default = validators::default(&flags);
            terms.checking = Some(default.map_err(|cause| format!("{}: {cause}", self.place))?);
        } else {
            terms.checking = Some(Checking::Icpc(validators));
        }
        Ok(terms)
    }
}

/// Each as its mark and its value.
fn constants(problem: &Node) -> Vec<(String, String)> {
    let Some(Value::Map(entries)) = problem.get("constants").map(|node| &node.value) else {
        return Vec::new();
    };
    let mut constants = Vec::new();
    for (name, node) in entries {
        let value = node.get("value").unwrap_or(node).text().unwrap_or_default();
        constants.push((format!("{{{{{name}}}}}"), value.into()));
    }
    constants
}

fn refuse_constants(
    validators: Vec<Helper>,
    constants: &[(String, String)],
) -> Result<Vec<Helper>, String> {
    let folders = validators.iter().filter_map(|validator| validator.path()?.parent());
    for path in folders.filter(|_| !constants.is_empty()).flat_map(files::all_below) {
        let text = listing::read_text(&path).unwrap_or_default();
        // A mark may go on, as in `{{name.tex}}`.
        if constants.iter().any(|(mark, _)| text.contains(mark.trim_end_matches('}'))) {
            return Err(format!(
                "{} needs problem.yaml's `constants` filled in, which is not supported",
                files::shown(&path)
            ));
        }
    }
    Ok(validators)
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
