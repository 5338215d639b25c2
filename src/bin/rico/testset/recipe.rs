//! A `.gen` file: a generator and its arguments, and perhaps a line on how the output is checked.

use crate::base::files::{self, cannot};
use crate::problem::Support;
use std::path::Path;

#[derive(Debug, PartialEq)]
pub struct Recipe {
    pub generator: Support,
    pub check: RecipeCheck,
}

#[derive(Debug, PartialEq)]
pub enum RecipeCheck {
    /// As any other case of the problem.
    Usual,
    /// By a program that gets `INPUT OUTPUT`, where no reference is quick enough.
    Audit(Support),
    None,
}

impl Recipe {
    pub fn read(path: &Path) -> Result<Self, String> {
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
            [_] => RecipeCheck::Usual,
            [_, second] => match second.split_once(':') {
                Some((key, value)) if key.trim().eq_ignore_ascii_case("check") => {
                    if value.trim().eq_ignore_ascii_case("none") {
                        RecipeCheck::None
                    } else {
                        RecipeCheck::Audit(Support::parse(value)?)
                    }
                }
                _ => return Err(shape.into()),
            },
            _ => return Err(shape.into()),
        };
        Ok(Recipe { generator: Support::parse(lines[0])?, check })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_line_says_how_to_check() {
        let check = |text: &str| Recipe::parse(text).map(|recipe| recipe.check);
        assert_eq!(check("\u{feff}maker 1\r\n\r\n"), Ok(RecipeCheck::Usual));
        assert_eq!(check("maker 1\r\nCheck: None\r\n"), Ok(RecipeCheck::None));
        let audit = Support { name: "audit".into(), arguments: vec!["x".into()] };
        assert_eq!(check("maker 1\ncheck: audit x"), Ok(RecipeCheck::Audit(audit)));
        for wrong in ["", "maker 1\nmaker 2", "maker\ncheck:", "maker\ncheck: none\nmore"] {
            assert!(check(wrong).is_err(), "{wrong}");
        }
    }
}
