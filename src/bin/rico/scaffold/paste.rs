//! Splitting pasted text into samples: at the headings of a problem's page, or at `---` and `===`.
//!
//! Any of those lines may also be data. Where the text does not settle that, it is refused, and
//! whatever is left out as the page's prose is named.

use super::cases::{tidy, Sample};
use super::headings::{self, Half, Heading, Style};
use crate::base::Diagnostic;
use crate::run::Data;
use std::ops::Range;

/// How a text is divided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Division {
    /// It is one input.
    Whole,
    Separators,
    Headings,
}

#[derive(Debug, Default)]
pub struct Split {
    pub samples: Vec<Sample>,
    /// What was left out, or may not belong.
    pub warnings: Vec<Diagnostic>,
}

pub struct Paste<'t> {
    lines: Vec<&'t str>,
}

/// A heading, and the index of its line.
type Mark = (usize, Heading);

fn at_line(index: usize, cause: &str) -> Diagnostic {
    Diagnostic::at_line("paste", index + 1, cause)
}

fn unclear(index: usize, cause: &str) -> Diagnostic {
    at_line(
        index,
        &format!("{cause}; if this line is data, add the sample with --input and --expected"),
    )
}

impl<'t> Paste<'t> {
    pub fn new(text: &'t str) -> Self {
        Paste { lines: text.trim_start_matches('\u{feff}').lines().collect() }
    }

    pub fn division(&self) -> Division {
        let has_separator = self.lines.iter().any(|line| separator(line).is_some());
        let has_table = self.lines.iter().any(|line| headings::is_table_head(line));
        let marks = self.marks();
        let has_output = marks.iter().any(|(_, heading)| heading.half == Half::Output);
        let opens_with_heading = marks
            .first()
            .is_some_and(|&(at, heading)| heading.style != Style::Bare && self.is_blank(0..at));
        if has_output || ((has_table || opens_with_heading) && !has_separator) {
            Division::Headings
        } else if has_separator {
            Division::Separators
        } else {
            Division::Whole
        }
    }

    pub fn split(&self, division: Division) -> Result<Split, Diagnostic> {
        match division {
            Division::Whole => Ok(Split {
                samples: vec![Sample { input: self.data(0..self.lines.len()), expected: None }],
                ..Split::default()
            }),
            Division::Separators => self.split_at_separators(),
            Division::Headings => self.split_at_headings(),
        }
    }

    fn data(&self, range: Range<usize>) -> Data {
        tidy(&self.lines[range].iter().map(|line| format!("{line}\n")).collect::<String>())
    }

    fn is_blank(&self, range: Range<usize>) -> bool {
        self.lines[range].iter().all(|line| line.trim().is_empty())
    }

    fn split_at_separators(&self) -> Result<Split, Diagnostic> {
        let mut samples = Vec::new();
        let mut unanswered = None;
        let mut start = 0;
        while start < self.lines.len() {
            let find = |half, from: usize| {
                (from..self.lines.len()).find(|&at| separator(self.lines[at]) == Some(half))
            };
            let end = find(Half::Input, start).unwrap_or(self.lines.len());
            let dashes: Vec<usize> = (start..end)
                .filter(|&at| separator(self.lines[at]) == Some(Half::Output))
                .collect();
            match dashes[..] {
                [] if self.is_blank(start..end) => {}
                [] => {
                    unanswered = unanswered.or(Some(if start == 0 { end } else { start - 1 }));
                    samples.push(Sample { input: self.data(start..end), expected: None });
                }
                [at] => samples.push(Sample {
                    input: self.data(start..at),
                    expected: Some(self.data(at + 1..end)),
                }),
                [_, second, ..] => {
                    return Err(unclear(second, "this `---` starts an output that has no input"))
                }
            }
            start = end + 1;
        }
        match unanswered {
            Some(at) if samples.iter().any(|sample| sample.expected.is_some()) => {
                Err(unclear(at, "this `===` sets apart an input that has no output"))
            }
            _ => Ok(Split { samples, ..Split::default() }),
        }
    }

    /// The lines that read as headings in the page's style, from the first that starts a sample.
    fn marks(&self) -> Vec<Mark> {
        let all: Vec<Mark> = self
            .lines
            .iter()
            .enumerate()
            .filter_map(|(at, line)| Some((at, Heading::of(line)?)))
            .collect();
        let starts_sample = |&&(at, heading): &&Mark| {
            let is_titled = || {
                let above = self.lines[..at].iter().rev().find(|line| !line.trim().is_empty());
                above.is_some_and(|line| headings::is_examples_title(line))
            };
            heading.half == Half::Input
                && (heading.style != Style::Bare || self.buttons((at, heading)) > 0 || is_titled())
        };
        // Bare headings that open the text are samples too, unless they prove to be the statement's.
        let opening = all.first().filter(|(at, heading)| {
            heading.half == Half::Input
                && self.is_blank(0..*at)
                && !self.lines.iter().any(|line| separator(line).is_some())
        });
        let Some(&first) = all.iter().find(starts_sample).or(opening) else { return Vec::new() };
        let needs_button = first.1.style == Style::Bare && self.buttons(first) > 0;
        let fits = |&mark: &Mark| {
            mark.0 >= first.0
                && mark.1.style == first.1.style
                && (!needs_button || self.buttons(mark) > 0)
        };
        all.into_iter().filter(fits).collect()
    }

    /// How many labels of copy buttons a heading has, on its line and below.
    fn buttons(&self, (at, heading): Mark) -> usize {
        let below =
            self.lines[at + 1..].iter().take_while(|line| headings::is_button(line, heading.style));
        usize::from(heading.has_button) + below.count()
    }

    /// Each sample's two headings. One whose number is out of turn is data.
    fn pairs(&self) -> Result<Vec<(Mark, Option<Mark>)>, Diagnostic> {
        let mut pairs: Vec<(Mark, Option<Mark>)> = Vec::new();
        for mark @ (at, heading) in self.marks() {
            let Some(((_, input), output)) = pairs.last_mut() else {
                pairs.push((mark, None));
                continue;
            };
            let is_own = heading.number == input.number;
            let is_later = heading.number > input.number || (is_own && heading.number.is_none());
            match (heading.half, &output) {
                (Half::Output, None) if is_own => *output = Some(mark),
                (Half::Output, Some(_)) if is_own => {
                    return Err(unclear(at, "this heading starts an output that has no input"))
                }
                (Half::Output, _) if is_later => {
                    return Err(unclear(at, "this heading starts an output that has no input"))
                }
                (Half::Input, Some(_)) if is_later => pairs.push((mark, None)),
                (Half::Input, None) if is_later => {
                    return Err(unclear(at, "the sample before this heading has no output"))
                }
                _ => {}
            }
        }
        match pairs[..] {
            [_, .., ((at, _), None)] => {
                Err(unclear(at, "this heading starts a sample that has no output"))
            }
            _ => Ok(pairs),
        }
    }

    fn split_at_headings(&self) -> Result<Split, Diagnostic> {
        if let Some(at) = self.lines.iter().position(|line| headings::is_table_head(line)) {
            return Err(at_line(
                at,
                "a table does not show where its input ends; \
                 paste the input and the output one at a time",
            ));
        }
        let pairs = self.pairs()?;
        let mut split = Split::default();
        self.leave_out(0..pairs[0].0 .0, &mut split);
        for (number, &(input, output)) in pairs.iter().enumerate() {
            let next = pairs.get(number + 1).map(|((at, _), _)| *at);
            let end = next.unwrap_or(self.lines.len());
            // A label that only one of the two has is data.
            let buttons = self.buttons(input).min(self.buttons(output.unwrap_or(input)));
            let body = |(at, heading): Mark| {
                at + 1 + buttons.saturating_sub(usize::from(heading.has_button))
            };
            let Some(output) = output else {
                split.samples.push(Sample { input: self.data(body(input)..end), expected: None });
                break;
            };
            let (mut asked, mut answered) = (body(input)..output.0, body(output)..end);
            // Browsers set a block off with empty lines. More than the page's margin is data.
            let empty_lines = |range: &Range<usize>| {
                self.lines[range.clone()].iter().take_while(|line| line.is_empty()).count()
            };
            let mut margin = empty_lines(&asked).min(empty_lines(&answered));
            if input.1.style != Style::Baekjoon {
                margin = margin.max(1);
            }
            asked.start += empty_lines(&asked).min(margin);
            answered.start += empty_lines(&answered).min(margin);
            self.trim_end(&mut asked, margin.max(1));
            answered.end =
                self.end_of_output(answered.clone(), input.1.style, next.is_none(), &mut split)?;
            self.trim_end(&mut answered, usize::MAX);
            self.doubt_remark(answered.clone(), &mut split);
            split
                .samples
                .push(Sample { input: self.data(asked), expected: Some(self.data(answered)) });
        }
        Ok(split)
    }

    /// Takes up to `most` empty lines off the end.
    fn trim_end(&self, range: &mut Range<usize>, most: usize) {
        range.end -= self.lines[range.clone()]
            .iter()
            .rev()
            .take(most)
            .take_while(|line| line.is_empty())
            .count();
    }

    /// Where the page's prose starts again. The first line is always output.
    fn end_of_output(
        &self,
        range: Range<usize>,
        style: Style,
        is_last: bool,
        split: &mut Split,
    ) -> Result<usize, Diagnostic> {
        let heads_prose = |line: &str| {
            headings::is_explanation(line, style)
                || (is_last && headings::is_closing_section(line, style))
        };
        let Some(start) = range.clone().skip(1).find(|&at| heads_prose(self.lines[at])) else {
            return Ok(range.end);
        };
        if self.lines[start + 1..range.end].contains(&self.lines[start]) {
            return Err(unclear(start, "this heading comes twice after the output"));
        }
        self.leave_out(start..range.end, split);
        Ok(start)
    }

    fn leave_out(&self, range: Range<usize>, split: &mut Split) {
        let is_only_title = self.lines[range.clone()]
            .iter()
            .all(|line| line.trim().is_empty() || headings::is_examples_title(line));
        if !is_only_title {
            let cause = format!(
                "left out as prose, from `{:.40}` to line {}",
                self.lines[range.start].trim(),
                range.end
            );
            split.warnings.push(at_line(range.start, &cause));
        }
    }

    /// Pages put remarks under an output with no heading. They stay, since outputs have sentences too.
    fn doubt_remark(&self, range: Range<usize>, split: &mut Split) {
        let is_sentence = |line: &str| {
            line.trim_end().ends_with(['.', '。', ':'])
                && line.chars().filter(|letter| letter.is_alphabetic()).count() > 5
        };
        let mut later = range.clone().skip(1);
        if let Some(at) =
            later.find(|&at| is_sentence(self.lines[at]) && !is_sentence(self.lines[range.start]))
        {
            split
                .warnings
                .push(at_line(at, "this reads as a remark, but is saved as expected output"));
        }
    }
}

fn separator(line: &str) -> Option<Half> {
    match line.trim_end() {
        "===" => Some(Half::Input),
        "---" => Some(Half::Output),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
