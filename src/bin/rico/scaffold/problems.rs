//! Starting a problem: its solution with a header, its folders and its entry in Cargo.toml.

use super::starter::{self, Template};
use super::targets::{Editor, Target};
use crate::base::{files, text::is_invisible, Error};
use crate::problem::{Header, Located, NamedFiles, Role};
use crate::testset::TestSet;
use std::path::PathBuf;

/// What is known of a problem before it has a file.
#[derive(Clone, Default)]
pub struct Details {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
    pub is_interactive: bool,
    pub files: NamedFiles,
    /// With a generator and a reference to fill in.
    pub has_stress: bool,
}

impl Details {
    pub fn learn_from(&mut self, data: &TestSet) {
        self.title = data.title.clone();
        self.url = self.url.take().or(data.url.clone());
        self.time_ms = data.terms.time.map(|time| time.as_millis() as u64);
        self.memory_mb = data.terms.memory_kb.map(|kb| (kb >> 10).max(1));
        self.files = data.terms.files.clone();
    }
}

/// Names that cargo, rustc or Windows keep for themselves, and the tool's own.
const RESERVED: &str = "build deps examples incremental rico support crate self super std core \
    alloc test con prn aux nul";

/// Refuses a name that is not fit for a new problem.
pub fn check_id(id: &str) -> Result<(), Error> {
    if !id.starts_with(char::is_alphabetic) || !is_plain(id) {
        return Err(bad_id(
            id,
            "it must start with a letter, and have only letters, digits, `_` and `-`",
        ));
    }
    if id.len() > 100 {
        return Err(bad_id(id, "it is over 100 bytes long"));
    }
    if RESERVED.split(' ').any(|name| name.eq_ignore_ascii_case(id)) {
        return Err(bad_id(id, "that name is reserved"));
    }
    Ok(())
}

/// Refuses a solution that cargo could not have as a binary. One named by its path may start with a digit.
pub fn check_target_name(Located { package, id, .. }: &Located) -> Result<(), Error> {
    if id.replace('-', "_") == package.krate.library_name {
        return Err(bad_id(id, "it is the library's name"));
    }
    if id.starts_with(|first: char| first.is_ascii_digit() || first == '_') && is_plain(id) {
        return Ok(());
    }
    check_id(id)
}

fn is_plain(id: &str) -> bool {
    id.chars()
        .all(|letter| (letter.is_alphanumeric() || "_-".contains(letter)) && !is_invisible(letter))
}

fn bad_id(id: &str, fault: &str) -> Error {
    Error::Usage(format!("`{id:.100}` cannot be a problem's id: {fault}"))
}

/// Makes whatever the problem still lacks, and returns the files that are new.
pub fn create(located: &Located, details: &Details) -> Result<Vec<PathBuf>, Error> {
    let Located { package, id, path } = located;
    let is_new = !files::exists(path);
    let mut wanted = Vec::new();
    if let Some(target) = Target::of(located).filter(|target| is_new || target.is_in_bins()) {
        check_target_name(located)?;
        let site =
            located.with(Header { url: details.url.clone(), ..Header::default() }, None).site;
        let template = starter::solution_template(package, site)?;
        wanted.push((target, with_header(&header(&located.id, details), &template)));
    }
    if details.has_stress {
        for ((_, name), template) in
            Role::defaults(id).iter().zip([Template::Generator, Template::Reference])
        {
            // One in a family's folder would be hidden by a new one.
            if package.support(name).is_err() {
                wanted.push((Target::support(name), starter::template(package, template)?));
            }
        }
    }
    let mut manifest = if package.is_loose { None } else { Some(Editor::open(package)?) };
    if let Some(manifest) = &mut manifest {
        for (target, _) in &wanted {
            if !manifest.needs_no_entry(&package.root.join(&target.path)) {
                manifest.list(target)?;
            }
        }
    }
    let mut created = Vec::new();
    for (target, text) in &wanted {
        let path = package.root.join(&target.path);
        if files::create(&path, text)? {
            created.push(path);
        }
    }
    // Last, since cargo refuses a manifest that lists a missing file.
    if let Some(manifest) = manifest {
        manifest.save()?;
    }
    if is_new {
        for folder in [package.inputs(id), package.expected(id)] {
            std::fs::create_dir_all(&folder).map_err(files::cannot("make", &folder))?;
        }
    }
    if !created.is_empty() {
        located.claim_cases()?;
    }
    Ok(created)
}

/// It states only what is known, since a header overrules the limits of any test data.
fn header(id: &str, details: &Details) -> String {
    // A title stays one line of prose, and so starts no list or code block.
    let title = one_line(details.title.as_deref().unwrap_or_default());
    let first_word = title.split(' ').next().unwrap_or_default();
    let is_markup = ["-", "*", "+"].contains(&first_word)
        || title.starts_with(['`', '~', '>'])
        || (title.starts_with(['-', '*']) && title.contains(':'));
    let title = &format!("{}{title}", if is_markup { "\\" } else { "" });
    let mut text = format!("{}\n\n", if title.is_empty() { id } else { title });
    let url = details.url.clone().unwrap_or_default();
    if url.contains('.') {
        text += &format!("- url: {}\n", one_line(&url).replace(' ', "%20"));
    }
    if let Some(ms) = details.time_ms {
        text += &format!("- time: {} s\n", ms as f64 / 1000.0);
    }
    if let Some(mb) = details.memory_mb {
        text += &format!("- memory: {mb} MB\n");
    }
    for (key, name) in
        [("input-file", &details.files.input), ("output-file", &details.files.output)]
    {
        if let Some(name) = name {
            text += &format!("- {key}: {name}\n");
        }
    }
    if details.has_stress {
        for (role, name) in Role::defaults(id) {
            text += &format!("- {role}: {name}\n");
        }
    }
    if details.is_interactive {
        text += "- compare: none\n\n";
        text +=
            "Interactive: play it with `rico run`, or name an `interactor:` in the list above.\n";
    }
    text.trim_end().lines().map(|line| format!("//! {line}").trim_end().to_owned() + "\n").collect()
}

fn one_line(text: &str) -> String {
    text.split(|letter| is_invisible(letter) || letter == ' ')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(500)
        .collect()
}

/// A template's own `//!` lines go on as the header's prose.
fn with_header(header: &str, template: &str) -> String {
    format!("{header}{}\n{template}", if template.starts_with("//!") { "//!" } else { "" })
}
