//! The subjects of `algo` use each other in one direction.

use std::path::{Path, PathBuf};

fn files_below(folder: &str) -> Vec<PathBuf> {
    let root = Path::new(option_env!("CARGO_MANIFEST_DIR").unwrap_or("."));
    let (mut files, mut pending) = (Vec::new(), vec![root.join(folder)]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            files.push(path);
        }
    }
    files
}

/// Each uses only those before it.
const ORDER: [&str; 13] = [
    "bounds",
    "algebra",
    "everyday",
    "structures",
    "sequences",
    "math",
    "poly",
    "numeric",
    "string",
    "graph",
    "tree",
    "dp",
    "geometry",
];

/// The word after each way into `algo` from a file that is `depth` modules below it; empty before a brace.
fn subjects_named(source: &str, depth: usize) -> Vec<String> {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let mut names = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for way in ["crate::algo::".to_owned(), "super::".repeat(depth)] {
            for rest in line.split(&way).skip(1) {
                names.push(rest.chars().take_while(char::is_ascii_alphabetic).collect());
            }
        }
    }
    names
}

#[test]
fn paths_are_found_in_code_but_not_in_comments() {
    let source = "/// crate::algo::dp\nuse crate::algo::{Dsu};\nsuper::super::math::gcd(super::x)";
    assert_eq!(subjects_named(source, 2), ["", "math"]);
}

#[test]
fn a_subject_uses_only_those_before_it() {
    let root = Path::new(option_env!("CARGO_MANIFEST_DIR").unwrap_or(".")).join("src/algo");
    for file in files_below("src/algo") {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = module.iter().filter(|&part| part != "mod").collect();
        if module.is_empty() || module[0] == "prelude" {
            continue;
        }
        let place = ORDER.iter().position(|&subject| module[0] == subject);
        let allowed = &ORDER[..=place.expect("each subject has a place in the order")];
        for name in subjects_named(&std::fs::read_to_string(&file).unwrap(), module.len()) {
            assert!(
                allowed.contains(&name.as_str()),
                "{file:?} uses algo::{name}, but must name one of {allowed:?}"
            );
        }
    }
}
