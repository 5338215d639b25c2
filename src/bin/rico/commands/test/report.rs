//! What `rico test` prints: a line for each case, why it failed, and a summary.

use super::steps::Ready;
use crate::base::terminal::{Colours, Stream, BOLD, DIM, GREEN, RED, YELLOW};
use crate::base::text::{count, padded, visible, width};
use crate::base::{files, json};
use crate::judge::verdict::{megabytes, milliseconds};
use crate::judge::{Ruling, Verdict};
use crate::problem::cases::Case;
use crate::run::Limits;
use std::collections::BTreeMap;
use std::time::Instant;

/// A pass that used this share of a limit gets a warning.
const CLOSE: f64 = 0.75;
/// How many of a problem's failures are explained in full.
const EXPLAINED: usize = 10;

pub struct Report {
    is_json: bool,
    stream: Stream,
    colours: Colours,
    started: Instant,
    tally: BTreeMap<Verdict, usize>,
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
            failed: Vec::new(),
            name_width: 0,
            explained: 0,
        }
    }

    pub fn problem(&mut self, id: &str, ready: Option<&Ready>, cases: &[Case]) {
        self.name_width =
            cases.iter().map(|case| width(&visible(&case.name))).max().unwrap_or(0).min(40);
        self.explained = 0;
        let mut about = String::new();
        if let Some(Ready { problem, checked_by, .. }) = ready {
            about = format!(
                "  limits {} s, {}",
                problem.header.time.as_secs_f64(),
                megabytes(problem.header.memory_kb)
            );
            about.extend(checked_by.as_ref().map(|compiler| {
                format!("; {} checked by {compiler}", files::shown(&problem.package.submission(id)))
            }));
        }
        self.stream.write(format!(
            "{}{}\n",
            self.colours.paint(BOLD, &visible(id)),
            self.colours.paint(DIM, &visible(about))
        ));
    }

    /// `case` is `None` where the whole problem could not be run.
    pub fn ruling(
        &mut self,
        id: &str,
        case: Option<(&Limits, &str)>,
        Ruling { verdict, cost, reason, .. }: &Ruling,
    ) {
        *self.tally.entry(*verdict).or_default() += 1;
        if verdict.is_failure() && self.failed.last().map_or(true, |last| last != id) {
            self.failed.push(id.into());
        }
        if self.is_json {
            Stream::Out.write(format!(
                "{{\"problem\":{},\"case\":{},\"verdict\":\"{}\",\"cpu_ms\":{},\"wall_ms\":{},\"memory_kb\":{}}}\n",
                json::string(id),
                case.map_or("null".into(), |(_, name)| json::string(name)),
                verdict.code(),
                cost.cpu.as_millis(),
                cost.wall.as_millis(),
                cost.memory_kb
            ));
        }
        let mut line = format!("  {}", self.painted(*verdict, &padded(verdict.code(), 3)));
        let mut is_close = false;
        if let Some((limits, name)) = case {
            let shares = [
                ("time", cost.cpu.as_secs_f64() / limits.cpu.as_secs_f64()),
                ("memory", cost.memory_kb as f64 / limits.memory_kb as f64),
            ];
            line += &format!(
                "  {}  {:>9} {:>4.0}%  {:>9} {:>4.0}%",
                padded(&visible(name), self.name_width),
                milliseconds(cost.cpu),
                100.0 * shares[0].1,
                megabytes(cost.memory_kb),
                100.0 * shares[1].1
            );
            for (limit, _) in
                shares.iter().filter(|(_, share)| *share >= CLOSE && !verdict.is_failure())
            {
                line +=
                    &self.colours.paint(YELLOW, &format!("  warning: close to the {limit} limit"));
                is_close = true;
            }
        }
        line += "\n";
        self.explained += usize::from(!reason.is_empty());
        if self.explained <= EXPLAINED {
            line.extend(
                reason.trim_end().lines().map(|text| format!("       {}\n", visible(text))),
            );
        } else if self.explained == EXPLAINED + 1 && !reason.is_empty() {
            line += "       (from here on, `--case NAME` shows the details)\n";
        }
        if !self.is_json || verdict.is_failure() || is_close {
            self.stream.write(line);
        }
    }

    fn painted(&self, verdict: Verdict, text: &str) -> String {
        let style = match verdict {
            Verdict::Accepted => GREEN,
            Verdict::Ran | Verdict::JudgeError => YELLOW,
            _ => RED,
        };
        self.colours.paint(style, text)
    }

    /// Prints the summary, and returns whether nothing failed.
    pub fn finish(self, problems: usize) -> bool {
        let tally: Vec<_> = self
            .tally
            .iter()
            .map(|(&verdict, number)| {
                self.painted(verdict, &format!("{number} {}", verdict.code()))
            })
            .collect();
        let mut failed = self.failed.iter().take(8).map(visible).collect::<Vec<_>>().join(", ");
        failed += if self.failed.len() > 8 { ", …" } else { "" };
        let outcome = if failed.is_empty() {
            self.colours.paint(GREEN, "ok")
        } else {
            format!("{} {failed}", self.colours.paint(RED, "FAILED"))
        };
        self.stream.write(format!(
            "{outcome}: {} in {}, {:.1} s\n",
            tally.join(", "),
            count(problems, "problem"),
            self.started.elapsed().as_secs_f64()
        ));
        self.failed.is_empty()
    }
}
