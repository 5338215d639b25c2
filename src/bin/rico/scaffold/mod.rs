//! Starting problems, cases and crates. Nothing of the user's is ever overwritten.

pub mod cases;
pub mod paste;
pub mod starter;
pub mod targets;

use crate::base::{files, text::is_invisible, Error};
use crate::problem::{pages, support_names, Located};
use std::path::PathBuf;
use targets::Target;

/// What is known of a problem before it has a file.
#[derive(Default)]
pub struct Details {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
    pub is_interactive: bool,
    /// With a generator and a reference to fill in.
    pub has_stress: bool,
}

/// Names that cargo, rustc or Windows keep for themselves, and the tool's own.
const RESERVED: &str = "build deps examples incremental rico support crate self super std core \
    alloc test con prn aux nul";

/// Refuses a name that could not be a binary's, or a file's on every system.
pub fn check_id(id: &str) -> Result<(), Error> {
    let fault = if !id.starts_with(char::is_alphabetic)
        || !id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
        || id.chars().any(is_invisible)
    {
        "it must start with a letter, and have only letters, digits, `_` and `-`"
    } else if id.len() > 100 {
        "it is over 100 bytes long"
    } else if RESERVED.split(' ').any(|name| name.eq_ignore_ascii_case(id)) {
        "that name is reserved"
    } else {
        return Ok(());
    };
    Err(Error::Usage(format!("`{id:.100}` cannot be a problem's id: {fault}")))
}

/// Makes whatever the problem still lacks, and returns the files that are new.
pub fn create(located: &Located, details: &Details) -> Result<Vec<PathBuf>, Error> {
    let (package, id) = (&located.package, &located.id);
    check_id(id)?;
    if id.replace('-', "_") == package.krate.library_name {
        return Err(Error::Usage(format!(
            "`{id}` cannot be a problem's id: it is the library's name"
        )));
    }
    let mut wanted = vec![(
        Target::solution(id),
        with_header(&header(id, details), &starter::template(package, "solution")?),
    )];
    for (name, role) in support_names(id).iter().filter(|_| details.has_stress) {
        wanted.push((Target::support(name), starter::template(package, role)?));
    }
    let mut manifest = targets::Editor::open(package)?;
    wanted.iter().try_for_each(|(target, _)| manifest.list(target))?;
    let mut created = Vec::new();
    for (target, text) in &wanted {
        let path = package.root.join(&target.path);
        created.extend(files::create(&path, text)?.then_some(path));
    }
    // Last, since cargo refuses a manifest that lists a missing file.
    manifest.save()?;
    for folder in [package.inputs(id), package.expected(id)] {
        std::fs::create_dir_all(&folder).map_err(files::cannot("make", &folder))?;
    }
    Ok(created)
}

fn header(id: &str, details: &Details) -> String {
    // A title stays one line of prose, and so starts no list or code block.
    let title = details.title.as_deref().map(one_line).unwrap_or_default();
    let title = Some(title.trim_start_matches(['-', '*', '+', '`', '~', '>', ' ']))
        .filter(|title| !title.is_empty());
    let url = details
        .url
        .clone()
        .or_else(|| pages::url_of(id))
        .map(|url| one_line(&url).replace(' ', "%20"))
        .filter(|url| url.contains('.'));
    let mut lines = vec![title.unwrap_or(id).to_owned(), String::new()];
    lines.extend(url.map(|url| format!("- url: {url}")));
    lines.push(format!("- time: {} s", details.time_ms.unwrap_or(2000) as f64 / 1000.0));
    lines.push(format!("- memory: {} MB", details.memory_mb.unwrap_or(256)));
    lines.extend(
        support_names(id)
            .iter()
            .filter(|_| details.has_stress)
            .map(|(name, role)| format!("- {role}: {name}")),
    );
    if details.is_interactive {
        lines.extend(
            [
                "- compare: none",
                "",
                "Interactive: play it with `rico run`, or name an `interactor:` in the list above.",
            ]
            .map(String::from),
        );
    }
    lines.iter().map(|line| format!("//! {line}").trim_end().to_owned() + "\n").collect()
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
