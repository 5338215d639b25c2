//! What `rico test` prints: a line for each case, why it failed, and a summary.

use super::basis::Basis;
use super::steps::Ready;
use crate::base::terminal::{Colours, Stream, BOLD, DIM, GREEN, RED, YELLOW};
use crate::base::text::{count, padded, visible, width};
use crate::base::{files, json};
use crate::cli::Status;
use crate::judge::verdict::{megabytes, milliseconds};
use crate::judge::{Ruling, Verdict};
use crate::run::Limits;
use crate::testset::Kind;
use std::collections::BTreeMap;
use std::time::Instant;

/// A pass that used this share of a limit gets a warning.
const CLOSE: f64 = 0.75;
/// How many of a problem's failures are explained in full.
const EXPLAINED: usize = 10;

/// What a line of the report is about: one case, or the seeds of a generator.
pub struct Row<'r> {
    pub name: &'r str,
    pub kind: Kind,
    /// How many inputs it stands for.
    pub weight: usize,
    pub note: &'r str,
    pub limits: &'r Limits,
}

pub struct Report {
    is_json: bool,
    stream: Stream,
    colours: Colours,
    started: Instant,
    tally: BTreeMap<Verdict, usize>,
    basis: Basis,
    failed: Vec<String>,
    name_width: usize,
    explained: usize,
}

impl Report {
    pub fn start(is_json: bool) -> Self {
        let stream = if is_json { Stream::Err } else { Stream::Out };
        Report {
            is_json,
            stream,
            colours: stream.colours(),
            started: Instant::now(),
            tally: BTreeMap::new(),
            basis: Basis::default(),
            failed: Vec::new(),
            name_width: 0,
            explained: 0,
        }
    }

    /// Starts the cases of a problem.
    pub fn problem(&mut self, ready: &Ready) {
        let (problem, judge) = (ready.problem(), ready.judge());
        let names = ready.tests.iter().map(|test| test.name.clone());
        let names = names.chain(ready.generators.iter().map(|generator| generator.name()));
        self.name_width = names.map(|name| width(&visible(name))).max().unwrap_or(0).min(40);
        let Limits { cpu, memory_kb, .. } = judge.limits;
        let mut about = format!("  limits {} s, {}", cpu.as_secs_f64(), megabytes(memory_kb));
        if let Some(checked) = &ready.checked {
            let paste = files::shown(&problem.package().submission(problem.id()));
            about += &format!("; for {}: {paste}", checked.destination);
        }
        self.heading(ready.label, &about);
        if let Some(data) = ready.data {
            let mut line = format!("  from {}", data.described());
            if !judge.adopted().is_empty() {
                line += &format!(", with {}", judge.adopted().join(", "));
            }
            self.stream.write(self.colours.paint(DIM, &visible(line)) + "\n");
        }
    }

    fn heading(&mut self, id: &str, about: &str) {
        self.explained = 0;
        let id = self.colours.paint(BOLD, &visible(id));
        self.stream.write(format!("{id}{}\n", self.colours.paint(DIM, &visible(about))));
    }

    /// A whole problem that could not be run.
    pub fn fault(&mut self, id: &str, ruling: &Ruling) {
        self.heading(id, "");
        self.record(id, None, ruling);
        self.explain(ruling, "");
    }

    pub fn case(&mut self, ready: &Ready, row: &Row, ruling: &Ruling) {
        let Row { name, limits, .. } = *row;
        self.record(ready.label, Some(name), ruling);
        self.basis.note(row.kind, row.weight, ruling.verdict);
        let Ruling { verdict, cost, .. } = ruling;
        let time_share = cost.cpu.as_secs_f64() / limits.cpu.as_secs_f64();
        let memory_share = cost.memory_kb as f64 / limits.memory_kb as f64;
        let mut figures = format!(
            "  {}  {:>9} {:>4.0}%  {:>9} {:>4.0}%",
            padded(&visible(name), self.name_width),
            milliseconds(cost.cpu),
            100.0 * time_share,
            megabytes(cost.memory_kb),
            100.0 * memory_share
        );
        if !row.note.is_empty() {
            figures += &format!("  {}", row.note);
        }
        let mut has_warning = *verdict == Verdict::Accepted && !ruling.reason.is_empty();
        for (limit, share) in [("time", time_share), ("memory", memory_share)] {
            if share >= CLOSE && !verdict.is_failure() {
                figures +=
                    &self.colours.paint(YELLOW, &format!("  warning: close to the {limit} limit"));
                has_warning = true;
            }
        }
        if !self.is_json || verdict.is_failure() || has_warning {
            self.explain(ruling, &figures);
        }
    }

    /// Counts the verdict, and prints its JSON.
    fn record(&mut self, id: &str, case: Option<&str>, Ruling { verdict, cost, .. }: &Ruling) {
        *self.tally.entry(*verdict).or_default() += 1;
        if verdict.is_failure() && self.failed.last().map_or(true, |last| last != id) {
            self.failed.push(id.into());
        }
        if self.is_json {
            Stream::Out.write(format!(
                "{{\"problem\":{},\"case\":{},\"verdict\":\"{}\",\"cpu_ms\":{},\"wall_ms\":{},\"memory_kb\":{}}}\n",
                json::string(id), case.map_or("null".into(), json::string), verdict.code(), cost.cpu.as_millis(), cost.wall.as_millis(), cost.memory_kb));
        }
    }

    /// Prints the verdict's line, and the reason under it.
    fn explain(&mut self, Ruling { verdict, reason, .. }: &Ruling, figures: &str) {
        let mut text =
            format!("  {}{figures}\n", self.painted(*verdict, &padded(verdict.code(), 3)));
        if !reason.is_empty() {
            self.explained += 1;
            if self.explained <= EXPLAINED {
                for line in reason.trim_end().lines() {
                    text += &format!("       {}\n", visible(line));
                }
            } else if self.explained == EXPLAINED + 1 {
                text += "       (from here on, `--case NAME` shows the details)\n";
            }
        }
        self.stream.write(text);
    }

    fn painted(&self, verdict: Verdict, text: &str) -> String {
        let style = match verdict {
            Verdict::Accepted => GREEN,
            Verdict::Ran | Verdict::JudgeError => YELLOW,
            _ => RED,
        };
        self.colours.paint(style, text)
    }

    pub fn has_accepted(&self) -> bool {
        self.tally.contains_key(&Verdict::Accepted)
    }

    /// Prints the summary. `has_more` is whether `--full` would have run more.
    pub fn finish(self, problems: usize, has_more: bool) -> Status {
        let tally: Vec<_> = self
            .tally
            .iter()
            .map(|(&verdict, number)| {
                self.painted(verdict, &format!("{number} {}", verdict.code()))
            })
            .collect();
        let mut failed = self.failed.iter().take(8).map(visible).collect::<Vec<_>>().join(", ");
        if self.failed.len() > 8 {
            failed += ", …";
        }
        let outcome = if failed.is_empty() {
            self.colours.paint(GREEN, "ok")
        } else {
            format!("{} {failed}", self.colours.paint(RED, "FAILED"))
        };
        let mut basis = String::new();
        if failed.is_empty() {
            let more = if has_more { "; --full has more" } else { "" };
            basis = format!("; rests on {}{more}", self.basis.in_words());
        }
        self.stream.write(format!(
            "{outcome}: {} in {}, {:.1} s{basis}\n",
            tally.join(", "),
            count(problems, "problem"),
            self.started.elapsed().as_secs_f64()
        ));
        if self.failed.is_empty() {
            Status::Success
        } else {
            Status::Failure
        }
    }
}
