//! The tables of `docs/algorithms/` say only what the library's own comments say.

use super::catalog::Library;
use super::comment::costs_in;
use super::entry::{Call, Entry};
use super::items::words_of;
use super::ranking::ranked;
use crate::base::files;
use std::collections::BTreeSet;
use std::path::Path;

/// A row's need, its calls and its cost. The columns are known by their headings.
struct Row {
    place: String,
    need: String,
    calls: String,
    cost: String,
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for page in files::all_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/algorithms")) {
        let text = std::fs::read_to_string(&page).unwrap().replace("\\|", "¦");
        let mut column = None;
        for (line, number) in text.lines().zip(1..) {
            let cells: Vec<&str> = line.split('|').map(str::trim).collect();
            if !line.starts_with('|') {
                column = None;
            } else if let Some(at) = column {
                let place = format!("{}:{number}", files::name_of(&page));
                rows.push(Row {
                    place,
                    need: cells[..at].concat(),
                    calls: String::from(cells[at]),
                    cost: cells[at + 1..].concat(),
                });
            } else {
                column = cells.iter().position(|heading| matches!(*heading, "call" | "calls"));
            }
        }
    }
    rows
}

/// The library's calls that a piece of code such as `Dsu::new(n)` or `a.dot(b)` may mean. `None` if
/// it names no call, but is an argument, an operator or an expression.
fn meanings<'e>(code: &str, calls: &[Call<'e>]) -> Option<Vec<Call<'e>>> {
    let head = code.split(['(', '<', '!']).next()?.rsplit('.').next()?.trim_end_matches(':');
    if !head.chars().all(|it| it.is_alphanumeric() || "_:".contains(it)) {
        return None;
    }
    let path: Vec<&str> = words_of(head).collect();
    let (name, owner) = (*path.last()?, path.iter().rev().nth(1));
    let is_meant = |call: &Call| {
        let is_owner = |owner: &&str| match call.owner {
            // An alias has the members of what it stands for.
            Some(own) => own.name == *owner || stands_for(owner, own, calls),
            None => call.entry.module.ends_with(owner),
        };
        call.entry.name == name && owner.map_or(true, is_owner)
    };
    Some(calls.iter().copied().filter(is_meant).collect())
}

fn stands_for(alias: &str, target: &Entry, calls: &[Call]) -> bool {
    let mut signatures =
        calls.iter().filter(|it| it.entry.name == alias).map(|it| &it.entry.signature);
    signatures.any(|it| it.starts_with("type ") && words_of(it).any(|word| word == target.name))
}

/// A table may shorten a quantity to its first letter, as `O(√m)` does `O(√modulus)`.
fn bare(cost: &str) -> String {
    let mut bare = String::new();
    for part in cost.split_inclusive(|letter: char| !letter.is_ascii_alphabetic()) {
        let word = part.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
        let is_quantity = word.len() > 3 && word != "sqrt";
        bare.extend([if is_quantity { &word[..1] } else { word }, &part[word.len()..]]);
    }
    bare.replace([' ', '·', '`'], "")
}

/// What is untrue in a row.
fn faults(row: &Row, calls: &[Call]) -> Vec<String> {
    let codes: Vec<&str> = row.calls.split('`').skip(1).step_by(2).collect();
    let (mut faults, mut named) = (Vec::new(), Vec::new());
    for code in &codes {
        let Some(meant) = meanings(code, calls) else { continue };
        let is_argument = |other: &&str| {
            other.split_once('(').is_some_and(|it| words_of(it.1).any(|it| it == *code))
        };
        if meant.is_empty() && !codes.iter().any(is_argument) && !OF_RUST.contains(code) {
            faults.push(format!("{}: there is no `{code}`", row.place));
        }
        named.push(meant);
    }
    // A bare method is of a type that the row names, where one of those has it.
    let types: Vec<&str> =
        named.iter().filter(|it| it.len() == 1).map(|it| &it[0].outermost().name[..]).collect();
    let mut stated = BTreeSet::new();
    for meant in &named {
        let is_here = |call: &&Call| types.contains(&&call.outermost().name[..]);
        let has_one_here = meant.iter().any(|call| is_here(&call));
        for call in meant.iter().filter(|call| !has_one_here || is_here(call)) {
            let outermost = call.outermost();
            // A comment need not state a trivial cost.
            if [call.entry, outermost].iter().all(|entry| entry.comment.about_costs().is_empty()) {
                stated.insert("O(1)".into());
            }
            for entry in outermost.members.iter().chain([outermost]) {
                stated.extend(costs_in(&entry.comment.about_costs()).into_iter().map(String::from));
            }
        }
    }
    for cost in costs_in(&row.cost)
        .into_iter()
        .filter(|cost| stated.iter().all(|it| bare(it) != bare(cost)))
    {
        faults.push(format!("{}: {cost} is not among its calls' costs, {stated:?}", row.place));
    }
    let is_in_row = |other: &Call| {
        named.iter().flatten().any(|call| std::ptr::eq(call.outermost(), other.outermost()))
    };
    let in_row: Vec<Call> = calls.iter().copied().filter(is_in_row).collect();
    for alias in aliases_in(&row.need) {
        if ranked(&in_row, alias).is_empty() {
            faults.push(format!("{}: `rico doc {alias}` finds none of its calls", row.place));
        }
    }
    faults
}

/// The usual names, which end a need: `merge sets (union-find, DSU)`.
fn aliases_in(need: &str) -> Vec<&str> {
    let list = need.strip_suffix(')').and_then(|need| need.rsplit_once(" ("));
    list.map_or(Vec::new(), |(_, list)| list.split([',', ';']).map(str::trim).collect())
}

/// The names of the language and of std that the tables use.
const OF_RUST: [&str; 8] = ["None", "Vec", "i64", "u64", "i128", "u128", "f64", "take"];

#[test]
fn each_name_alias_and_cost_of_the_tables_is_in_the_code() {
    let (entries, rows) = (Library::Carried.entries(), rows());
    let calls = Call::all(&entries);
    let faults: Vec<String> = rows.iter().flat_map(|row| faults(row, &calls)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(rows.len() > 150, "only {} rows were found", rows.len());
}

#[test]
fn a_wrong_name_alias_or_cost_is_noticed() {
    let entries = Library::Carried.entries();
    let count = |need: &str, calls: &str, cost: &str| {
        let (need, calls, cost) = (need.into(), calls.into(), cost.into());
        faults(&Row { place: String::new(), need, calls, cost }, &Call::all(&entries)).len()
    };
    assert_eq!(count("sets (union-find)", "`Dsu::new(n)`: `union`, `find`", "O(α(n))"), 0);
    assert_eq!(count("sets (union-find, Dijkstra)", "`Dsu::new(n)`", ""), 1);
    assert_eq!(count("", "`Dsu::new(n)`: `union`, `find`", "O(log n)"), 1);
    assert_eq!(count("", "`Dsu::kth(n)`, `Nosuch::new()`, `dijk`", ""), 3);
}
