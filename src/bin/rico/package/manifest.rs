//! What a Cargo.toml says.

use super::toml::{self, Section, Value};
use crate::base::files::{cannot, shown};
use crate::base::Diagnostic;
use std::path::{Path, PathBuf};

pub struct Manifest {
    pub path: PathBuf,
    pub text: String,
    pub sections: Vec<Section>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
        Manifest::parse(path, text)
    }

    pub fn parse(path: &Path, text: String) -> Result<Self, Diagnostic> {
        Ok(Manifest { path: path.into(), sections: toml::parse(&shown(path), &text)?, text })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The value at a dotted path, however it is split among headers, keys and inline tables.
    pub fn get(&self, path: &str) -> Option<&Value> {
        fn below<'p>(path: &'p str, name: &str) -> Option<&'p str> {
            if name.is_empty() {
                Some(path)
            } else {
                path.strip_prefix(name)?.strip_prefix('.')
            }
        }
        fn find<'v>(entries: &'v [(String, Value)], path: &str) -> Option<&'v Value> {
            entries.iter().find_map(|(key, value)| {
                if key == path {
                    return Some(value);
                }
                let Value::Table(inner) = value else { return None };
                find(inner, below(path, key)?)
            })
        }
        self.sections.iter().find_map(|section| find(&section.entries, below(path, &section.name)?))
    }

    pub fn text_at(&self, path: &str) -> Option<&str> {
        self.get(path)?.text()
    }

    /// Every value in the `wanted` sections and its dotted path, with inline tables opened.
    fn values(&self, wanted: impl Fn(&str) -> bool) -> Vec<(String, &Value)> {
        fn list<'v>(
            prefix: &str,
            entries: &'v [(String, Value)],
            values: &mut Vec<(String, &'v Value)>,
        ) {
            for (key, value) in entries {
                let path = if prefix.is_empty() { key.clone() } else { format!("{prefix}.{key}") };
                match value {
                    Value::Table(inner) => list(&path, inner, values),
                    _ => values.push((path, value)),
                }
            }
        }
        let mut values = Vec::new();
        for section in self.sections.iter().filter(|section| wanted(&section.name)) {
            list(&section.name, &section.entries, &mut values);
        }
        values
    }

    fn paths(&self) -> Vec<String> {
        self.values(|name| name != "bin").into_iter().map(|(path, _)| path).collect()
    }

    /// The values in a table and in those below it, each with its path from there.
    pub fn values_below(&self, table: &str) -> Vec<(String, &Value)> {
        let prefix = format!("{table}.");
        let values =
            self.values(|name| table.starts_with(name) || name.starts_with(table)).into_iter();
        values
            .filter_map(|(path, value)| Some((path.strip_prefix(&prefix)?.into(), value)))
            .collect()
    }

    /// The keys of the dependencies that a binary or an example may have, with `_` for `-`.
    pub fn dependency_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for path in self.paths().iter().filter(|path| !path.starts_with("workspace.")) {
            let mut parts = path
                .split('.')
                .skip_while(|part| !matches!(*part, "dependencies" | "dev-dependencies"));
            keys.extend(parts.nth(1).map(|key| key.replace('-', "_")));
        }
        keys.dedup();
        keys
    }

    /// These features, and every one that they turn on.
    pub fn features_from(&self, first: &[String]) -> Vec<String> {
        let mut features = Vec::new();
        let mut pending: Vec<&str> = first.iter().map(String::as_str).collect();
        while let Some(feature) = pending.pop() {
            if features.contains(&feature) {
                continue;
            }
            if let Some(Value::List(others)) = self.get(&format!("features.{feature}")) {
                features.push(feature);
                pending.extend(others.iter().filter_map(Value::text));
            } else if let Some((dependency, _)) = feature.split_once('/') {
                pending.push(dependency);
            } else if self.get(&format!("dependencies.{feature}.optional")).is_some() {
                // An optional dependency is a feature too.
                features.push(feature);
            }
        }
        features.into_iter().map(String::from).collect()
    }
}
