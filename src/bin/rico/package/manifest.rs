//! What a Cargo.toml says.

use super::toml::{self, Section, Value};
use crate::base::files::{cannot, shown};
use crate::base::Diagnostic;
use std::path::Path;

pub struct Manifest {
    pub text: String,
    pub sections: Vec<Section>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
        Ok(Manifest { sections: toml::parse(&shown(path), &text)?, text })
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

    /// Every value's dotted path, with inline tables opened.
    pub fn paths(&self) -> Vec<String> {
        fn list(prefix: &str, entries: &[(String, Value)], paths: &mut Vec<String>) {
            for (key, value) in entries {
                let path = if prefix.is_empty() { key.clone() } else { format!("{prefix}.{key}") };
                match value {
                    Value::Table(inner) => list(&path, inner, paths),
                    _ => paths.push(path),
                }
            }
        }
        let mut paths = Vec::new();
        for section in &self.sections {
            list(&section.name, &section.entries, &mut paths);
        }
        paths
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

    /// `default`, and every feature that it turns on.
    pub fn default_features(&self) -> Vec<String> {
        let mut features = Vec::new();
        let mut pending = vec!["default"];
        while let Some(feature) = pending.pop() {
            if features.contains(&feature) {
                continue;
            }
            if let Some(Value::List(others)) = self.get(&format!("features.{feature}")) {
                features.push(feature);
                pending.extend(others.iter().filter_map(Value::text));
            }
        }
        features.into_iter().map(String::from).collect()
    }
}
