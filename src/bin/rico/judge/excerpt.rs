//! The parts of inputs and outputs that a failure shows, cut to size and safe for a terminal.

use super::{compare::Difference, scanner::Scanner};
use crate::base::text::{revealed, width};
use crate::run::Data;
use std::io::Result;

const MAX_LINES: usize = 24;
const MAX_LINE_BYTES: usize = 160;
/// How many bytes show on each side of a difference.
const REACH: usize = 40;

fn is_continuation(byte: &u8) -> bool {
    byte & 0xc0 == 0x80
}

/// The first `limit` bytes or a little fewer, so as not to cut a character.
fn clipped(bytes: &[u8], limit: usize) -> String {
    if bytes.len() <= limit {
        return revealed(bytes);
    }
    let end = (limit.saturating_sub(3)..=limit).rev().find(|&end| !is_continuation(&bytes[end]));
    revealed(&bytes[..end.unwrap_or(limit)]) + "…"
}

fn quoted<'l>(lines: impl Iterator<Item = &'l [u8]>) -> String {
    lines.map(|line| format!("  | {}\n", clipped(line, MAX_LINE_BYTES))).collect()
}

fn lines_of(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n').collect()
}

/// Whether [`start`] would show all of it.
pub fn is_short(data: &Data) -> bool {
    let head = data.head(1 << 12);
    let lines = lines_of(&head);
    data.size() < 1 << 12
        && lines.len() <= MAX_LINES
        && lines.iter().all(|line| line.len() <= MAX_LINE_BYTES)
}

/// The first lines, under a label.
pub fn start(label: &str, data: &Data) -> String {
    let head = data.head(1 << 12);
    if head.is_empty() {
        return format!("{label}: nothing\n");
    }
    let lines = lines_of(&head).into_iter();
    if is_short(data) {
        return format!("{label}:\n{}", quoted(lines));
    }
    format!("{label} (the start of {} bytes):\n{}", data.size(), quoted(lines.take(8)))
}

/// The last lines of stderr, if there are any.
pub fn end(label: &str, stderr: &str) -> String {
    let is_telling = |line: &&str| {
        !line.trim().is_empty() && !line.starts_with("note: run with `RUST_BACKTRACE")
    };
    let lines: Vec<&str> = stderr.lines().filter(is_telling).collect();
    let last = &lines[lines.len().saturating_sub(12)..];
    if last.is_empty() {
        return String::new();
    }
    let part = if last.len() < lines.len() { " (the end)" } else { "" };
    format!("{label}{part}:\n{}", quoted(last.iter().map(|line| line.as_bytes())))
}

/// The last lines of a dialogue. A CR shows, since the other side had to read it.
pub fn dialogue(dialogue: &Data) -> String {
    end("the dialogue", &String::from_utf8_lossy(&dialogue.tail(1 << 14)).replace('\r', "\\r"))
}

/// The line, from 1, of an output's byte.
pub fn line_of(output: &Data, offset: u64) -> Result<usize> {
    Scanner::raw(output)?.line_at(offset)
}

/// One side of a difference.
struct Spot {
    line: usize,
    column: usize,
    /// The two lines above, where they are near.
    above: Vec<String>,
    before: String,
    after: String,
}

impl Spot {
    fn at(mut scanner: Scanner, offset: u64) -> Result<Self> {
        let (mut line, mut column) = (1, 1);
        let (mut behind, mut ahead) = (Vec::new(), Vec::new());
        scanner.pour(offset, |bytes| {
            line += bytes.iter().filter(|&&byte| byte == b'\n').count();
            let last = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            if last.len() < bytes.len() {
                column = 1;
            }
            column += last.iter().filter(|byte| !is_continuation(byte)).count();
            behind.extend(&bytes[bytes.len().saturating_sub(512)..]);
            behind.drain(..behind.len().saturating_sub(512));
            Ok(())
        })?;
        scanner.pour(2 * REACH as u64, |bytes| std::io::Write::write_all(&mut ahead, bytes))?;
        // The difference may be within a character.
        if ahead.first().is_some_and(is_continuation)
            && behind.last().is_some_and(|&byte| byte >= 0x80)
        {
            let start = behind.iter().rposition(|byte| !is_continuation(byte)).unwrap_or(0);
            ahead.splice(..0, behind.drain(start..));
            column = (column - 1).max(1);
        }
        let mut lines: Vec<&[u8]> = behind.split(|&byte| byte == b'\n').collect();
        let own = lines.pop().unwrap_or_default();
        let whole =
            &lines[usize::from(lines.len() < line - 1 || behind.len() == 512).min(lines.len())..];
        let above = whole[whole.len().saturating_sub(2)..]
            .iter()
            .map(|line| clipped(line, 2 * REACH))
            .collect();
        let start = (own.len().saturating_sub(REACH)..own.len())
            .find(|&at| !is_continuation(&own[at]))
            .unwrap_or(0);
        let before = format!("{}{}", if start > 0 { "…" } else { "" }, revealed(&own[start..]));
        let rest = ahead.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let mut after = clipped(rest, REACH);
        let trailing = after.len() - after.trim_end_matches(' ').len();
        after = format!("{}{}", after.trim_end_matches(' '), "·".repeat(trailing));
        if rest.is_empty() {
            after += if ahead.is_empty() { "<end of output>" } else { "<end of line>" };
        }
        Ok(Spot { line, column, above, before, after })
    }
}

pub fn difference(difference: &Difference, output: &Data, expected: &Data) -> Result<String> {
    let ours = Spot::at(Scanner::raw(output)?, difference.output)?;
    let theirs = Spot::at(Scanner::tidy(expected)?, difference.expected)?;
    let mut text = format!("first difference at line {}, column {}", ours.line, ours.column);
    if theirs.line != ours.line {
        text += &format!(", which is on line {} of the expected output", theirs.line);
    }
    text += ":\n";
    for (number, line) in (ours.line - ours.above.len()..).zip(&ours.above) {
        text += &format!("  {number:>8} | {line}\n");
    }
    text += &format!(
        "  expected | {}{}\n    output | {}{}\n",
        theirs.before, theirs.after, ours.before, ours.after
    );
    Ok(text + &format!("{}^\n", " ".repeat(13 + width(&ours.before))))
}
