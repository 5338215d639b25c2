//! What `[package.metadata.rico]` and `[workspace.metadata.rico]` say.

use super::{manifest::Manifest, toml::Value};
use crate::base::{files, text::suggestion, Diagnostic};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const KEYS: [&str; 7] =
    ["judge", "edition", "features", "paste-indent", "provided", "inline", "collections"];

/// Judges are named by their keys, in lower case.
#[derive(Debug, Default)]
pub struct Settings {
    /// The judge of a solution whose header, address and id name none.
    pub judge: Option<String>,
    /// The features that a paste is built with, if they are not just the default ones.
    pub features: Option<Vec<String>>,
    pub pastes_tabs: bool,
    /// Whether solutions are meant for whichever edition their judge has.
    pub takes_any_edition: bool,
    /// Crates that are pasted, though a judge has one of the name.
    pub inlined: Vec<String>,
    /// For a judge, the crates that it has.
    pub provided: BTreeMap<String, Vec<String>>,
    /// For a judge, the folder that has a folder for each of its problems.
    pub collections: BTreeMap<String, PathBuf>,
    /// Each judge that is named above, and where, for those who know the judges to check.
    pub judges_named: Vec<(String, String)>,
    /// One for each unknown key.
    pub warnings: Vec<String>,
}

impl Settings {
    /// Lays the settings of a manifest's `package` or `workspace` over those read so far.
    pub fn read(&mut self, manifest: &Manifest, owner: &str) -> Result<(), Diagnostic> {
        let table = format!("{owner}.metadata.rico");
        let file = files::shown(&manifest.path);
        if manifest.get(&table).is_some_and(|value| !matches!(value, Value::Table(_))) {
            return Err(format!("{file}: expected [{table}] to be a table").into());
        }
        for (path, value) in manifest.values_below(&table) {
            let (key, judge) = match path.split_once('.') {
                Some((key, judge)) => (key, Some(judge.to_lowercase())),
                None => (&*path, None),
            };
            if !KEYS.contains(&key) {
                self.warnings.push(format!(
                    "{file}: unknown key `{key}` under [{table}] is ignored (known: {}){}",
                    KEYS.join(", "),
                    suggestion(key, KEYS)
                ));
                continue;
            }
            if self.set(key, judge.clone(), value, manifest.folder()).is_none() {
                return Err(format!("{file}: expected {}", expectation(&table, key)).into());
            }
            let place = |table: &str| format!("{file}, under [{table}]");
            if let Some(judge) = judge {
                self.judges_named.push((judge, place(&format!("{table}.{key}"))));
            } else if key == "judge" {
                self.judges_named.extend(self.judge.clone().map(|judge| (judge, place(&table))));
            }
        }
        // The table's own name is as easily mistaken as a key.
        for stray in [&format!("{owner}.metadata.ricochet"), &format!("{owner}.rico")] {
            if !manifest.values_below(stray).is_empty() {
                self.warnings.push(format!("{file}: [{stray}] is ignored; write [{table}]"));
            }
        }
        self.warnings.dedup();
        Ok(())
    }

    /// `None` if the value does not suit the key.
    fn set(
        &mut self,
        key: &str,
        judge: Option<String>,
        value: &Value,
        folder: &Path,
    ) -> Option<()> {
        match (key, judge) {
            ("judge", None) => self.judge = Some(value.text()?.trim().to_lowercase()),
            ("features", None) => self.features = Some(value.texts()?),
            ("inline", None) => self.inlined = value.texts()?,
            ("edition", None) => {
                self.takes_any_edition = match &*value.text()?.trim().to_lowercase() {
                    "judge" => true,
                    "package" => false,
                    _ => return None,
                }
            }
            ("paste-indent", None) => self.set_indent(value),
            ("provided", Some(judge)) => {
                self.provided.insert(judge, value.texts()?);
            }
            ("collections", Some(judge)) => {
                self.collections.insert(judge, folder.join(value.text()?));
            }
            _ => return None,
        }
        Some(())
    }

    fn set_indent(&mut self, value: &Value) {
        self.pastes_tabs = value.text() == Some("tab");
        if !self.pastes_tabs && !matches!(value.text(), Some("space" | "spaces")) {
            self.warnings.push(
                "Cargo.toml: `paste-indent` is neither \"tab\" nor \"spaces\", so spaces are kept"
                    .into(),
            );
        }
    }
}

fn expectation(table: &str, key: &str) -> String {
    match key {
        "provided" => {
            format!("[{table}.{key}] with a list for each judge, as in `atcoder = [\"proconio\"]`")
        }
        "collections" => {
            format!("[{table}.{key}] with a folder for each judge, as in `boj = \"../tests/boj\"`")
        }
        "features" | "inline" => {
            format!("a list of names under [{table}], as in `{key} = [\"fast\"]`")
        }
        "edition" => format!("\"judge\" or \"package\" for `edition` under [{table}]"),
        _ => format!("a string for `{key}` under [{table}]"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(workspace: &str, package: &str) -> Result<Settings, Diagnostic> {
        let mut settings = Settings::default();
        settings.read(&Manifest::parse("w/Cargo.toml".as_ref(), workspace.into())?, "workspace")?;
        settings.read(&Manifest::parse("w/p/Cargo.toml".as_ref(), package.into())?, "package")?;
        Ok(settings)
    }

    #[test]
    fn a_package_overrides_its_workspace_key_by_key() {
        let settings = read(
            "[workspace.metadata.rico]\njudge = 'boj'\nfeatures = ['a']\n\
             collections = { boj = 'one', kattis = 'two' }",
            "[package]\nmetadata.rico.judge = 'AtCoder'\n\
             [package.metadata.rico.collections]\nBOJ = 'three'",
        )
        .unwrap();
        assert_eq!(settings.judge.as_deref(), Some("atcoder"));
        assert_eq!(settings.features, Some(vec!["a".into()]));
        assert_eq!(settings.collections["boj"], Path::new("w/p/three"));
        assert_eq!(settings.collections["kattis"], Path::new("w/two"));
        assert!(settings.warnings.is_empty());
    }

    #[test]
    fn an_unknown_key_and_a_wrong_value_are_named() {
        let settings = read("[workspace.metadata.rico.colections]\na = 'x'\nb = 'y'", "").unwrap();
        assert_eq!(settings.warnings.len(), 1);
        assert!(settings.warnings[0].contains("`colections`"));
        for wrong in ["judge = 1", "features = 'a'", "features = [1]", "collections = 'x'"] {
            let error = read("", &format!("[package.metadata.rico]\n{wrong}")).unwrap_err();
            assert!(error.cause.contains(wrong.split(' ').next().unwrap()), "{error}");
        }
    }
}
