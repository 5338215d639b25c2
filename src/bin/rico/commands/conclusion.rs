//! Whether a run of `test` or `stress` is green: its last line, its exit status, and `--copy`.

use super::entrant::Entrant;
use super::handing_in;
use crate::base::terminal::{self, Stream, GREEN, RED, YELLOW};
use crate::base::text::{count, visible};
use crate::base::Error;
use crate::cli::Status;
use crate::hunt::{Batch, Proof};
use crate::judge::verdict::{megabytes, milliseconds};
use crate::judge::{Gap, Verdict};
use crate::run::Cost;
use crate::testset::Kind;
use std::collections::BTreeMap;

/// What has been shown of one problem's solution.
#[derive(Default)]
pub struct Standing {
    pub label: String,
    /// How to name it in a command.
    pub operand: String,
    pub has_failed: bool,
    /// Whether `--full` would have run more.
    pub has_more: bool,
    /// How many inputs of each kind were answered rightly.
    compared: BTreeMap<Kind, usize>,
    unchecked: BTreeMap<Gap, usize>,
    worst: Cost,
    misses_a_size: bool,
}

/// What a run that compared nothing is worth.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Nothing, unless the user has asked for that.
    Test,
    /// It has still looked for crashes and broken limits.
    Stress,
}

pub enum Copying<'c> {
    NotAsked,
    /// With the solution, unless it could not be built.
    Asked(Option<&'c Entrant<'c>>),
}

impl Standing {
    pub fn new(label: &str, operand: String) -> Self {
        Standing { label: label.into(), operand, ..Standing::default() }
    }

    pub fn note(&mut self, kind: Kind, verdict: Verdict, gap: Option<Gap>, cost: Cost) {
        self.has_failed |= verdict.is_failure();
        self.worst = self.worst.max(cost);
        match gap {
            _ if verdict.is_failure() => {}
            Some(gap) => *self.unchecked.entry(gap).or_default() += 1,
            None => *self.compared.entry(kind.min(Kind::Tiny)).or_default() += 1,
        }
    }

    pub fn note_batch(&mut self, batch: &Batch) {
        self.has_failed |= batch.failure.is_some() || batch.fault.is_some();
        for &gap in batch.inputs.values() {
            self.note(batch.kind, Verdict::Accepted, gap, batch.cost);
        }
    }

    /// What the made inputs have proved, in a line or two; nothing if there were none.
    pub fn proved(&mut self, proof: &Proof) -> String {
        self.misses_a_size = proof.coverage.misses_a_size();
        let largest = proof.coverage.largest();
        if largest.is_empty() {
            return String::new();
        }
        let (time, memory) = (milliseconds(self.worst.cpu), megabytes(self.worst.memory_kb));
        let verb = if self.unchecked.is_empty() { "passed" } else { "ran" };
        let mut text = format!("{verb} up to {largest}, in at most {time} and {memory}\n");
        let unreached = proof.coverage.unreached();
        if !unreached.is_empty() {
            text += &format!("never reached: {unreached}\n");
        }
        text
    }

    /// Whether its only gaps are those that the user or the problem has asked for.
    fn is_excused(&self) -> bool {
        !self.unchecked.is_empty() && self.unchecked.keys().all(|gap| *gap >= Gap::CompareNone)
    }

    /// What is missing, and how to supply it.
    fn lack(&self) -> String {
        match self.unchecked.keys().next() {
            Some(Gap::NoReference) | None => format!(
                "there is no reference; `rico new {0} --stress` starts one, and `rico add {0}` takes a sample",
                self.operand
            ),
            Some(Gap::SlowReference) => "the reference is too slow; a quicker one can be the header's `reference:`".into(),
            Some(Gap::CompareNone) => "the header says `compare: none`; a `checker:` in its place would judge the outputs".into(),
            Some(Gap::CheckNone) => "the recipes say `check: none`; `check: PROGRAM` would judge the outputs".into(),
            Some(Gap::Score) => "the checker only gives scores; read those above".into(),
        }
    }
}

/// Such as "2 samples, 1 large, 200 random".
fn basis(all: &[Standing]) -> String {
    let mut compared: BTreeMap<Kind, usize> = BTreeMap::new();
    for (&kind, number) in all.iter().flat_map(|standing| &standing.compared) {
        *compared.entry(kind).or_default() += number;
    }
    let mut parts = Vec::new();
    for (kind, number) in compared {
        parts.push(match kind {
            Kind::Sample => count(number, "sample"),
            Kind::Case => count(number, "case"),
            Kind::Fixed => format!("{number} fixed"),
            Kind::Large => format!("{number} large"),
            Kind::Random => format!("{number} random"),
            Kind::Tiny | Kind::Extreme | Kind::Largest => format!("{number} made"),
        });
    }
    let unchecked: usize = all.iter().flat_map(|standing| standing.unchecked.values()).sum();
    if unchecked > 0 {
        let lacks_reference = all.iter().any(|it| it.unchecked.contains_key(&Gap::NoReference));
        parts.push(format!(
            "{unchecked} unchecked{}",
            if lacks_reference { " for want of a reference" } else { "" }
        ));
    }
    parts.join(", ")
}

fn labels(standings: &[&Standing]) -> String {
    let shown: Vec<String> = standings.iter().take(8).map(|it| visible(&it.label)).collect();
    shown.join(", ") + if standings.len() > 8 { ", …" } else { "" }
}

/// Prints the last line, which has `summary` in it.
pub fn conclude(
    all: &[Standing],
    purpose: Purpose,
    (stream, summary): (Stream, &str),
    copying: Copying,
) -> Result<Status, Error> {
    let failed: Vec<&Standing> = all.iter().filter(|it| it.has_failed).collect();
    let empty: Vec<&Standing> = all.iter().filter(|it| it.compared.is_empty()).collect();
    let unexcused: Vec<&Standing> = empty.iter().copied().filter(|it| !it.is_excused()).collect();
    let paint = |style, word| stream.colours().paint(style, word);
    let is_green = failed.is_empty() && unexcused.is_empty() && empty.len() < all.len();
    let line = if !failed.is_empty() {
        format!("{} {}: {summary}", paint(RED, "FAILED"), labels(&failed))
    } else if is_green {
        let mut line = format!("{}: {summary}; rests on {}", paint(GREEN, "ok"), basis(all));
        if !empty.is_empty() {
            line += &format!("; nothing was compared in {}", labels(&empty));
        }
        if all.iter().any(|it| it.misses_a_size) {
            line += "; the largest size was never reached";
        }
        line + if all.iter().any(|it| it.has_more) { "; --full has more" } else { "" }
    } else {
        let named = if unexcused.is_empty() { &empty } else { &unexcused };
        let what = if purpose == Purpose::Stress {
            "it checked only crashes and limits"
        } else {
            "nothing was compared"
        };
        format!(
            "{} {}: {summary}; {what}, since {}",
            paint(YELLOW, "UNCHECKED"),
            labels(named),
            visible(named[0].lack())
        )
    };
    stream.write(line + "\n");

    let is_success = failed.is_empty() && (unexcused.is_empty() || purpose == Purpose::Stress);
    let Copying::Asked(entrant) = copying else {
        return Ok(if is_success { Status::Success } else { Status::Failure });
    };
    let tested = entrant
        .and_then(|entrant| Some((&entrant.jury.plan.problem, entrant.program.bundle.as_ref()?)));
    let Some((problem, paste)) = tested.filter(|_| is_green) else {
        let why = if failed.is_empty() {
            "no output was checked; `rico bundle --copy` copies it all the same"
        } else {
            "not all is green"
        };
        terminal::warning(&format!("nothing was copied, since {why}"));
        return Ok(Status::Failure);
    };
    handing_in::copy(problem, &paste.text, Some(&problem.package().submission(problem.id())))?;
    Ok(Status::Success)
}
