//! How a call is shown.

use super::comment::costs_in;
use super::entry::{Call, Entry, Kind};
use crate::base::terminal::{Colours, BOLD, DIM, YELLOW};
use crate::base::text::{padded, visible, width};
use std::collections::BTreeSet;

const COLUMNS: usize = 100;

/// Its signature, comment, cost and example, and a type's members. `calls` is all that there are.
pub fn in_full(call: Call, calls: &[Call], colours: Colours) -> String {
    let Call { entry, .. } = call;
    let place = format!("in {}, {}", call.outermost().module, entry.file);
    let title = colours.paint(BOLD, &visible(call.title()));
    let mut lines = vec![format!("{title}  {}", colours.paint(DIM, &visible(place)))];
    lines.extend(signature(entry, 2).iter().map(|line| colours.paint(BOLD, line)));
    for paragraph in &entry.comment.paragraphs {
        lines.extend(prose(paragraph, 2, colours));
    }
    if let Some(cost) = inherited_cost(call) {
        lines.extend(prose(&cost, 2, colours));
    }
    if !entry.aliases.is_empty() {
        lines.extend(wrapped(&format!("Also called: {}", entry.aliases.join(", ")), 2, 4));
    }
    if let Some(example) = example(call, calls) {
        lines.push("  Example:".into());
        lines.extend(example.iter().map(|line| format!("    {}", visible(line)).trim_end().into()));
    }
    if !entry.members.is_empty() {
        lines.push("  It has:".into());
    }
    for member in &entry.members {
        lines.extend(signature(member, 4).iter().map(|line| colours.paint(BOLD, line)));
        lines.extend(prose(member.comment.summary(), 8, colours));
    }
    lines.join("\n")
}

/// A line for each, with its first sentence.
pub fn in_brief(calls: &[Call]) -> String {
    let titles: Vec<String> = calls.iter().map(|call| visible(call.title())).collect();
    let column = titles.iter().map(|title| width(title)).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for (call, title) in calls.iter().zip(&titles) {
        let sentence =
            wrapped(call.entry.comment.first_sentence(), 2 + column, 2 + column).join("\n");
        lines.push(format!("  {}{}", padded(title, column), sentence.trim()).trim_end().to_owned());
    }
    lines.join("\n")
}

fn signature(entry: &Entry, indent: usize) -> Vec<String> {
    let name = if entry.kind == Kind::Macro { format!("{}!", entry.name) } else { String::new() };
    wrapped(&(name + &entry.signature), indent, indent + 2)
}

/// A method that states no cost has what its type says of costs, in the type's own words.
fn inherited_cost(call: Call) -> Option<String> {
    let owner = call.owner.filter(|_| call.entry.kind == Kind::Function)?;
    let (own, shared) = (call.entry.comment.about_costs(), owner.comment.about_costs());
    (own.is_empty() && !shared.is_empty()).then(|| format!("From `{}`: {shared}", owner.name))
}

/// Its own; else one that uses it, of its type or from its file; else its type's first.
fn example<'e>(call: Call<'e>, calls: &[Call<'e>]) -> Option<&'e [String]> {
    let first_of = |entry: &'e Entry| entry.comment.examples.first().map(|lines| &lines[..]);
    let is_near = |other: &&Call| match call.owner {
        Some(owner) => std::ptr::eq(other.outermost(), owner),
        None => other.entry.file == call.entry.file,
    };
    let using = |other: &Call<'e>| other.entry.comment.example_with(&call.entry.name);
    first_of(call.entry)
        .or_else(|| calls.iter().filter(is_near).find_map(using))
        .or_else(|| first_of(call.owner?))
}

/// With its costs in colour.
fn prose(text: &str, indent: usize, colours: Colours) -> Vec<String> {
    let mut lines = wrapped(text, indent, indent);
    for cost in BTreeSet::from_iter(costs_in(text)) {
        for line in &mut lines {
            *line = line.replace(cost, &colours.paint(YELLOW, cost));
        }
    }
    lines
}

/// A cost is not split.
fn wrapped(text: &str, first_indent: usize, indent: usize) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(visible) {
        match words.last_mut() {
            Some(last)
                if last.matches("O(").count() > costs_in(last).len() && last.len() < COLUMNS =>
            {
                last.extend([" ", &word])
            }
            _ => words.push(word),
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(&word) <= COLUMNS => line.extend([" ", &word]),
            Some(_) => lines.push(" ".repeat(indent) + &word),
            None => lines.push(" ".repeat(first_indent) + &word),
        }
    }
    lines
}
