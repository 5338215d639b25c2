//! The rules of a run: each from the first layer that states it.

use super::layers::Origin;
use crate::problem::sites::{Quirk, Stack};
use crate::problem::{Helper, Likeness, NamedFiles, Problem};
use crate::run::Limits;
use crate::testset::{Checking, Interaction, Terms};
use std::time::Duration;

#[derive(Clone)]
pub struct Stated<T> {
    pub value: T,
    pub origin: Origin,
}

#[derive(Clone)]
pub struct Rules {
    pub time: Stated<Duration>,
    pub memory_kb: Stated<u64>,
    pub checking: Stated<Checking>,
    pub interaction: Option<Stated<Interaction>>,
    pub files: NamedFiles,
    /// What a run is held to: the stated limits, with whatever more the judge allows.
    pub limits: Limits,
    /// How outputs are compared where no checker decides.
    pub likeness: Likeness,
    /// The judge's name, if it is reported to be stricter than that about the ends of lines.
    pub strict_judge: Option<&'static str>,
}

/// Each layer's terms, in the order of precedence. The last states all that a run needs.
pub(super) type AllTerms<'t> = [(Origin, &'t Terms)];

fn first<T>(all: &AllTerms, get: impl Fn(Origin, &Terms) -> Option<T>) -> Option<Stated<T>> {
    all.iter().find_map(|&(origin, terms)| Some(Stated { value: get(origin, terms)?, origin }))
}

impl Rules {
    pub(super) fn resolve(problem: &Problem, all: &AllTerms) -> Self {
        let judges = "the judge states it";
        let time = first(all, |_, terms| terms.time).expect(judges);
        let memory_kb = first(all, |_, terms| terms.memory_kb).expect(judges);
        let interaction = first(all, |_, terms| terms.interaction.clone());
        let talker = interaction.as_ref().map(|interaction| interaction.origin);
        let checking = first(all, |origin, terms| match terms.checking.clone()? {
            // An interactive problem is started with `compare: none`, for want of an interactor.
            Checking::Off if talker > Some(origin) && has_checker(all) => None,
            Checking::Unsupported(_) if talker == Some(Origin::Header) => None,
            checking => Some(checking),
        });
        let likeness = first(all, |_, terms| match terms.checking {
            Some(Checking::Compare(likeness, _)) => Some(likeness),
            _ => None,
        });
        let (checking, likeness) = (checking.expect(judges), likeness.expect(judges));

        let site = problem.site;
        let extra_kb = if problem.is_site_assumed { 0 } else { site.extra_memory_mb << 10 };
        let limits = Limits {
            cpu: time.value,
            memory_kb: memory_kb.value + extra_kb,
            counts_reserved: site.has(Quirk::CountsReservedMemory),
            stack_bytes: match site.stack {
                Stack::Mebibytes(size) => size << 20,
                Stack::Unlimited => u64::MAX,
                Stack::Unknown => (memory_kb.value + extra_kb) << 10,
            },
            output_bytes: first(all, |_, terms| terms.output_bytes).expect(judges).value,
        };
        let files = NamedFiles {
            input: first(all, |_, terms| terms.files.input.clone()).map(|name| name.value),
            output: first(all, |_, terms| terms.files.output.clone()).map(|name| name.value),
        };
        let is_strict = site.has(Quirk::ForgivesOneSpace) && likeness.origin == Origin::Judge;
        let strict_judge = is_strict.then_some(site.name);
        let likeness = likeness.value;
        Rules { time, memory_kb, checking, interaction, files, limits, likeness, strict_judge }
    }

    pub fn interactor(&self) -> Option<&Interaction> {
        self.interaction.as_ref().map(|interaction| &interaction.value)
    }

    pub fn has_checker(&self) -> bool {
        is_checker(&self.checking.value)
    }

    /// Whether a case cannot be judged without an expected output.
    pub fn needs_answer(&self) -> bool {
        self.has_checker() || (self.interaction.is_none() && self.checking.value != Checking::Off)
    }

    /// The programs that it takes to judge by them.
    pub fn programs(&self) -> impl Iterator<Item = &Helper> {
        let interactor = self.interactor().and_then(Interaction::program);
        self.checking.value.programs().iter().chain(interactor)
    }

    /// Why nothing can be judged by them, if so.
    pub fn fault(&self) -> Option<&str> {
        if let Checking::Unsupported(cause) = &self.checking.value {
            return Some(cause);
        }
        (self.interactor() == Some(&Interaction::Missing)).then_some(
            "the problem is interactive, and its data has no interactor; \
             name an `interactor:` in the header",
        )
    }

    /// A phrase for each thing that a layer's terms decide, or would but for the header.
    pub(super) fn taken_from(&self, origin: Origin, terms: &Terms) -> Vec<String> {
        let seconds = |time: Duration| format!("{} s", time.as_secs_f64());
        let megabytes = |kb: u64| format!("{} MB", kb as f64 / 1024.0);
        let mut phrases = Vec::new();
        for (limit, winner, used, stated) in [
            ("time", self.time.origin, seconds(self.time.value), terms.time.map(seconds)),
            (
                "memory",
                self.memory_kb.origin,
                megabytes(self.memory_kb.value),
                terms.memory_kb.map(megabytes),
            ),
        ] {
            let Some(stated) = stated else { continue };
            if winner == origin {
                phrases.push(format!("its {limit} limit"));
            } else if used != stated {
                phrases.push(format!("{} {used} in place of its {stated}", whose(winner)));
            }
        }
        match self.interaction.as_ref().filter(|it| it.origin == origin).map(|it| &it.value) {
            Some(Interaction::Testlib(it)) => {
                phrases.push(format!("its testlib interactor {}", it.name()))
            }
            Some(Interaction::Icpc(it)) => {
                phrases.push(format!("its interactive validator {}", it.name()))
            }
            _ => {}
        }
        if self.checking.origin != origin {
            if terms.checking.is_some() && self.checking.origin < origin {
                phrases.push(format!("{} check in place of its own", whose(self.checking.origin)));
            }
            return phrases;
        }
        match &self.checking.value {
            Checking::Compare(_, name) => phrases.push(name.clone()),
            Checking::Testlib { checker, .. } => {
                phrases.push(format!("its testlib checker {}", checker.name()))
            }
            Checking::Icpc(validators) => phrases
                .extend(validators.iter().map(|it| format!("its output validator {}", it.name()))),
            Checking::Shell(_) => phrases.push("its Bash checker".into()),
            Checking::Off | Checking::Undecided(_) | Checking::Unsupported(_) => {}
        }
        phrases
    }
}

fn is_checker(checking: &Checking) -> bool {
    matches!(checking, Checking::Testlib { .. } | Checking::Icpc(_) | Checking::Shell(_))
}

fn has_checker(all: &AllTerms) -> bool {
    all.iter().any(|(_, terms)| terms.checking.as_ref().is_some_and(is_checker))
}

fn whose(origin: Origin) -> &'static str {
    match origin {
        Origin::Header => "the header's",
        Origin::Collection => "the collection's",
        _ => "the data's",
    }
}
