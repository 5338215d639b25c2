//! Whether an output matches the expected one. Both are streamed.

use super::scanner::Scanner;
use crate::problem::Comparison;
use crate::run::Data;
use std::io::Result;

/// Where the two first differ, as offsets into their streams.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub output: u64,
    pub expected: u64,
    /// The tokens are the same, and only the white space is not.
    pub is_layout: bool,
}

pub fn compare(rule: Comparison, output: &Data, expected: &Data) -> Result<Option<Difference>> {
    let by = |is_same: &dyn Fn(&mut Scanner, &mut Scanner) -> Result<bool>| {
        let mut ours = Scanner::raw(output)?;
        let mut theirs = Scanner::tidy(expected)?;
        if is_same(&mut ours, &mut theirs)? {
            return Result::Ok(None);
        }
        Ok(Some(Difference { output: ours.offset, expected: theirs.offset, is_layout: false }))
    };
    match rule {
        Comparison::Lines => {
            let Some(in_lines) = by(&same_lines)? else { return Ok(None) };
            let Some(in_tokens) = by(&same_tokens)? else {
                return Ok(Some(Difference { is_layout: true, ..in_lines }));
            };
            // A wrong token says more than wrong spacing, unless it is there because a line is too long or too short.
            let is_on_one_line = Scanner::raw(output)?.line_at(in_tokens.output)?
                == Scanner::tidy(expected)?.line_at(in_tokens.expected)?;
            Ok(Some(if is_on_one_line { in_tokens } else { in_lines }))
        }
        Comparison::Tokens => by(&same_tokens),
        Comparison::Exact => by(&same_bytes),
        Comparison::Float(error) => by(&|a, b| same_numbers(a, b, error)),
        Comparison::None => Ok(None),
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Consumes what both start with, and returns the last byte of that.
fn skip_common(a: &mut Scanner, b: &mut Scanner) -> Result<Option<u8>> {
    let mut last = None;
    loop {
        let (ours, theirs) = (a.available()?, b.available()?);
        let length = ours.len().min(theirs.len());
        let same = if ours[..length] == theirs[..length] {
            length
        } else {
            ours.iter().zip(theirs).take_while(|(x, y)| x == y).count()
        };
        if same == 0 {
            return Ok(last);
        }
        last = Some(ours[same - 1]);
        a.advance(same);
        b.advance(same);
    }
}

fn same_bytes(a: &mut Scanner, b: &mut Scanner) -> Result<bool> {
    skip_common(a, b)?;
    Ok(a.peek()? == b.peek()?)
}

/// White space at the end of a line, or of the whole, does not count.
fn same_lines(a: &mut Scanner, b: &mut Scanner) -> Result<bool> {
    let is_blank = |byte| is_space(byte) && byte != b'\n';
    loop {
        skip_common(a, b)?;
        let parted = (a.offset, b.offset);
        let is_same = match (a.skip(is_blank)?, b.skip(is_blank)?) {
            (Some(b'\n'), Some(b'\n')) => continue,
            (None, _) | (_, None) => a.skip(is_space)?.or(b.skip(is_space)?).is_none(),
            _ => false,
        };
        (a.offset, b.offset) = parted;
        return Ok(is_same);
    }
}

fn same_tokens(a: &mut Scanner, b: &mut Scanner) -> Result<bool> {
    loop {
        let was_between = skip_common(a, b)?.map_or(true, is_space);
        let both_end = a.peek()?.map_or(true, is_space) && b.peek()?.map_or(true, is_space);
        if !was_between && !both_end {
            return Ok(false);
        }
        let (ours, theirs) = (a.skip(is_space)?, b.skip(is_space)?);
        if ours != theirs || ours.is_none() {
            return Ok(ours == theirs);
        }
    }
}

fn same_numbers(a: &mut Scanner, b: &mut Scanner, error: f64) -> Result<bool> {
    /// A longer token is no number, and is compared piece by piece.
    const PIECE: usize = 1 << 16;
    fn read_piece(scanner: &mut Scanner, piece: &mut Vec<u8>) -> Result<()> {
        piece.clear();
        while let Some(byte) =
            scanner.peek()?.filter(|&byte| !is_space(byte) && piece.len() < PIECE)
        {
            piece.push(byte);
            scanner.advance(1);
        }
        Ok(())
    }
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    loop {
        let is_whole = ours.len() < PIECE;
        if is_whole && a.skip(is_space)?.or(b.skip(is_space)?).is_none() {
            return Ok(true);
        }
        let starts = (a.offset, b.offset);
        read_piece(a, &mut ours)?;
        read_piece(b, &mut theirs)?;
        let is_short = is_whole && ours.len().max(theirs.len()) < PIECE;
        let is_same = if is_short { is_close(&ours, &theirs, error) } else { ours == theirs };
        if !is_same {
            (a.offset, b.offset) = starts;
            return Ok(false);
        }
    }
}

fn is_close(ours: &[u8], theirs: &[u8], error: f64) -> bool {
    if ours == theirs {
        return !unsigned(ours).eq_ignore_ascii_case(b"nan");
    }
    if let (Some(x), Some(y)) = (integer(ours), integer(theirs)) {
        return x == y;
    }
    let value = |token| {
        std::str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|value| value.is_finite())
    };
    let (Some(x), Some(y)) = (value(ours), value(theirs)) else { return false };
    // The hair of slack is for the rounding of the two values themselves.
    (x - y).abs() <= (error + 4.0 * f64::EPSILON) * y.abs().max(1.0)
}

fn unsigned(token: &[u8]) -> &[u8] {
    token.strip_prefix(b"+").or(token.strip_prefix(b"-")).unwrap_or(token)
}

/// An integer of any length: whether it is negative, and its digits without leading zeros.
fn integer(token: &[u8]) -> Option<(bool, &[u8])> {
    let digits = unsigned(token);
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let significant = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
    Some((token[0] == b'-' && !significant.is_empty(), significant))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(rule: Comparison, output: &str, expected: &str) -> &'static str {
        match compare(rule, &Data::Bytes(output.into()), &Data::Bytes(expected.into())).unwrap() {
            None => "AC",
            Some(difference) => ["WA", "PE"][usize::from(difference.is_layout)],
        }
    }

    #[test]
    fn agrees_with_the_plain_definitions_on_every_short_pair() {
        let text = |code: u32| {
            (0..4)
                .map(|at| ["", "a", "b", " ", "\n"][(code / 5u32.pow(at) % 5) as usize])
                .collect::<String>()
        };
        let texts: std::collections::BTreeSet<String> = (0..625).map(text).collect();
        let lines = |text: &str| {
            text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
        };
        for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
            let same_tokens = a.split_whitespace().eq(b.split_whitespace());
            let by_lines =
                if lines(a) == lines(b) { "AC" } else { ["WA", "PE"][usize::from(same_tokens)] };
            assert_eq!(verdict(Comparison::Lines, a, b), by_lines, "{a:?} {b:?}");
            assert_eq!(verdict(Comparison::Tokens, a, b) == "AC", same_tokens, "{a:?} {b:?}");
            assert_eq!(verdict(Comparison::Float(0.5), a, b) == "AC", same_tokens, "{a:?} {b:?}");
            assert_eq!(verdict(Comparison::Exact, a, b) == "AC", a == b, "{a:?} {b:?}");
        }
    }

    #[test]
    fn floats_get_their_error_and_nothing_else_does() {
        for (output, expected, is_right) in [
            ("0.500001", "0.5", true),
            ("0.500002", "0.5", false),
            ("1000000900.0", "1e9", true),
            ("1000001100.0", "1e9", false),
            ("3.0000001", "3", true),
            ("-0", "0", true),
            ("+5", "5", true),
            ("05", "5", true),
            ("-005", "-5", true),
            ("-5", "5", false),
            ("+", "0", false),
            ("+123456789012345678901234567890", "123456789012345678901234567890", true),
            ("1000000001", "1000000000", false),
            ("9007199254740993", "9007199254740992", false),
            ("NaN", "NaN", false),
            ("nan", "1.0", false),
            ("inf", "1e308", false),
            ("1.0", "1.0 2.0", false),
        ] {
            assert_eq!(
                verdict(Comparison::Float(1e-6), output, expected) == "AC",
                is_right,
                "{output} {expected}"
            );
        }
    }

    #[test]
    fn a_line_ending_may_straddle_the_buffer() {
        for length in 65_530..65_540 {
            let line = "x".repeat(length);
            assert_eq!(
                verdict(
                    Comparison::Exact,
                    &format!("{line}\ny\r"),
                    &format!("\u{feff}{line}\r\ny\r")
                ),
                "AC"
            );
            assert_eq!(
                verdict(Comparison::Float(1.0), &format!("{line} y"), &format!("{line}y")),
                "WA"
            );
        }
    }
}
