//! Which calls some words mean, the best first.

use super::entry::{Call, Kind};

/// From the best to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Its name or an alias, whatever the capitals, spaces and punctuation.
    Named,
    /// A method's name, without that of its type.
    Member,
    /// Each word starts a word of its name or of one alias.
    Words,
    /// They are somewhere in its name or an alias.
    Part,
    /// Each word is in a name or in the first paragraph.
    Described,
    /// An alias is among other words, as in `tridiagonal system`. It counts only if nothing else fits.
    Mentioned,
}

pub fn ranked<'e>(calls: &[Call<'e>], query: &str) -> Vec<(Fit, Call<'e>)> {
    let wanted = words(query);
    let mut found = Vec::new();
    for &call in calls.iter().filter(|_| !wanted.is_empty()) {
        let names = names(call);
        if let Some((fit, place)) = fit(call, &names, &wanted) {
            let is_spelt_so = query == call.title();
            let length = names[place].concat().len();
            // Of those that share an alias, the plainest has the shortest name: `Dsu`, not `RollbackDsu`.
            let lengths = (length, call.entry.name.len());
            found.push(((fit, !is_spelt_so, call.owner.is_some(), lengths, place), call));
        }
    }
    found.sort_by_key(|(key, _)| *key);
    if found.first().is_some_and(|(key, _)| key.0 != Fit::Mentioned) {
        found.retain(|(key, _)| key.0 != Fit::Mentioned);
    }
    found.into_iter().map(|(key, call)| (key.0, call)).collect()
}

/// The words of its own name, and then of each alias.
fn names(call: Call) -> Vec<Vec<String>> {
    [&call.entry.name].into_iter().chain(&call.entry.aliases).map(|name| words(name)).collect()
}

/// Also gives which of the names fits.
fn fit(call: Call, names: &[Vec<String>], wanted: &[String]) -> Option<(Fit, usize)> {
    let joined = wanted.concat();
    let title = words(&call.title()).concat();
    let path = words(&call.outermost().module).concat() + &title;
    if joined == title || joined.ends_with(&title) && path.ends_with(&joined) {
        return Some((Fit::Named, 0));
    }
    if call.entry.kind == Kind::Field && call.entry.aliases.is_empty() {
        return None;
    }
    let starts_one = |word: &String, among: &[String]| among.iter().any(|it| it.starts_with(word));
    let owner = call
        .owner
        .map_or(Vec::new(), |owner| self::names(Call { owner: None, entry: owner }).concat());
    // A member may be asked for with its type, but is no match for the type alone.
    let covers = |own: &[String]| {
        let rest: Vec<&String> = wanted.iter().filter(|word| !starts_one(word, &owner)).collect();
        wanted.iter().all(|word| starts_one(word, own))
            || !rest.is_empty() && rest.iter().all(|word| starts_one(word, own))
    };
    let by_name = |(place, name): (usize, &Vec<String>)| {
        let fit = if name.concat() == joined && place == 0 {
            Fit::Member
        } else if name.concat() == joined {
            Fit::Named
        } else if covers(name) {
            Fit::Words
        } else if name.concat().contains(&joined) {
            Fit::Part
        } else {
            return None;
        };
        Some((fit, place))
    };
    let described = || [names.concat(), words(call.entry.comment.summary())].concat();
    let best = names.iter().enumerate().filter_map(by_name).min();
    let is_mentioned = |place: &usize| names[*place].iter().all(|word| wanted.contains(word));
    best.or_else(|| covers(&described()).then_some((Fit::Described, 0)))
        .or_else(|| (1..names.len()).find(is_mentioned).map(|place| (Fit::Mentioned, place)))
}

/// In small letters, with `CamelCase` and `snake_case` taken apart, no possessive, and one
/// spelling of "optimization".
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in text.replace("'s", "").replace("isation", "ization").chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        match letter {
            // A* is no mere `a`.
            '*' => spaced.push_str(" star"),
            _ => spaced.extend(letter.to_lowercase()),
        }
        last = letter;
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
