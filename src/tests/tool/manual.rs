//! Every Rust example of the manual compiles, and what it asserts is true.
//!
//! The calls and costs in the manual's tables are held to the code by the tests of `rico doc`.

use crate::sandbox::{run, Sandbox, CHECKOUT};
use std::path::Path;

/// Its examples are a crate of their own, which `the_manual_shows_a_real_paste` bundles.
const BUNDLER: &str = "docs/bundler.md";

/// What an example without a `main` may take for granted.
const GIVEN: &str = "use ricochet::algo::prelude::*;
let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
let (n, m, values, board) = (1, 1, vec![1], vec![vec!['#']]);";

fn read(page: &str) -> String {
    std::fs::read_to_string(Path::new(CHECKOUT).join(page)).unwrap()
}

fn pages_below(path: &str) -> Vec<String> {
    let Ok(entries) = Path::new(CHECKOUT).join(path).read_dir() else {
        return Vec::from_iter(path.ends_with(".md").then(|| path.to_owned()));
    };
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.flat_map(|name| pages_below(&format!("{path}/{name}"))).collect()
}

/// The page's blocks in one language, each with the number of its first line.
fn blocks(page: &str, language: &str) -> Vec<(usize, String)> {
    let text = read(page);
    let mut lines = text.lines().zip(1..);
    let mut blocks = Vec::new();
    while let Some((line, number)) = lines.next() {
        let Some(label) = line.trim_start().strip_prefix("```") else { continue };
        let body = lines.by_ref().take_while(|(line, _)| line.trim() != "```");
        let code: String = body.flat_map(|(line, _)| [line, "\n"]).collect();
        if label.starts_with(language) {
            blocks.push((number + 1, code));
        }
    }
    blocks
}

#[test]
fn the_first_example_has_the_bug_that_is_shown() {
    let sandbox = Sandbox::started();
    for page in ["README.md", "docs/quick-start.ko.md"] {
        let (source, shown) = (&blocks(page, "rust")[0].1, &blocks(page, "text")[0].1);
        sandbox.write("bins/boj13305.rs", source);
        let rows = shown.lines().filter_map(|line| line.trim_start().strip_prefix("| "));
        sandbox.write("inputs/boj13305/1.in", rows.take(3).collect::<Vec<_>>().join("\n"));
        sandbox.write("expected/boj13305/1.out", "5000000000");
        let mut report = sandbox.rico("test 13305 --full").exits(1);
        for line in
            shown.lines().filter(|line| line.contains("output |") || line.contains("likely cause"))
        {
            report = report.says(line);
        }
        sandbox.write("bins/boj13305.rs", source.replace("u32", "u64"));
        sandbox.rico("test 13305 --json").gives("AC");
    }
}

#[test]
fn the_librarys_example_finds_a_shortest_path() {
    let examples = blocks("README.md", "rust");
    let (_, source) = examples.iter().find(|(_, code)| code.contains("dijkstra")).unwrap();
    let sandbox = Sandbox::started();
    sandbox.problem(&[], source);
    sandbox.case("detour", "3 3\n1 3 9\n2 1 4\n2 3 1\n", "5\n");
    sandbox.case("apart", "2 0\n", "-1\n");
    sandbox.rico("test p --json").gives("AC AC");
}

#[test]
fn every_example_compiles_as_a_paste_and_its_assertions_hold() {
    let mut pages = [pages_below("README.md"), pages_below("docs")].concat();
    pages.retain(|page| page != BUNDLER);
    let (mut source, mut calls) = (String::new(), Vec::new());
    for page in pages {
        for (line, code) in blocks(&page, "rust") {
            let name = format!("{}_{line}", page.replace(['/', '.', '-'], "_"));
            if code.contains("fn main()") {
                source += &format!("mod {name} {{\n{code}}}\n");
                continue;
            }
            source += &format!("fn {name}() {{\n{GIVEN}\n{{\n{code}}}\n}}\n");
            if code.contains("assert") && !code.contains("input") {
                calls.push(format!("println!(\"{page}:{line}\"); {name}();"));
            }
        }
    }
    assert!(calls.len() > 10, "only {} examples assert something", calls.len());
    let sandbox = Sandbox::started();
    sandbox.write("bins/p.rs", format!("{source}fn main() {{\n{}\n}}\n", calls.join("\n")));
    sandbox.rico("bundle p --no-check -o paste.rs").exits(0);
    let mut rustc = sandbox.command("rustc");
    run(rustc.args(["--edition", "2021", "-A", "warnings", "paste.rs"]), "").exits(0);
    run(&mut sandbox.command(sandbox.0.join("paste")), "").exits(0);
}

#[test]
fn each_solved_problem_of_the_tables_is_shipped() {
    let mut ids = Vec::new();
    for page in pages_below("docs/algorithms") {
        let mut has_solved = false;
        for line in read(&page).lines() {
            has_solved = line.starts_with('|') && (has_solved || line.ends_with("| solved |"));
            if has_solved {
                let cell = line.rsplit('|').nth(1).unwrap();
                ids.extend(
                    cell.split('`').skip(1).step_by(2).map(|id| id.replace("y/", "yosupo_")),
                );
            }
        }
    }
    assert!(ids.len() > 100, "only {} were found", ids.len());
    ids.retain(|id| !Path::new(CHECKOUT).join("inputs").join(id).is_dir());
    assert!(ids.is_empty(), "there are no cases of {ids:?}");
}
