//! The manual's examples compile, and its index names only what is there.

use crate::sandbox::{Sandbox, CHECKOUT};
use std::collections::HashSet;
use std::path::Path;

fn page(path: &str) -> String {
    std::fs::read_to_string(Path::new(CHECKOUT).join(path)).unwrap()
}

fn examples(text: &str) -> Vec<String> {
    let blocks = text.split("```rust\n").skip(1);
    blocks.map(|block| block.split("```").next().unwrap().to_owned()).collect()
}

fn files_below(path: &Path) -> Vec<String> {
    if path.is_file() {
        return vec![std::fs::read_to_string(path).unwrap()];
    }
    path.read_dir().unwrap().flat_map(|entry| files_below(&entry.unwrap().path())).collect()
}

fn subjects() -> Vec<String> {
    files_below(&Path::new(CHECKOUT).join("docs/algorithms"))
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).collect()
}

/// The names that follow `pub fn`, `pub struct` and the like.
fn public_names(text: &str) -> Vec<String> {
    let text = text.replace("const fn", "fn");
    let is_public =
        |three: &&[&str]| three[0] == "pub" && ["fn", "struct", "enum", "type"].contains(&three[1]);
    words(&text).windows(3).filter(is_public).map(|three| three[2].to_owned()).collect()
}

/// Each public item as `name`, and each method as `Owner::name` too.
fn declared_paths(library: &str) -> HashSet<String> {
    let mut paths = HashSet::from_iter(public_names(library));
    for block in library.split("\nimpl").skip(1) {
        let (head, body) = block.split_once('{').unwrap();
        for name in public_names(body.split("\n}").next().unwrap()) {
            paths.extend(words(head).iter().map(|owner| format!("{owner}::{name}")));
        }
    }
    paths
}

#[test]
fn the_first_example_finds_a_shortest_path() {
    let sandbox = Sandbox::started();
    sandbox.problem(&[], &examples(&page("README.md"))[0]);
    sandbox.case("detour", "3 3\n1 3 9\n2 1 4\n2 3 1\n", "5\n");
    sandbox.case("apart", "2 0\n", "-1\n");
    sandbox.rico("test p --json").gives("AC AC");
}

#[test]
fn the_fragments_compile() {
    let mut source = "use ricochet::algo::prelude::*;\nfn main() {\n".to_owned();
    for fragment in examples(&(page("docs/library.md") + &subjects().concat())) {
        source += "let (mut input, mut out) = (Reader::stdin(), Writer::stdout());\n";
        source += "let (n, m, values, board) = (1, 1, vec![1], vec![vec!['#']]);\n";
        source += &format!("{{\n{fragment}}}\n");
    }
    let sandbox = Sandbox::started();
    sandbox.problem(&[], &(source + "}"));
    sandbox.rico("bundle p").exits(0);
}

#[test]
fn each_call_and_each_solved_problem_of_the_index_exists() {
    let library = files_below(&Path::new(CHECKOUT).join("src/algo")).concat();
    let declared = declared_paths(&library);
    for missing in ["Dsu::nosuch::new", "Dsu::kth", "Nosuch::new", "dijk"] {
        assert!(!declared.contains(missing), "{missing}");
    }
    let mut calls = 0;
    for row in subjects().concat().lines().filter(|line| line.starts_with("| ")) {
        let cells: Vec<&str> = row.split('|').collect();
        for call in cells[2].split('`').skip(1).step_by(2) {
            let path = call.split(['(', '<']).next().unwrap().rsplit('.').next().unwrap();
            if let Some((name, _)) = path.split_once('!') {
                assert!(library.contains(&format!("rico_{name} as {name}")), "{call}");
                continue;
            }
            let is_prose = ["take", "matrix[row][col]"].contains(&path);
            assert!(is_prose || declared.contains(path), "{call}");
            calls += 1;
        }
        if let Some(id) = cells[4].split('`').nth(1) {
            let cases = Path::new(CHECKOUT).join("inputs").join(id.replace("y/", "yosupo_"));
            assert!(cases.is_dir(), "{id}");
        }
    }
    assert!(calls > 150);
}
