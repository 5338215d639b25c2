//! The manual's tables repeat costs and usual names from the doc comments, where `rico doc` reads them.

use std::path::{Path, PathBuf};

pub fn files_below(folder: &str) -> Vec<PathBuf> {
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

struct Item {
    name: String,
    /// For a method, the words in the head of its `impl`.
    owners: Vec<String>,
    docs: String,
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn public_items() -> Vec<Item> {
    let mut items = Vec::new();
    for file in files_below("src/algo") {
        let (mut docs, mut owners) = (String::new(), Vec::new());
        for line in std::fs::read_to_string(file).unwrap().lines() {
            let text = line.trim_start();
            if text.starts_with(['/', '#', '"', ')']) {
                docs += text.trim_start_matches('/');
                continue;
            }
            if line.starts_with("impl") {
                owners = words(line);
            }
            let name = if text.starts_with("pub ") {
                words(&text.replace("const fn", "fn")).get(2).cloned()
            } else {
                text.strip_prefix("macro_rules! rico_").map(|rest| words(rest).remove(0))
            };
            let docs = std::mem::take(&mut docs);
            if let Some(name) = name {
                let owners = if text == line { Vec::new() } else { owners.clone() };
                items.push(Item { name, owners, docs });
            }
        }
    }
    items
}

/// The names and the docs of the calls in a table's cell, and of the types that those belong to.
fn docs_of(calls: &str, items: &[Item]) -> String {
    let mut names = Vec::new();
    for call in calls.split('`').skip(1).step_by(2) {
        names.extend(words(call.split('(').next().unwrap()));
    }
    let is_named = |item: &&Item| names.contains(&item.name);
    let is_type = |name: &String| name.starts_with(char::is_uppercase);
    let mut found = Vec::new();
    for item in items.iter().filter(is_named) {
        let is_owned = item.owners.iter().any(|owner| names.contains(owner));
        if item.owners.is_empty() || is_owned || !names.iter().any(is_type) {
            found.push(item);
            found.extend(items.iter().filter(|owner| item.owners.contains(&owner.name)));
        }
    }
    found.iter().flat_map(|item| [&item.name[..], &item.docs]).collect()
}

/// What stands in each outermost pair of brackets that follows `before`.
fn bracketed<'t>(text: &'t str, before: &str) -> Vec<&'t str> {
    let (mut found, mut depth, mut start) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        if letter == '(' {
            depth += 1;
            if depth == 1 {
                start = at;
            }
        } else if letter == ')' {
            depth -= 1;
            if depth == 0 && text[..start].ends_with(before) {
                found.push(&text[start + 1..at]);
            }
        }
    }
    found
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().replace("'s", "").replace([' ', '_', '-', '·'], "")
}

/// The costs and the usual names in a row that the docs of its calls lack.
fn unsupported(row: &str, items: &[Item]) -> Vec<String> {
    let cells: Vec<&str> = row.split(" | ").collect();
    let docs = squeezed(&docs_of(cells[1], items));
    let mut claims =
        Vec::from_iter(bracketed(cells[2], "O").iter().map(|cost| format!("O({cost})")));
    for names in bracketed(cells[0], " ") {
        claims.extend(names.split([',', ';']).map(|name| name.trim().to_owned()));
    }
    claims.retain(|claim| !docs.contains(&squeezed(claim)));
    claims
}

#[test]
fn a_wrong_cost_or_name_is_noticed() {
    let row = "| sets (union-find, treap) | `Dsu::new(n)`: `union` | O(α(n)); O(log n) | |";
    assert_eq!(unsupported(row, &public_items()), ["O(log n)", "treap"]);
}

#[test]
fn the_tables_say_what_the_doc_comments_do() {
    let (items, mut faults) = (public_items(), Vec::new());
    for page in files_below("docs/algorithms") {
        if page.ends_with("geometry.md") || page.ends_with("numeric.md") {
            continue;
        }
        for row in std::fs::read_to_string(&page).unwrap().lines() {
            if row.starts_with("| ") && row.matches(" | ").count() >= 3 {
                faults.extend(
                    unsupported(row, &items).iter().map(|claim| format!("{claim} in {row}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "no doc comment has:\n{}", faults.join("\n"));
}
