//! The `[[bin]]` and `[[example]]` entries of Cargo.toml, edited as text so that all else stays.

use crate::base::{files, json, scratch::Lock, Error};
use crate::package::{Manifest, Package, Section, Value};
use crate::problem::Located;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Bin,
    Example,
}

impl Kind {
    const ALL: [Kind; 2] = [Kind::Bin, Kind::Example];

    /// The name of its tables.
    fn table(self) -> &'static str {
        match self {
            Kind::Bin => "bin",
            Kind::Example => "example",
        }
    }

    /// Where cargo finds such targets by itself.
    fn folder(self) -> &'static str {
        match self {
            Kind::Bin => "src/bin",
            Kind::Example => "examples",
        }
    }
}

pub struct Target {
    kind: Kind,
    name: String,
    /// From the package's root.
    pub path: String,
}

impl Target {
    pub fn solution(id: &str) -> Self {
        Target { kind: Kind::Bin, name: id.into(), path: format!("bins/{id}.rs") }
    }

    /// `None` outside the package.
    pub fn of(located: &Located) -> Option<Self> {
        let below = located.path.strip_prefix(&located.package.root).ok()?;
        let parts: Vec<_> = below.iter().map(|part| part.to_string_lossy()).collect();
        Some(Target { kind: Kind::Bin, name: located.id.clone(), path: parts.join("/") })
    }

    /// Outside `bins/`, cargo finds a solution by itself, or by the user's own entry.
    pub fn is_in_bins(&self) -> bool {
        self.path.starts_with("bins/")
    }

    pub fn support(name: &str) -> Self {
        Target { kind: Kind::Example, name: name.into(), path: format!("bins/support/{name}.rs") }
    }

    /// Without `test = false`, `cargo test` would build every solution twice.
    pub fn entry(&self) -> String {
        let rest = if self.kind == Kind::Bin { "\ntest = false\ndoc = false" } else { "" };
        format!(
            "[[{}]]\nname = \"{}\"\npath = {}{rest}",
            self.kind.table(),
            self.name,
            json::string(&self.path)
        )
    }
}

/// Holds a lock, so that two commands at once lose neither's entry.
pub struct Editor<'p> {
    package: &'p Package,
    manifest: Manifest,
    /// The section of each target, by its [`key`].
    by_name: HashMap<(Kind, String), usize>,
    listed_files: HashSet<PathBuf>,
    added: Vec<(Kind, String)>,
    removed: Vec<Range<usize>>,
    _lock: Lock,
}

/// Names that differ only in case clash on some systems.
fn key(kind: Kind, name: &str) -> (Kind, String) {
    (kind, name.to_lowercase().replace('-', "_"))
}

fn kind_of(section: &Section) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.table() == section.name)
}

impl<'p> Editor<'p> {
    pub fn open(package: &'p Package) -> Result<Self, Error> {
        let lock = Lock::acquire(package.work("manifest.lock"))?;
        let manifest = Manifest::read(&package.root.join("Cargo.toml"))?;
        let mut by_name = HashMap::new();
        let mut listed_files = HashSet::new();
        for (at, section) in manifest.sections.iter().enumerate() {
            if let (Some(kind), Some(name)) = (kind_of(section), section.text("name")) {
                by_name.insert(key(kind, name), at);
            }
            if let Some(path) = section.text("path") {
                listed_files.insert(Path::new(".").join(path));
            }
        }
        Ok(Editor {
            package,
            manifest,
            by_name,
            listed_files,
            added: Vec::new(),
            removed: Vec::new(),
            _lock: lock,
        })
    }

    pub fn solution_count(&self) -> usize {
        self.by_name.keys().filter(|(kind, _)| *kind == Kind::Bin).count()
    }

    /// Whether cargo will still check a solution, once the changes so far are saved.
    pub fn is_seen_by_cargo(&self, path: &Path) -> bool {
        let root = &self.package.root;
        let lists_it =
            |section: &&Section| section.text("path").is_some_and(|own| root.join(own) == path);
        let is_removed =
            |section: &Section| self.removed.iter().any(|span| span.end == section.span.end);
        let is_found = !matches!(self.manifest.get("package.autobins"), Some(Value::Other(word)) if word == "false");
        match self.manifest.sections.iter().find(lists_it) {
            Some(section) => !is_removed(section),
            None => is_found && path.starts_with(root.join(Kind::Bin.folder())),
        }
    }

    /// Whether cargo finds a solution with no entry.
    pub fn needs_no_entry(&self, path: &Path) -> bool {
        let has_entries = self.manifest.sections.iter().any(|section| section.name == "bin");
        let is_looking = match self.manifest.get("package.autobins") {
            Some(setting) => *setting == Value::Other("true".into()),
            None => self.package.edition != "2015" || !has_entries,
        };
        let is_in_folder = path.starts_with(self.package.root.join(Kind::Bin.folder()));
        let is_example = path.parent() == Some(&self.package.root.join(Kind::Example.folder()));
        is_example || (is_looking && is_in_folder && self.package.binary_name(path).is_some())
    }

    /// The entries whose file is gone.
    pub fn dangling(&self) -> Vec<Target> {
        let target = |section: &Section| {
            Some(Target {
                kind: kind_of(section)?,
                name: section.text("name")?.into(),
                path: section.text("path")?.into(),
            })
        };
        let targets = self.manifest.sections.iter().filter_map(target);
        targets.filter(|target| !self.package.root.join(&target.path).exists()).collect()
    }

    /// Adds the entry, unless the file has one. A name that another file has is refused.
    pub fn list(&mut self, target: &Target) -> Result<(), Error> {
        if self.listed_files.contains(&Path::new(".").join(&target.path)) {
            return Ok(());
        }
        if self.is_name_taken(target) {
            return Err(Error::Usage(format!(
                "`{}` would break Cargo.toml: another target has that name, or one much like it",
                target.name
            )));
        }
        let table = target.kind.table();
        if let Some(Value::List(_)) = self.manifest.get(table) {
            return Err(Error::Usage(format!(
                "Cargo.toml has an inline `{table} = [...]`, which cannot be added to; \
                 write it as `[[{table}]]` tables"
            )));
        }
        self.by_name.insert(key(target.kind, &target.name), usize::MAX);
        self.added.push((target.kind, target.entry()));
        Ok(())
    }

    fn is_name_taken(&self, Target { kind, name, .. }: &Target) -> bool {
        let root = &self.package.root;
        let is_main = self.manifest.text_at("package.name") == Some(name)
            && root.join("src/main.rs").exists();
        let folder = root.join(kind.folder());
        self.by_name.contains_key(&key(*kind, name))
            || is_main
            || folder.join(format!("{name}.rs")).exists()
            || folder.join(name).join("main.rs").exists()
    }

    /// Removes the entry, if it is just as `list` would write it, with no comment on or above it,
    /// and is not what `default-run` names. Returns whether it went.
    pub fn unlist(&mut self, target: &Target) -> bool {
        let at = self.by_name.get(&key(target.kind, &target.name));
        let Some(section) = at.and_then(|&at| self.manifest.sections.get(at)) else { return false };
        let span = section.span.clone();
        let text = &self.manifest.text;
        let before = text[..span.start].trim_end();
        let after = text[span.end..].lines().next().unwrap_or_default();
        let is_commented = before.lines().last().is_some_and(|line| line.contains('#'))
            || !after.trim().is_empty();
        let is_default = self.manifest.text_at("package.default-run") == Some(&target.name);
        if is_commented || is_default || text[span.clone()].replace('\r', "") != target.entry() {
            return false;
        }
        self.removed.push(before.len()..span.end);
        true
    }

    pub fn save(self) -> Result<(), String> {
        let old = &self.manifest.text;
        let mut appended = String::new();
        for (_, entry) in &self.added {
            appended += &format!("\n{entry}\n");
        }
        if !appended.is_empty() && !old.ends_with('\n') {
            appended.insert(0, '\n');
        }
        let mut edits = vec![(old.len()..old.len(), appended)];
        edits.extend(self.removed.iter().map(|span| (span.clone(), String::new())));
        edits.extend(self.keep_discovery());
        edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let newline = if old.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = old.clone();
        for (span, replacement) in edits {
            text.replace_range(span, &replacement.replace('\n', newline));
        }
        if text == *old {
            return Ok(());
        }
        files::replace(&self.package.root.join("Cargo.toml"), text)
    }

    /// In edition 2015, the first entry of a kind stops cargo from finding the others by itself.
    /// This is the edit that keeps it looking.
    fn keep_discovery(&self) -> Option<(Range<usize>, String)> {
        if self.package.edition != "2015" {
            return None;
        }
        let sections = &self.manifest.sections;
        let mut lines = String::new();
        for kind in Kind::ALL {
            let setting = format!("auto{}s", kind.table());
            let is_first = self.added.iter().any(|(added, _)| *added == kind)
                && sections.iter().all(|section| section.name != kind.table());
            if is_first && self.manifest.get(&format!("package.{setting}")).is_none() {
                lines += &format!("\n{setting} = true");
            }
        }
        let end = sections.iter().find(|section| section.name == "package")?.span.end;
        let line_end = end + self.manifest.text[end..].lines().next().map_or(0, str::len);
        Some((line_end..line_end, lines))
    }
}
