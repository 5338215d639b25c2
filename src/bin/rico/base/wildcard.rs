//! Patterns with `*` and `?`.

/// Whether a name fits a pattern, in which `*` stands for any letters and `?` for one.
pub fn matches_name(pattern: &str, name: &str) -> bool {
    let (pattern, name): (Vec<_>, Vec<_>) = (pattern.chars().collect(), name.chars().collect());
    matches(&pattern, &name, &'*', |wanted, letter| wanted == letter || *wanted == '?')
}

/// Whether the items fit the pattern, in which `star` stands for any run of them.
pub fn matches<T: PartialEq>(
    pattern: &[T],
    items: &[T],
    star: &T,
    fits: fn(&T, &T) -> bool,
) -> bool {
    // Whether the pattern so far can take just that many items.
    let mut takes = vec![false; items.len() + 1];
    takes[0] = true;
    for part in pattern {
        if part == star {
            for count in 1..takes.len() {
                takes[count] |= takes[count - 1];
            }
        } else {
            for count in (1..takes.len()).rev() {
                takes[count] = takes[count - 1] && fits(part, &items[count - 1]);
            }
            takes[0] = false;
        }
    }
    takes[items.len()]
}
