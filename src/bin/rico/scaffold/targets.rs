//! The `[[bin]]` and `[[example]]` entries of Cargo.toml, edited as text so that all else stays.

use crate::base::files::{self, TempFolder};
use crate::base::Error;
use crate::package::{Manifest, Package, Section, Value};
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Target {
    kind: &'static str,
    name: String,
    /// From the package's root.
    pub path: String,
}

impl Target {
    pub fn solution(id: &str) -> Self {
        Target { kind: "bin", name: id.into(), path: format!("bins/{id}.rs") }
    }

    pub fn support(name: &str) -> Self {
        Target { kind: "example", name: name.into(), path: format!("bins/support/{name}.rs") }
    }

    /// Without `test = false`, `cargo test` would build every solution twice.
    pub fn entry(&self) -> String {
        let rest = if self.kind == "bin" { "\ntest = false\ndoc = false" } else { "" };
        format!("[[{}]]\nname = \"{}\"\npath = \"{}\"{rest}", self.kind, self.name, self.path)
    }
}

/// Holds a lock, so that two commands at once lose neither's entry.
pub struct Editor {
    root: PathBuf,
    manifest: Manifest,
    /// The sections of each kind and name. Names that differ only in case clash on some systems.
    by_name: HashMap<(String, String), usize>,
    added: String,
    removed: Vec<Range<usize>>,
    _lock: TempFolder,
}

fn key(kind: &str, name: &str) -> (String, String) {
    (kind.into(), name.to_lowercase().replace('-', "_"))
}

impl Editor {
    pub fn open(package: &Package) -> Result<Self, String> {
        let _lock = TempFolder::lock(package.work("manifest.lock"))?;
        let manifest = Manifest::read(&package.root.join("Cargo.toml"))?;
        let named = |(at, section): (usize, &Section)| {
            Some((key(&section.name, section.text("name")?), at))
        };
        let by_name = manifest.sections.iter().enumerate().filter_map(named).collect();
        Ok(Editor {
            root: package.root.clone(),
            manifest,
            by_name,
            added: String::new(),
            removed: Vec::new(),
            _lock,
        })
    }

    pub fn solution_count(&self) -> usize {
        self.by_name.keys().filter(|(kind, _)| kind == "bin").count()
    }

    fn section(&self, target: &Target) -> Option<&Section> {
        self.by_name.get(&key(target.kind, &target.name)).map(|&at| &self.manifest.sections[at])
    }

    /// Adds the entry, unless the file has one. A name that another file has is refused.
    pub fn list(&mut self, target: &Target) -> Result<(), Error> {
        let is_its_file = |section: &Section| {
            section
                .text("path")
                .is_some_and(|path| Path::new(".").join(path) == Path::new(".").join(&target.path))
        };
        let by_itself = if target.kind == "bin" { "src/bin" } else { "examples" };
        let found_by_cargo = [
            format!("{by_itself}/{}.rs", target.name),
            format!("{by_itself}/{}/main.rs", target.name),
        ];
        let is_main = self.manifest.text_at("package.name") == Some(&target.name)
            && self.root.join("src/main.rs").exists();
        if self.manifest.sections.iter().any(is_its_file) {
            Ok(())
        } else if self.section(target).is_some()
            || is_main
            || found_by_cargo.iter().any(|path| self.root.join(path).exists())
        {
            Err(Error::Usage(format!(
                "`{}` would break Cargo.toml: another target has that name, or one much like it",
                target.name
            )))
        } else if matches!(self.manifest.get(target.kind), Some(Value::List(_))) {
            Err(Error::Usage(format!(
                "Cargo.toml has an inline `{0} = [...]`, which cannot be \
                 added to; write it as `[[{0}]]` tables",
                target.kind
            )))
        } else {
            self.added += &format!("\n{}\n", target.entry());
            Ok(())
        }
    }

    /// Removes the entry, if it is just as `list` would write it, with no comment on or above it.
    pub fn unlist(&mut self, target: &Target) {
        let Some(span) = self.section(target).map(|section| section.span.clone()) else { return };
        let text = &self.manifest.text;
        let (before, after) =
            (text[..span.start].trim_end(), text[span.end..].lines().next().unwrap_or_default());
        let is_commented = before.lines().last().is_some_and(|line| line.contains('#'))
            || !after.trim().is_empty();
        if text[span.clone()].replace('\r', "") == target.entry() && !is_commented {
            self.removed.push(before.len()..span.end);
        }
    }

    pub fn save(mut self) -> Result<(), String> {
        let mut text = self.manifest.text.clone();
        self.removed.sort_by_key(|span| std::cmp::Reverse(span.start));
        self.removed.iter().for_each(|span| text.replace_range(span.clone(), ""));
        if !self.added.is_empty() {
            let added = format!("{}{}", if text.ends_with('\n') { "" } else { "\n" }, self.added);
            text += &if text.contains("\r\n") { added.replace('\n', "\r\n") } else { added };
        }
        if text == self.manifest.text {
            Ok(())
        } else {
            files::replace(&self.root.join("Cargo.toml"), text)
        }
    }
}
