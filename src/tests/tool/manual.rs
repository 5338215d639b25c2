//! The manual's examples compile, and its index names only what is there.

use crate::sandbox::{Sandbox, CHECKOUT};
use std::path::Path;

fn page(path: &str) -> String {
    std::fs::read_to_string(Path::new(CHECKOUT).join(path)).unwrap()
}

fn examples(path: &str) -> Vec<String> {
    let text = page(path);
    let blocks = text.split("```rust\n").skip(1);
    blocks.map(|block| block.split("```").next().unwrap().to_owned()).collect()
}

fn sources_below(path: &Path) -> String {
    if path.is_file() {
        return std::fs::read_to_string(path).unwrap();
    }
    path.read_dir().unwrap().map(|entry| sources_below(&entry.unwrap().path())).collect()
}

#[test]
fn the_first_example_finds_a_shortest_path() {
    let sandbox = Sandbox::started();
    sandbox.problem(&[], &examples("README.md")[0]);
    sandbox.case("detour", "3 3\n1 3 9\n2 1 4\n2 3 1\n", "5\n");
    sandbox.case("apart", "2 0\n", "-1\n");
    sandbox.rico("test p --json").gives("AC AC");
}

#[test]
fn the_fragments_compile() {
    let mut source =
        "use ricochet::{algo::*, grid::*, io::*, search::*};\nfn main() {\n".to_owned();
    for fragment in [examples("docs/library.md"), examples("docs/algorithms.md")].concat() {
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
    let library = sources_below(&Path::new(CHECKOUT).join("src/algo"));
    let index = page("docs/algorithms.md");
    let mut calls = 0;
    for row in index.lines().filter(|line| line.starts_with("| ") && line.contains('`')) {
        let cells: Vec<&str> = row.split('|').collect();
        for call in cells[2].split('`').skip(1).step_by(2) {
            let path = call.split(['(', '<']).next().unwrap();
            let name = path.rsplit([':', '.']).next().unwrap();
            let is_declared = |kind: &&str| library.contains(&format!("{kind} {name}"));
            let is_prose = ["*", "take", "matrix[row][col]"].contains(&name);
            assert!(is_prose || ["fn", "struct", "enum", "type"].iter().any(is_declared), "{call}");
            calls += 1;
        }
        if let Some(id) = cells[4].split('`').nth(1) {
            page(&format!("bins/{}.rs", id.replace("y/", "yosupo_")));
        }
    }
    assert!(calls > 150);
}
