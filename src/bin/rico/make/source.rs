//! What the text of a validator or a generator gives away: its constants, and its variables' names.

pub struct Source {
    text: String,
    /// The whole numbers in it, the greatest first. A check's bound is likely to be among them.
    pub constants: Vec<i128>,
    /// Its short strings, of which one may end the input.
    pub words: Vec<String>,
    /// The letters that it has in single quotes.
    pub letters: Vec<u8>,
}

impl Source {
    pub fn new(text: String) -> Self {
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with('#') || line.contains("define"));
        let code: Vec<&str> = lines.map(|line| line.split("//").next().unwrap_or(line)).collect();
        let (mut constants, mut words, mut letters) = (Vec::new(), Vec::new(), Vec::new());
        for line in code {
            for (at, part) in line.split('"').enumerate() {
                if at % 2 == 0 {
                    let is_inside =
                        |letter: char| letter.is_alphanumeric() || "_'".contains(letter);
                    constants.extend(part.split(|letter| !is_inside(letter)).filter_map(number));
                    let quoted =
                        part.as_bytes().windows(3).filter(|it| it[0] == b'\'' && it[2] == b'\'');
                    letters.extend(quoted.map(|it| it[1]));
                } else if (1..=12).contains(&part.len()) && !words.contains(&part.to_owned()) {
                    words.push(part.to_owned());
                }
            }
        }
        constants.sort_unstable_by(|a, b| b.cmp(a));
        constants.dedup();
        Source { text, constants, words, letters }
    }

    /// The variable that a line gives a value to, as in `let n = ...` or `int n = ...`.
    pub fn variable_at(&self, line: u64) -> Option<&str> {
        let (start, _) = self.text.lines().nth((line as usize).checked_sub(1)?)?.split_once('=')?;
        let start = start.split(':').next().filter(|_| start.contains("let ")).unwrap_or(start);
        let name = start.split_whitespace().last()?;
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        (is_plain && !start.contains('(')).then_some(name)
    }

    /// Whether its author has marked a bound as one that the problem does not state.
    pub fn admits_guesses(&self) -> bool {
        self.text.contains("CHECK")
    }

    /// Whether the comments at a line show that its bound is the author's, and not the problem's.
    pub fn invents_bound(&self, line: u64, bound: i128) -> bool {
        let mut lines: Vec<&str> = self.text.lines().take(line as usize).collect();
        let own = lines.pop().and_then(|line| Some(line.split_once("//")?.1));
        let above = lines.iter().rev().map_while(|line| line.trim_start().strip_prefix("//"));
        let comments = above.chain(own).collect::<Vec<_>>().join(" ");
        let text = comments.to_lowercase();
        let is_admitted = comments.contains("CHECK")
            || ["assum", "not specif", "unspecif"].iter().any(|it| text.contains(it));
        // The collection's default for a number of cases. A stated bound is usually quoted.
        let is_quoted = ["000", "e5", "^5"].iter().any(|it| text.contains(it));
        is_admitted || (bound == 100_000 && text.contains("test") && !is_quoted)
    }
}

/// Reads `200000`, `200'000LL` or `2e5`.
fn number(word: &str) -> Option<i128> {
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let word = word.replace(['\'', '_'], "").to_lowercase();
    let word = word.trim_end_matches(['l', 'u']);
    let value = match word.split_once('e') {
        Some((digits, zeros)) => {
            digits.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(zeros.parse().ok()?)?)?
        }
        None => word.parse().ok()?,
    };
    (value <= u64::MAX.into()).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_show_which_bounds_are_invented() {
        let source =
            Source::new("// The tests\nt;\n// Tests, up to 10^5\nt;\nn; // assumed\nn;".into());
        assert_eq!(
            [2, 4, 5, 6].map(|line| source.invents_bound(line, 100_000)),
            [true, false, true, false]
        );
        assert!(!source.invents_bound(2, 500));
    }

    #[test]
    fn constants_and_names_are_found_in_code_alone() {
        let source = Source::new(
            "long long total = 2e5 + 1'000LL; // 77\nensuref(s != \"END\" && c == '#', \"over 88 or so, sadly\");\nlet mut m: u32 = x9;".into(),
        );
        assert_eq!(source.constants, [200_000, 1000]);
        assert_eq!((&source.words[..], &source.letters[..]), (&["END".to_owned()][..], &b"#"[..]));
        assert_eq!(
            [1, 2, 3].map(|line| source.variable_at(line)),
            [Some("total"), None, Some("m")]
        );
    }
}
