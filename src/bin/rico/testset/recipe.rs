//! A `.gen` file: a generator and its arguments, and perhaps a line on how the output is checked.

use super::set::{Expected, InputSource};
use crate::base::files::{self, cannot};
use crate::problem::{Helper, Role};
use std::path::Path;

#[derive(Debug, PartialEq)]
pub(super) struct Recipe {
    generator: Helper,
    /// What stands in for the problem's usual check.
    check: Option<Expected>,
}

impl Recipe {
    /// The input of a recipe's test, and what its output is held against. `usual` holds where the
    /// recipe does not say.
    pub fn test_at(path: &Path, usual: Expected) -> (InputSource, Expected) {
        match Recipe::read(path) {
            Ok(Recipe { generator, check }) => {
                // A stored answer costs nothing to compare with.
                let is_moot = check == Some(Expected::Nothing) && usual != Expected::FromReference;
                (
                    InputSource::Printed(generator, Some(path.into())),
                    check.filter(|_| !is_moot).unwrap_or(usual),
                )
            }
            Err(cause) => (InputSource::Missing(cause), usual),
        }
    }

    fn read(path: &Path) -> Result<Self, String> {
        if !path.is_file() {
            return Err(format!("cannot read {}: it is not a regular file", files::shown(path)));
        }
        let text = std::fs::read_to_string(path).map_err(cannot("read", path))?;
        Recipe::parse(&text).map_err(|cause| format!("{}: {cause}", files::shown(path)))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let lines: Vec<&str> = text.trim_start_matches('\u{feff}').trim().lines().collect();
        let shape = "a recipe is one line: a generator and its arguments; \
                     `check: PROGRAM` or `check: none` may follow";
        let check = match lines[..] {
            [_] => None,
            [_, second] => match second.split_once(':') {
                Some((key, value)) if key.trim().eq_ignore_ascii_case("check") => {
                    if value.trim().eq_ignore_ascii_case("none") {
                        Some(Expected::Nothing)
                    } else {
                        Some(Expected::Audit(Helper::parse(Role::Checker, value)?))
                    }
                }
                _ => return Err(shape.into()),
            },
            _ => return Err(shape.into()),
        };
        Ok(Recipe { generator: Helper::parse(Role::Generator, lines[0])?, check })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_line_says_how_to_check() {
        let check = |text: &str| Recipe::parse(text).map(|recipe| recipe.check);
        assert_eq!(check("\u{feff}maker 1\r\n\r\n"), Ok(None));
        assert_eq!(check("maker 1\r\nCheck: None\r\n"), Ok(Some(Expected::Nothing)));
        let audit = Helper { arguments: vec!["x".into()], ..Helper::named(Role::Checker, "audit") };
        assert_eq!(check("maker 1\ncheck: audit x"), Ok(Some(Expected::Audit(audit))));
        for wrong in ["", "maker 1\nmaker 2", "maker\ncheck:", "maker\ncheck: none\nmore"] {
            assert!(check(wrong).is_err(), "{wrong}");
        }
    }
}
