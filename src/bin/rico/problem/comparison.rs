//! When an output counts as the expected one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    By(Likeness),
    /// Any output passes.
    None,
}

/// Two texts are alike if their tokens are, and the white space around those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likeness {
    pub spacing: Spacing,
    /// Of ASCII letters.
    pub ignores_case: bool,
    /// Without one, numbers are text.
    pub tolerance: Option<Tolerance>,
}

/// Which white space counts, from the strictest rule to the most lenient.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    /// All of it.
    Exact,
    /// All but how a line is ended, as in `str::lines`.
    WholeLines,
    /// As `Lines`, but one space at most may be added to a line that is not the last.
    LinesAndOneSpace,
    /// All but that at the end of a line, or of the whole.
    Lines,
    /// All but that at either end of a line, or of the whole.
    TrimmedLines,
    /// Only the number of each token's line, and how many lines there are.
    TokensByLine,
    /// Only which tokens share a line.
    TokensByFilledLine,
    /// None of it.
    Tokens,
}

/// How far a number may be from the expected one. To be within either error is enough.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    pub style: ToleranceStyle,
}

/// Each format has its own idea of which tokens are numbers, and of what is near.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToleranceStyle {
    /// Two integers must be equal, NaN never matches, and the values' own rounding is allowed for.
    Header,
    /// What is no finite number is compared as text.
    Icpc,
    /// The relative error is a share of the output's value, and not of the expected one.
    Compete,
}

impl Likeness {
    pub const fn of(spacing: Spacing) -> Self {
        Likeness { spacing, ignores_case: false, tolerance: None }
    }
}

impl Tolerance {
    /// What `float 1e-6` means.
    pub const USUAL: Tolerance =
        Tolerance { absolute: 1e-6, relative: 1e-6, style: ToleranceStyle::Header };

    /// Refuses errors that would let nearly any number pass.
    pub fn new(absolute: f64, relative: f64) -> Result<Self, String> {
        for (error, bound) in [(relative, 1.0), (absolute, 1000.0)] {
            if !(0.0..bound).contains(&error) {
                return Err(format!(
                    "a tolerance must be at least 0 and below {bound}, such as 1e-6, not {error}"
                ));
            }
        }
        Ok(Tolerance { absolute, relative, ..Tolerance::USUAL })
    }

    pub fn allows(&self, output: f64, expected: f64) -> bool {
        let base = if self.style == ToleranceStyle::Compete { output } else { expected };
        let mut allowed = self.absolute.max(self.relative * base.abs());
        if self.style == ToleranceStyle::Header {
            allowed += 4.0 * f64::EPSILON * output.abs().max(expected.abs());
        }
        (output - expected).abs() <= allowed
    }
}

impl Comparison {
    /// Reads the value of a header's `compare:`.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let plain = text.to_lowercase().replace(',', " ").replace("ignore case", "ignore-case");
        let (case, rule): (Vec<&str>, Vec<&str>) =
            plain.split_whitespace().partition(|&word| word == "ignore-case");
        let ignores_case = !case.is_empty();
        let unknown = || {
            format!(
                "expected lines, tokens, exact or `float 1e-6`, each perhaps with ignore-case, \
                 or none after `compare:`, found `{text}`"
            )
        };
        let (spacing, tolerance) = match rule[..] {
            ["none"] if !ignores_case => return Ok(Comparison::None),
            [] if ignores_case => (Spacing::Tokens, None),
            ["lines"] => (Spacing::Lines, None),
            ["tokens"] => (Spacing::Tokens, None),
            ["exact"] => (Spacing::Exact, None),
            ["float", error] => {
                let error = error.parse().map_err(|_| unknown())?;
                (Spacing::Tokens, Some(Tolerance::new(error, error)?))
            }
            _ => return Err(unknown()),
        };
        Ok(Comparison::By(Likeness { spacing, ignores_case, tolerance }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_may_be_ignored_under_any_rule() {
        for (text, spacing) in [
            ("ignore-case", Spacing::Tokens),
            ("Lines, ignore case", Spacing::Lines),
            ("ignore-case exact", Spacing::Exact),
        ] {
            let likeness = Likeness { ignores_case: true, ..Likeness::of(spacing) };
            assert_eq!(Comparison::parse(text), Ok(Comparison::By(likeness)));
        }
    }

    #[test]
    fn an_absurd_tolerance_is_refused() {
        for error in ["1e6", "6", "1", "-1e-6", "inf", "nan"] {
            let cause = Comparison::parse(&format!("float {error}")).unwrap_err();
            assert!(cause.contains("below 1,"), "{cause}");
        }
        assert!(Comparison::parse("float 0.5").is_ok() && Tolerance::new(2.0, 0.0).is_ok());
        assert!(Tolerance::new(1e6, 0.0).is_err());
    }
}
