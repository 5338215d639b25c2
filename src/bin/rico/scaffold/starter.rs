//! A new crate, and the templates for its problems.

use super::carried::{self, Record, Share, RECORD};
use super::targets::Target;
use crate::base::files::{self, cannot};
use crate::base::Error;
use crate::package::carried::{FILES, LIBRARY};
use crate::package::{packages_below, workspace_above, Package};
use crate::problem::{sites::Site, Located};
use std::path::Path;
use std::sync::Arc;

/// What follows the first lines of a manifest whose library is the carried one.
pub const PACKAGE_SETTINGS: &str =
    "edition = \"2021\"\nrust-version = \"1.70\"\npublish = false\n\n[package.metadata.rico]\n\
     paste-indent = \"tab\"\n";

const PLAIN_TEMPLATE: &str =
    "fn main() {\n    let _input = std::io::read_to_string(std::io::stdin()).unwrap();\n}\n";

/// Until it is written it crashes, so that no solution is blamed for its empty output.
const UNWRITTEN_PROGRAM: &str = "fn main() {\n    todo!()\n}\n";

const EXAMPLE: &str = "\
//! A+B
//!
//! - url: https://acmicpc.net/problem/1000
//! - time: 2 s
//! - memory: 128 MB

use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (a, b): (i64, i64) = input.read();
    out.line(a + b);
}
";

#[derive(Clone, Copy)]
pub enum Template {
    Solution,
    Generator,
    Reference,
}

/// One that uses the library is passed over for a judge whose edition is too old for that.
pub fn solution_template(package: &Package, site: &Site) -> Result<String, String> {
    let text = template(package, Template::Solution)?;
    let is_too_new = site.edition_for(&package.edition) < "2021" && text.contains(LIBRARY);
    Ok(if is_too_new { PLAIN_TEMPLATE.into() } else { text })
}

/// The package's own file in `src/templates/`; else cargo-compete's; else the tool's, if that
/// suits the package's library.
pub fn template(package: &Package, template: Template) -> Result<String, String> {
    let relative = match template {
        Template::Solution => "src/templates/solution.rs",
        Template::Generator => "src/templates/generator.rs",
        Template::Reference => "src/templates/reference.rs",
    };
    let own = package.root.join(relative);
    if files::exists(&own) {
        return Ok(std::fs::read_to_string(&own)
            .map_err(cannot("read", &own))?
            .trim_start_matches('\u{feff}')
            .into());
    }
    if let (Template::Solution, Some(compete)) = (template, &package.compete) {
        let keys = ["template.src", "new.template.src.content"];
        if let Some(text) = compete.setting(&keys).map_err(|fault| fault.to_string())? {
            return Ok(text.replace("\r\n", "\n").trim_start_matches('\n').into());
        }
    }
    let has_copy = package.krate.library_name == LIBRARY
        && ["src/io/mod.rs", "src/random.rs"].iter().all(|file| package.root.join(file).exists());
    let depends = package.krate.dependencies.declared.iter().any(|key| key == LIBRARY);
    let suits = has_copy || depends || package.is_loose;
    match FILES.iter().find(|(path, _)| *path == relative) {
        Some((_, bytes)) if suits => Ok(String::from_utf8_lossy(bytes).into()),
        _ if matches!(template, Template::Solution) => Ok(PLAIN_TEMPLATE.into()),
        _ => Ok(UNWRITTEN_PROGRAM.into()),
    }
}

/// Writes a new crate, unless any of its files is there already. Returns what is left to the user.
pub fn write_crate(root: &Path) -> Result<Vec<String>, Error> {
    let carried = Share::Everything.files()?;
    let record = Record::of(&carried).text();
    let real = files::real(root).unwrap_or_default();
    let has_packages = root.is_dir() && !packages_below(&real).is_empty();
    if has_packages && workspace_above(&real)?.is_some() {
        return Err(Error::Usage(format!(
            "{} holds packages of the workspace above it; run `rico init` at that one's root",
            root.display()
        )));
    }
    let mut manifest = format!(
        "[package]\nname = \"solutions\"\nversion = \"0.1.0\"\n{PACKAGE_SETTINGS}\
         # Solutions are compiled in whichever edition their judge has.\nedition = \"judge\"\n\n\
         [lib]\nname = \"ricochet\"\n"
    );
    // Cargo refuses a package that lies in a workspace's folder and is no member.
    if !has_packages {
        manifest += "\n# This crate stands alone, even inside another's folder.\n[workspace]\n";
    }
    let mut made = Vec::new();
    // The example would be the twin of a solution that the user has.
    if !has_solution_of("boj1000", &real) {
        manifest += &format!("\n{}\n", Target::solution("boj1000").entry());
        made.extend([
            ("bins/boj1000.rs", EXAMPLE),
            ("inputs/boj1000/small.in", "4 5\n"),
            ("expected/boj1000/small.out", "9\n"),
        ]);
    }
    made.extend([(RECORD, &*record), ("Cargo.toml", &manifest)]);
    let all: Vec<(&str, &[u8])> = carried
        .into_iter()
        .chain(made.into_iter().map(|(path, text)| (path, text.as_bytes())))
        .collect();
    // A file that is just as it would be written is no clash, so an interrupted start can be repeated.
    for &(name, bytes) in all.iter().rev() {
        let path = root.join(name);
        let is_repeat = name != "Cargo.toml" && std::fs::read(&path).is_ok_and(|old| old == bytes);
        if files::exists(&path) && !is_repeat {
            return Err(Error::Usage(format!(
                "{} exists already, and will not be overwritten",
                path.display()
            )));
        }
    }
    let left = tell_git(root, true)?;
    for (name, bytes) in all {
        carried::create(&root.join(name), bytes)?;
    }
    carried::note_tool(root)?;
    Ok(left)
}

/// Whether a folder has such a solution, other than where a new crate has its own.
fn has_solution_of(id: &str, folder: &Path) -> bool {
    let Some(top) = Package::at(folder).ok().filter(|package| package.is_loose) else {
        return false;
    };
    let mut all = Arc::new(top).with_members().iter().flat_map(Located::all_in).collect::<Vec<_>>();
    all.retain(|located| !located.path.starts_with(folder.join("bins")));
    all.iter().any(|located| located.solves(id, None))
}

/// Writes git's settings where there are none. Returns a line about each that the user's own lack,
/// and in a package that is not new, about each that is written.
pub(super) fn tell_git(root: &Path, is_new: bool) -> Result<Vec<String>, String> {
    // A checkout on Windows would give the scripts CRLF, with which no shell runs them.
    let mut settings = vec![(".gitattributes", "*.sh text eol=lf", ".sh")];
    if is_new {
        settings.push((".gitignore", "/target", "target"));
    }
    let mut lines = Vec::new();
    for (name, line, word) in settings {
        let path = root.join(name);
        if !files::create(&path, format!("{line}\n"))? {
            if !std::fs::read_to_string(&path).is_ok_and(|text| text.contains(word)) {
                lines.push(format!(
                    "kept your own {}; add the line `{line}` to it",
                    files::shown(&path)
                ));
            }
        } else if !is_new {
            lines.push(format!("added {}", files::shown(&path)));
        }
    }
    Ok(lines)
}
