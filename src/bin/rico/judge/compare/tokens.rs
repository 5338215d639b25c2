//! Whether two streams hold the same tokens.

use crate::judge::scanner::{is_space, Scanner};
use crate::problem::{Tolerance, ToleranceStyle};
use std::io::Result;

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

pub fn same_bytes(a: &mut Scanner, b: &mut Scanner) -> Result<bool> {
    skip_common(a, b)?;
    Ok(a.peek()? == b.peek()?)
}

pub fn same_tokens(a: &mut Scanner, b: &mut Scanner) -> Result<bool> {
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

pub fn same_numbers(a: &mut Scanner, b: &mut Scanner, tolerance: Tolerance) -> Result<bool> {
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
        let is_same = if is_short { is_close(&ours, &theirs, tolerance) } else { ours == theirs };
        if !is_same {
            (a.offset, b.offset) = starts;
            return Ok(false);
        }
    }
}

fn is_close(ours: &[u8], theirs: &[u8], tolerance: Tolerance) -> bool {
    if ours == theirs {
        return tolerance.style == ToleranceStyle::Icpc
            || !unsigned(ours).eq_ignore_ascii_case(b"nan");
    }
    if let (Some(x), Some(y)) = (integer(ours), integer(theirs)) {
        if x == y || tolerance.style == ToleranceStyle::Header {
            return x == y;
        }
    }
    let value = |token| {
        std::str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|value| value.is_finite())
    };
    let (Some(x), Some(y)) = (value(ours), value(theirs)) else { return false };
    tolerance.allows(x, y)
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
