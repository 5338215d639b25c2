//! What cargo-compete keeps: a table in each contest's manifest, and `compete.toml` above them all.

use super::manifest::Manifest;
use crate::base::{files, Diagnostic};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub const CONFIG: &str = "compete.toml";
const TABLE: &str = "package.metadata.cargo-compete";
const USUAL_SUITE: &str = "{{ manifest_dir }}/testcases/{{ bin_alias }}.yml";

/// A contest's package, as cargo-compete describes it.
pub struct Compete {
    /// `None` if no folder above has one.
    pub config: Option<PathBuf>,
    /// By the path of each one's source.
    pub tasks: BTreeMap<PathBuf, Task>,
    root: PathBuf,
    parsed: OnceLock<Result<Manifest, Diagnostic>>,
}

pub struct Task {
    /// That of its binary.
    pub name: String,
    pub alias: String,
    pub url: Option<String>,
}

impl Compete {
    /// `None` for a package that is not cargo-compete's.
    pub fn of(manifest: &Manifest) -> Option<Self> {
        if manifest.values_below(TABLE).is_empty() {
            return None;
        }
        let root = manifest.folder();
        let named = manifest.text_at(&format!("{TABLE}.config"));
        let named = named.and_then(|path| files::real(&root.join(path)).ok());
        let nearest = || root.ancestors().map(|above| above.join(CONFIG)).find(|it| it.is_file());
        let mut tasks = BTreeMap::new();
        for kind in ["bin", "example"] {
            for task in tasks_of(manifest, kind) {
                tasks.insert(source_of(manifest, kind, &task.name), task);
            }
        }
        Some(Compete {
            config: named.or_else(nearest),
            tasks,
            root: root.into(),
            parsed: OnceLock::new(),
        })
    }

    /// The first of these keys that `compete.toml` has.
    pub fn setting(&self, keys: &[&str]) -> Result<Option<String>, Diagnostic> {
        let Some(path) = &self.config else { return Ok(None) };
        let config =
            self.parsed.get_or_init(|| Manifest::read(path)).as_ref().map_err(Clone::clone)?;
        Ok(keys.iter().find_map(|key| config.text_at(key)).map(String::from))
    }

    /// Where the YAML of a solution's cases is, or would be.
    pub fn suite_of(&self, source: &Path, workspace: &Path) -> Result<Option<PathBuf>, Diagnostic> {
        let Some(task) = self.tasks.get(source) else { return Ok(None) };
        let template = self.setting(&["test-suite"])?.unwrap_or(USUAL_SUITE.into());
        let config = self.config.clone().unwrap_or(self.root.join(CONFIG));
        let path = self.render(&template, task).map_err(|cause| {
            format!("{}: `test-suite` cannot be followed: {cause}", files::shown(&config))
        })?;
        // cargo-compete's `test` starts from the workspace's root, but its `new` from its own file.
        let [tested, written] = [workspace.into(), config.with_file_name("")]
            .map(|folder: PathBuf| folder.join(&path).components().collect::<PathBuf>());
        Ok(Some(if !tested.exists() && written.exists() { written } else { tested }))
    }

    /// As much of Liquid as such a path takes: variables, and filters of letter case.
    fn render(&self, template: &str, task: &Task) -> Result<String, String> {
        if template.contains("{%") {
            return Err("it has a `{% tag %}`, and only `{{ variables }}` are known".into());
        }
        let mut pieces = template.split("{{");
        let mut path = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (expression, rest) = piece.split_once("}}").ok_or("a `{{` is never closed")?;
            let mut words = expression.split('|').map(str::trim);
            let mut value = match words.next().unwrap_or_default() {
                "manifest_dir" => self.root.display().to_string(),
                "bin_name" => task.name.clone(),
                "bin_alias" | "problem" => task.alias.clone(),
                "contest" => self.contest_of(task),
                other => return Err(format!("the variable `{other}` is unknown")),
            };
            for filter in words {
                value = match filter {
                    "kebabcase" => kebab_case(&value),
                    "downcase" => value.to_lowercase(),
                    "upcase" => value.to_uppercase(),
                    other => return Err(format!("the filter `{other}` is unknown")),
                };
            }
            path += &(value + rest);
        }
        Ok(path)
    }

    /// As the problem's address has it, or else as its folder is called.
    fn contest_of(&self, task: &Task) -> String {
        let mut parts = task.url.as_deref().unwrap_or_default().split('/');
        parts.find(|part| matches!(*part, "contests" | "contest" | "gym"));
        parts.next().map_or(files::name_of(&self.root).into(), String::from)
    }
}

/// An entry's key is the binary's name, or the alias, or both.
fn tasks_of(manifest: &Manifest, kind: &str) -> Vec<Task> {
    let mut tasks = BTreeMap::new();
    for (path, value) in manifest.values_below(&format!("{TABLE}.{kind}")) {
        let (Some((key, field)), Some(text)) = (path.split_once('.'), value.text()) else {
            continue;
        };
        let unstated = Task { name: key.into(), alias: key.into(), url: None };
        let task = tasks.entry(key.to_owned()).or_insert(unstated);
        match field {
            "name" => task.name = text.into(),
            "alias" => task.alias = text.into(),
            "problem" | "problem.url" => task.url = Some(text.trim().into()),
            _ => {}
        }
    }
    tasks.into_values().collect()
}

/// The path that a target's entry gives, or else the one at which cargo finds it.
fn source_of(manifest: &Manifest, kind: &str, name: &str) -> PathBuf {
    let root = manifest.folder();
    let mut entries = manifest.sections.iter().filter(|section| section.name == kind);
    let entry = entries.find(|section| section.text("name") == Some(name));
    if let Some(path) = entry.and_then(|section| section.text("path")) {
        return root.join(path).components().collect();
    }
    let folder = if kind == "bin" { root.join("src").join("bin") } else { root.join("examples") };
    let mut places = vec![folder.join(format!("{name}.rs")), folder.join(name).join("main.rs")];
    if manifest.text_at("package.name") == Some(name) {
        places.push(root.join("src").join("main.rs"));
    }
    places.iter().find(|path| path.is_file()).unwrap_or(&places[0]).clone()
}

fn kebab_case(text: &str) -> String {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}
