//! What `rico test` prints: a line for each case, and why it failed.

use crate::base::terminal::{Colours, Stream, BOLD, DIM, GREEN, RED, YELLOW};
use crate::base::text::{count, padded, visible, width};
use crate::base::{files, json, Error};
use crate::cli::Status;
use crate::commands::conclusion::{conclude, Copying, Purpose, Standing};
use crate::commands::entrant::Entrant;
use crate::judge::verdict::{megabytes, milliseconds};
use crate::judge::{Ruling, Verdict};
use crate::plan::Rules;
use crate::problem::Located;
use std::collections::BTreeMap;
use std::time::Instant;

/// A pass that used this share of a limit gets a warning.
const CLOSE: f64 = 0.75;
/// How many of a problem's failures are explained in full.
const EXPLAINED: usize = 10;
const LONGEST_MADE_NAME: &str = "made/largest-many-cases-most";

/// What a line of the report is about: one case, or a batch of inputs.
pub struct Row<'r> {
    pub name: &'r str,
    pub note: &'r str,
    pub rules: &'r Rules,
}

pub struct Report<'r> {
    is_json: bool,
    stream: Stream,
    colours: Colours,
    started: Instant,
    problems: Vec<&'r Located>,
    tally: BTreeMap<Verdict, usize>,
    /// One for each problem so far.
    standings: Vec<Standing>,
    name_width: usize,
    explained: usize,
}

impl<'r> Report<'r> {
    pub fn start(is_json: bool, problems: Vec<&'r Located>) -> Self {
        let stream = if is_json { Stream::Err } else { Stream::Out };
        Report {
            is_json,
            stream,
            colours: stream.colours(),
            started: Instant::now(),
            problems,
            tally: BTreeMap::new(),
            standings: Vec::new(),
            name_width: 0,
            explained: 0,
        }
    }

    /// Its id, after its folder if another of the round has the same.
    fn label(&self, located: &Located) -> String {
        if !self.problems.iter().any(|other| other.id == located.id && other.path != located.path) {
            return located.id.clone();
        }
        let package = &located.package;
        let folder = Some(package.member_path()).filter(|path| path.file_name().is_some());
        format!(
            "{}/{}",
            folder.map_or(package.name.clone(), |it| it.display().to_string()),
            located.id
        )
    }

    /// Starts a problem. It has no entrant if it cannot be run.
    pub fn problem(&mut self, located: &Located, entrant: Option<&Entrant>) {
        self.explained = 0;
        self.standings.push(Standing::new(&self.label(located), located.operand()));
        let id = self.colours.paint(BOLD, &visible(self.label(located)));
        let Some(entrant) = entrant else { return self.stream.write(id + "\n") };
        let plan = entrant.jury.plan;
        self.standing().has_more = plan.has_more;
        let mut names: Vec<String> = plan.cases.iter().map(|case| case.test.name.clone()).collect();
        names.extend(plan.generators.iter().map(|generator| generator.name()));
        if plan.is_thorough
            && (plan.validator.is_some() || plan.generators.iter().any(|it| it.is_own()))
        {
            names.push(LONGEST_MADE_NAME.into());
        }
        self.name_width = names.iter().map(|name| width(&visible(name))).max().unwrap_or(0).min(40);

        let (time, memory_kb) = (plan.rules.time.value, plan.rules.memory_kb.value);
        let mut about = format!("  limits {} s, {}", time.as_secs_f64(), megabytes(memory_kb));
        if let Some(checked) = &entrant.checked {
            let paste = files::shown(&plan.problem.package().submission(&located.id));
            about += &format!("; for {}: {paste}", checked.destination);
        }
        self.stream.write(format!("{id}{}\n", self.colours.paint(DIM, &visible(about))));
        self.remark(&plan.credits.join("\n"));
    }

    /// That of the current problem.
    pub fn standing(&mut self) -> &mut Standing {
        self.standings.last_mut().expect("a problem has been started")
    }

    /// Lines that are about no one case.
    pub fn remark(&self, lines: &str) {
        for line in lines.lines() {
            self.stream.write(self.colours.paint(DIM, &visible(format!("  {line}"))) + "\n");
        }
    }

    /// Something that is wrong with the whole problem.
    pub fn fault(&mut self, ruling: &Ruling) {
        self.standing().has_failed = true;
        self.record(None, ruling);
        self.explain(ruling, "");
    }

    pub fn row(&mut self, &Row { name, note, rules }: &Row, ruling: &Ruling) {
        self.record(Some(name), ruling);
        let Ruling { verdict, cost, .. } = ruling;
        let time_share = cost.cpu.as_secs_f64() / rules.limits.cpu.as_secs_f64();
        let memory_share = cost.memory_kb as f64 / rules.limits.memory_kb as f64;
        let mut figures = format!(
            "  {}  {:>9} {:>4.0}%  {:>9} {:>4.0}%",
            padded(&visible(name), self.name_width),
            milliseconds(cost.cpu),
            100.0 * time_share,
            megabytes(cost.memory_kb),
            100.0 * memory_share
        );
        if !note.is_empty() {
            figures += &format!("  {}", visible(note));
        }
        let mut warnings = Vec::new();
        if time_share >= CLOSE {
            warnings.push("close to the time limit".to_owned());
        }
        if cost.memory_kb > rules.memory_kb.value {
            let extra = megabytes(rules.limits.memory_kb - rules.memory_kb.value);
            warnings.push(format!(
                "it needs the {extra} more that the judge gives Rust on most problems"
            ));
        } else if memory_share >= CLOSE {
            warnings.push("close to the memory limit".into());
        }
        for warning in warnings.iter().filter(|_| !verdict.is_failure()) {
            figures += &self.colours.paint(YELLOW, &format!("  warning: {warning}"));
        }
        let has_warning =
            !warnings.is_empty() || (*verdict == Verdict::Accepted && !ruling.reason.is_empty());
        if !self.is_json || verdict.is_failure() || has_warning {
            self.explain(ruling, &figures);
        }
    }

    /// Counts the verdict, and prints its JSON.
    fn record(&mut self, case: Option<&str>, Ruling { verdict, cost, .. }: &Ruling) {
        *self.tally.entry(*verdict).or_default() += 1;
        if self.is_json {
            Stream::Out.write(format!(
                "{{\"problem\":{},\"case\":{},\"verdict\":\"{}\",\"cpu_ms\":{},\"wall_ms\":{},\"memory_kb\":{}}}\n",
                json::string(&self.standing().label),
                case.map_or("null".into(), json::string),
                verdict.code(),
                cost.cpu.as_millis(),
                cost.wall.as_millis(),
                cost.memory_kb
            ));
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

    pub fn finish(self, copying: Copying) -> Result<Status, Error> {
        let counted = |(&verdict, number): (&Verdict, &usize)| {
            self.painted(verdict, &format!("{number} {}", verdict.code()))
        };
        let mut tally: Vec<String> = self.tally.iter().map(counted).collect();
        if tally.is_empty() {
            tally.push("no case".into());
        }
        let (problems, seconds) =
            (count(self.problems.len(), "problem"), self.started.elapsed().as_secs_f64());
        let summary = format!("{} in {problems}, {seconds:.1} s", tally.join(", "));
        conclude(&self.standings, Purpose::Test, (self.stream, &summary), copying)
    }
}
