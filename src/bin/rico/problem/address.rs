//! What other tools have noted of a solution: its problem's address, and where its cases are.

use crate::base::{files, json::Json};
use std::path::{Path, PathBuf};

/// The value in a comment such as `// verification-helper: PROBLEM https://...`.
pub fn verifier_attribute<'s>(source: &'s str, key: &str) -> Option<&'s str> {
    for line in source.trim_start_matches('\u{feff}').lines() {
        let Some(comment) = line.trim_start().strip_prefix("//") else { continue };
        let Some((tool, rest)) = comment.trim_start_matches(['/', '!']).split_once(':') else {
            continue;
        };
        let tools = ["verification-helper", "verify-helper", "competitive-verifier"];
        let mut words = rest.split_whitespace();
        if tools.iter().any(|known| known.eq_ignore_ascii_case(tool.trim()))
            && words.next().is_some_and(|word| word.eq_ignore_ascii_case(key))
        {
            return words.next().map(|value| value.trim_matches(['"', '<', '>'].as_slice()));
        }
    }
    None
}

/// The file that cph keeps for a source. Its name holds a digest of the source's whole path, so a
/// folder that was moved may have several: the one that names this path counts, or else the newest,
/// if all are of one problem.
pub fn cph_file(source: &Path) -> Result<Option<PathBuf>, String> {
    let start = format!(".{}_", files::name_of(source));
    let is_its = |path: &PathBuf| {
        let name = files::name_of(path);
        let digest = name.strip_prefix(&start).and_then(|rest| rest.strip_suffix(".prob"));
        digest.is_some_and(|digest| digest.bytes().all(|byte| byte.is_ascii_alphanumeric()))
    };
    let mut all = files::entries(&source.with_file_name(".cph")).unwrap_or_default();
    all.retain(is_its);
    all.sort_by_key(|path| std::cmp::Reverse(files::modified(path)));
    let names_it =
        |path: &&PathBuf| cph_field(path, "srcPath").is_some_and(|it| source == Path::new(&it));
    if let Some(own) = all.iter().find(names_it) {
        return Ok(Some(own.clone()));
    }
    let address = |path: &Path| cph_field(path, "url").filter(|url| url.starts_with("http"));
    match all.iter().find(|other| address(other) != address(&all[0])) {
        Some(other) => Err(format!(
            "{} and {} are of different problems, and neither names {}; delete the wrong one",
            files::shown(&all[0]),
            files::shown(other),
            files::shown(source)
        )),
        None => Ok(all.into_iter().next()),
    }
}

/// A problem that was made by hand has a path for its address.
pub fn cph_url(source: &Path) -> Option<String> {
    cph_field(&cph_file(source).ok()??, "url").filter(|url| url.starts_with("http"))
}

/// A file that cannot be read is named when its cases are wanted.
fn cph_field(path: &Path, key: &str) -> Option<String> {
    let problem = Json::parse(&std::fs::read_to_string(path).ok()?).ok()?;
    problem.get(key).text().map(String::from)
}
