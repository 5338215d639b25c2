//! Whether an output matches the expected one. Both are streamed.

mod layout;
#[cfg(test)]
mod tests;
mod tokens;

use super::scanner::Scanner;
use crate::problem::Likeness;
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

pub fn compare(rule: Likeness, output: &Data, expected: &Data) -> Result<Option<Difference>> {
    let by = |is_same: &dyn Fn(&mut Scanner, &mut Scanner) -> Result<bool>| {
        let mut ours = Scanner::raw(output)?;
        let mut theirs = Scanner::tidy(expected)?;
        if rule.ignores_case {
            ours.fold_case();
            theirs.fold_case();
        }
        if is_same(&mut ours, &mut theirs)? {
            return Result::Ok(None);
        }
        Ok(Some(Difference { output: ours.offset, expected: theirs.offset, is_layout: false }))
    };
    let in_tokens = match rule.tolerance {
        Some(tolerance) => by(&|a, b| tokens::same_numbers(a, b, tolerance))?,
        // Most right outputs are the very same bytes, which is far quicker to see.
        None if by(&tokens::same_bytes)?.is_none() => return Ok(None),
        None => by(&tokens::same_tokens)?,
    };
    let in_layout = by(&|a, b| layout::same_layout(a, b, rule.spacing))?;
    Ok(match (in_tokens, in_layout) {
        (in_tokens, None) => in_tokens,
        (None, Some(in_layout)) => Some(Difference { is_layout: true, ..in_layout }),
        (Some(in_tokens), Some(in_layout)) => {
            // A wrong token says more than wrong spacing, unless it is there because a line is too long or too short.
            let is_on_one_line = Scanner::raw(output)?.line_at(in_tokens.output)?
                == Scanner::tidy(expected)?.line_at(in_tokens.expected)?;
            let is_first = in_tokens.output < in_layout.output;
            Some(if is_on_one_line || is_first { in_tokens } else { in_layout })
        }
    })
}
