//! What a Cargo.toml says.

use super::toml::{self, Section, Value};
use crate::base::files::{cannot, shown};
use std::path::Path;

pub struct Manifest {
    pub text: String,
    pub sections: Vec<Section>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self, String> {
        let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
        let sections = toml::parse(&text)
            .map_err(|(line, cause)| format!("{}:{line}: {cause}", shown(path)))?;
        Ok(Manifest { text, sections })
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
            entries.iter().find_map(|(key, value)| match value {
                _ if key == path => Some(value),
                Value::Table(inner) => find(inner, below(path, key)?),
                _ => None,
            })
        }
        self.sections.iter().find_map(|section| find(&section.entries, below(path, &section.name)?))
    }

    pub fn text_at(&self, path: &str) -> Option<&str> {
        self.get(path)?.text()
    }

    /// `default`, and every feature that it turns on.
    pub fn default_features(&self) -> Vec<String> {
        let (mut features, mut pending) = (Vec::new(), vec!["default"]);
        while let Some(feature) = pending.pop() {
            if let Some(Value::List(others)) =
                self.get(&format!("features.{feature}")).filter(|_| !features.contains(&feature))
            {
                features.push(feature);
                pending.extend(others.iter().filter_map(Value::text));
            }
        }
        features.into_iter().map(String::from).collect()
    }
}
