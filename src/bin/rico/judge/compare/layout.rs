//! Whether two streams have the same white space, whatever their tokens are.

use crate::judge::scanner::{is_space, Scanner};
use crate::problem::Spacing::{self, *};
use std::io::Result;

/// The white space within a line that each side had next.
struct Blanks {
    are_same: bool,
    /// The same, but for the CR of a CRLF in the output.
    end_alike: bool,
    /// The output's are one space or none, but for such a CR.
    are_slight: bool,
    /// The offsets at which the two sides stopped being the same.
    parted: (u64, u64),
}

pub fn same_layout(ours: &mut Scanner, theirs: &mut Scanner, spacing: Spacing) -> Result<bool> {
    if spacing == Tokens {
        return Ok(true);
    }
    if matches!(spacing, TrimmedLines | TokensByFilledLine) {
        ours.skip(is_space)?;
        theirs.skip(is_space)?;
    }
    let counts_gaps = !matches!(spacing, TokensByLine | TokensByFilledLine);
    let mut starts_line = true;
    loop {
        let our_start = ours.offset;
        let their_start = theirs.offset;
        let blanks = Blanks::consume(ours, theirs)?;
        let next = (ours.peek()?, theirs.peek()?);
        let is_gap_fine =
            blanks.are_same || !counts_gaps || (starts_line && spacing == TrimmedLines);
        match next {
            (Some(b'\n'), Some(b'\n')) if blanks.may_end_line(spacing) => {
                ours.advance(1);
                theirs.advance(1);
                if spacing == TokensByFilledLine {
                    ours.skip(is_space)?;
                    theirs.skip(is_space)?;
                }
                starts_line = true;
                continue;
            }
            (Some(x), Some(y)) if x != b'\n' && y != b'\n' && is_gap_fine => {
                ours.skip(|byte| !is_space(byte))?;
                theirs.skip(|byte| !is_space(byte))?;
                starts_line = false;
                continue;
            }
            _ => {}
        }
        // They have parted, which is no fault only at the very end.
        let is_same = match spacing {
            Exact => blanks.are_same && next == (None, None),
            WholeLines | TokensByLine => {
                let our_lines = lines_left(ours, !starts_line || ours.offset > our_start)?;
                let their_lines = lines_left(theirs, !starts_line || theirs.offset > their_start)?;
                let may_end = blanks.are_same || (next.0.is_some() && blanks.end_alike);
                (may_end || !counts_gaps) && our_lines.is_some() && our_lines == their_lines
            }
            _ => ours.skip(is_space)?.or(theirs.skip(is_space)?).is_none(),
        };
        (ours.offset, theirs.offset) = blanks.parted;
        return Ok(is_same);
    }
}

/// How many lines end here, if nothing but one line break is left.
fn lines_left(side: &mut Scanner, has_begun_line: bool) -> Result<Option<u8>> {
    let has_break = side.peek()? == Some(b'\n');
    side.advance(usize::from(has_break));
    Ok(side.peek()?.is_none().then_some(u8::from(has_break || has_begun_line)))
}

impl Blanks {
    fn consume(ours: &mut Scanner, theirs: &mut Scanner) -> Result<Self> {
        let is_blank = |byte| is_space(byte) && byte != b'\n';
        let (start, first) = (ours.offset, ours.peek()?);
        while ours.peek()?.is_some_and(is_blank) && ours.peek()? == theirs.peek()? {
            ours.advance(1);
            theirs.advance(1);
        }
        let parted = (ours.offset, theirs.offset);
        let mut has_return = false;
        while let Some(byte) = ours.peek()?.filter(|&byte| is_blank(byte)) {
            has_return = byte == b'\r';
            ours.advance(1);
        }
        theirs.skip(is_blank)?;
        let end = ours.offset - u64::from(has_return);
        Ok(Blanks {
            are_same: (ours.offset, theirs.offset) == parted,
            end_alike: (end, theirs.offset) == parted,
            are_slight: end == start || (end == start + 1 && first == Some(b' ')),
            parted,
        })
    }

    fn may_end_line(&self, spacing: Spacing) -> bool {
        match spacing {
            Exact => self.are_same,
            WholeLines => self.end_alike,
            LinesAndOneSpace => self.end_alike || self.are_slight,
            _ => true,
        }
    }
}
