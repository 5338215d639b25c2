//! The words that Tab offers.

use super::line::{Line, Wanted};
use crate::base::{files, Error};
use crate::commands::{doc, COMMANDS};
use crate::plan::{Plan, Request};
use crate::problem::{sites::SITES, Finder, Reach};
use std::collections::HashSet;

pub struct Offer {
    pub word: String,
    pub about: String,
}

fn offer(word: &str, about: &str) -> Offer {
    Offer { word: word.into(), about: about.lines().next().unwrap_or_default().into() }
}

/// What cannot be read is not offered. The command itself will say why.
pub fn for_line(line: &Line) -> Vec<Offer> {
    let mut offers = Vec::new();
    for &wanted in &line.wanted {
        match wanted {
            Wanted::Command => offers.extend(COMMANDS.map(|it| offer(it.name, it.summary))),
            Wanted::Flag => {
                let flags = line.command.iter().flat_map(|command| command.flags);
                offers.extend(flags.map(|flag| offer(flag.name, flag.help)));
                offers.push(offer("--help", "tell more of this command"));
            }
            Wanted::Problem => offers.extend(problems(line.start).unwrap_or_default()),
            Wanted::Case => offers.extend(cases(line).unwrap_or_default()),
            Wanted::Judge => offers.extend(SITES.iter().map(|site| offer(site.key, site.name))),
            Wanted::LibraryName => {
                offers.extend(doc::names().unwrap_or_default().iter().map(|name| offer(name, "")))
            }
            Wanted::Word(word) => offers.push(offer(word, "")),
        }
    }
    offers
}

/// The letters of the contest that was saved last, and then the ids.
fn problems(start: &str) -> Result<Vec<Offer>, Error> {
    let mut finder = Finder::default();
    let recent = finder.by_age()?;
    let slots: Vec<_> = recent.iter().filter_map(|it| Some((it.slot()?, &it.path))).collect();
    let in_contest = slots.iter().filter(|(slot, _)| slot.contest == slots[0].0.contest);
    let mut offers: Vec<Offer> =
        in_contest.map(|(slot, path)| offer(&slot.letter, &files::shown(path))).collect();
    offers.sort_by(|a, b| a.word.cmp(&b.word));
    let mut known: HashSet<String> = offers.iter().map(|it| it.word.clone()).collect();
    for located in finder.solutions(Reach::Members)? {
        // A Baekjoon problem also answers to its bare number.
        let number =
            located.id.strip_prefix("boj").filter(|it| !start.is_empty() && it.starts_with(start));
        let id = number.unwrap_or(&located.id);
        if known.insert(id.into()) {
            offers.push(offer(id, &files::shown(&located.path)));
        }
    }
    Ok(offers)
}

fn cases(line: &Line) -> Result<Vec<Offer>, Error> {
    let problem = Finder::default().find_or_last(line.problem)?.read(None)?;
    let request = Request { data: line.cases.map(Into::into), ..Request::default() };
    let tests = Plan::resolve(problem, &request)?.on_offer;
    Ok(tests.iter().map(|(_, test)| offer(&test.name, "")).collect())
}
