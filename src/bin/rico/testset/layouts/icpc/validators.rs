//! A package's output validators, and the default one.

use crate::base::files;
use crate::problem::{Code, Helper, Language, Likeness, Role, Spacing, Tolerance, ToleranceStyle};
use crate::testset::{listing, Checking};
use std::path::{Path, PathBuf};

/// The package's own, or why one of them cannot be run.
pub fn find(folder: &Path) -> Result<Vec<Helper>, String> {
    let (one, several) = (folder.join("output_validator"), folder.join("output_validators"));
    if one.is_dir() {
        return Ok(vec![in_folder(&one)?]);
    }
    let mut validators = Vec::new();
    if several.is_dir() {
        for entry in listing::entries(&several)? {
            if entry.is_dir() {
                validators.push(in_folder(&entry)?);
            } else if let Some(source) = Helper::at(Role::Checker, &entry) {
                validators.push(source);
            } else if !listing::is_no_case(&entry) {
                return Err(format!("{} is in no language that rico knows", files::shown(&entry)));
            }
        }
    }
    Ok(validators)
}

/// The one program that a folder's files make.
fn in_folder(folder: &Path) -> Result<Helper, String> {
    let shown = files::shown(folder);
    if let Some(script) = ["build", "run"].iter().find(|name| folder.join(name).is_file()) {
        return Err(format!(
            "{shown} has its own `{script}` script, which is not supported; \
             name a `checker:` or an `interactor:` in the header"
        ));
    }
    let entries = listing::entries(folder)?;
    let mut sources: Vec<&PathBuf> =
        entries.iter().filter(|path| Language::of(path).is_some()).collect();
    let is_main =
        |path: &&PathBuf| ["main.py", "__main__.py", "main.rs"].contains(&&*files::name_of(path));
    if let Some(main) = sources.iter().copied().find(is_main) {
        sources = vec![main];
    }
    let scripts: Vec<String> = sources
        .iter()
        .filter(|path| Language::of(path) == Some(Language::Python))
        .flat_map(|script| listing::read_text(script))
        .collect();
    // A module of the validator's own is no second program.
    sources.retain(|path| {
        let module = files::name_of(path).replace(".py", "");
        let imports_it = |line: &str| {
            let words: Vec<_> = line.split_whitespace().collect();
            matches!(words[..], ["import" | "from", name, ..] if name == module)
        };
        !scripts.iter().any(|script| script.lines().any(imports_it))
    });
    let is_compiled =
        |path: &&PathBuf| matches!(Language::of(path), Some(Language::C | Language::Cpp(_)));
    match (&sources[..], &entries[..]) {
        ([first, rest @ ..], _) if rest.is_empty() || sources.iter().all(is_compiled) => {
            let mut validator = Helper::at(Role::Checker, first).expect("it is a source");
            if let Code::Files { others, .. } = &mut validator.code {
                others.extend(rest.iter().copied().cloned());
            }
            Ok(validator)
        }
        ([], [inner]) if inner.is_dir() && !inner.is_symlink() => in_folder(inner),
        ([], _) => Err(format!("{shown} holds no program")),
        _ => Err(format!("{shown} holds several programs, and none is called main")),
    }
}

/// The default validator with these flags.
pub fn default(flags: &[String]) -> Result<Checking, String> {
    let mut likeness = Likeness { ignores_case: true, ..Likeness::of(Spacing::Tokens) };
    let (mut absolute, mut relative) = (None, None);
    let mut rest = flags.iter();
    while let Some(flag) = rest.next() {
        let mut error = || {
            let number = rest.next().and_then(|number| number.parse::<f64>().ok());
            number.map(Some).ok_or(format!("expected a number after the flag `{flag}`"))
        };
        match flag.as_str() {
            "case_sensitive" => likeness.ignores_case = false,
            "space_change_sensitive" => likeness.spacing = Spacing::Exact,
            "float_absolute_tolerance" => absolute = error()?,
            "float_relative_tolerance" => relative = error()?,
            "float_tolerance" => {
                absolute = error()?;
                relative = absolute;
            }
            _ => return Err(format!("the default validator has no flag `{flag}`")),
        }
    }
    if absolute.or(relative).is_some() {
        let tolerance = Tolerance::new(absolute.unwrap_or(0.0), relative.unwrap_or(0.0))?;
        likeness.tolerance = Some(Tolerance { style: ToleranceStyle::Icpc, ..tolerance });
    }
    let name = format!("the default validator {}", flags.join(" "));
    Ok(Checking::Compare(likeness, name.trim_end().into()))
}
