use super::*;
use crate::problem::ToleranceStyle;
use crate::problem::{Spacing, Tolerance};

fn verdict(rule: Likeness, output: &str, expected: &str) -> &'static str {
    match compare(rule, &Data::Bytes(output.into()), &Data::Bytes(expected.into())).unwrap() {
        None => "AC",
        Some(difference) => ["WA", "PE"][usize::from(difference.is_layout)],
    }
}

fn float(tolerance: Tolerance) -> Likeness {
    Likeness { tolerance: Some(tolerance), ..Likeness::of(Spacing::Tokens) }
}

/// What is left of a text once the white space that does not count is gone.
fn plain(spacing: Spacing, text: &str) -> Vec<String> {
    let tokens = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    match spacing {
        Spacing::Exact => vec![text.into()],
        Spacing::WholeLines => text.lines().map(String::from).collect(),
        Spacing::Lines | Spacing::LinesAndOneSpace => {
            text.trim_end().lines().map(|line| line.trim_end().into()).collect()
        }
        Spacing::TrimmedLines => text.trim().lines().map(|line| line.trim().into()).collect(),
        Spacing::TokensByLine => text.lines().map(tokens).collect(),
        Spacing::TokensByFilledLine => {
            text.lines().map(tokens).filter(|line| !line.is_empty()).collect()
        }
        Spacing::Tokens => vec![tokens(text)],
    }
}

#[test]
fn agrees_with_the_plain_definitions_on_every_short_pair() {
    use Spacing::*;
    let text = |code: u32| {
        (0..4)
            .map(|at| ["", "a", "b", " ", "\n"][(code / 5u32.pow(at) % 5) as usize])
            .collect::<String>()
    };
    let texts: std::collections::BTreeSet<String> = (0..625).map(text).collect();
    for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
        if !a.split_whitespace().eq(b.split_whitespace()) {
            assert_eq!(verdict(Likeness::of(Lines), a, b), "WA", "{a:?} {b:?}");
            assert_eq!(verdict(float(Tolerance::USUAL), a, b), "WA", "{a:?} {b:?}");
            continue;
        }
        assert_eq!(verdict(float(Tolerance::USUAL), a, b), "AC", "{a:?} {b:?}");
        for spacing in
            [Exact, WholeLines, Lines, TrimmedLines, TokensByLine, TokensByFilledLine, Tokens]
        {
            let right = if plain(spacing, a) == plain(spacing, b) { "AC" } else { "PE" };
            let rule = Likeness::of(spacing);
            assert_eq!(verdict(rule, a, b), right, "{spacing:?} {a:?} {b:?}");
            let caseless = Likeness { ignores_case: true, ..rule };
            assert_eq!(verdict(caseless, &a.to_uppercase(), b), right, "{spacing:?} {a:?} {b:?}");
            if spacing != Exact {
                assert_eq!(
                    verdict(rule, &a.replace('\n', "\r\n"), b),
                    right,
                    "{spacing:?} {a:?} {b:?}"
                );
            }
        }
    }
}

#[test]
fn one_space_may_follow_a_line_and_any_may_end_the_output() {
    for (output, right) in [
        ("a \nb", "AC"),
        ("a \r\nb", "AC"),
        ("a\nb   \n \n", "AC"),
        ("a  \nb", "PE"),
        ("a\t\nb", "PE"),
    ] {
        assert_eq!(
            verdict(Likeness::of(Spacing::LinesAndOneSpace), output, "a\nb\n"),
            right,
            "{output:?}"
        );
    }
}

#[test]
fn the_two_errors_are_separate() {
    let (absolute, relative) =
        (Tolerance::new(0.1, 0.0).unwrap(), Tolerance::new(0.0, 0.1).unwrap());
    for (tolerance, output, expected, right) in [
        (absolute, "0.05", "0.0", "AC"),
        (absolute, "105.0", "100", "WA"),
        (relative, "1e-20", "0.0", "WA"),
        (relative, "105.0", "100", "AC"),
        (relative, "105", "100", "WA"),
        (Tolerance { style: ToleranceStyle::Icpc, ..relative }, "105", "100", "AC"),
        (relative, "111.0", "100", "WA"),
        (Tolerance { style: ToleranceStyle::Compete, ..relative }, "111.0", "100", "AC"),
    ] {
        assert_eq!(verdict(float(tolerance), output, expected), right, "{tolerance:?} {output}");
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
            verdict(float(Tolerance::USUAL), output, expected) == "AC",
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
                Likeness::of(Spacing::Exact),
                &format!("{line}\ny\r"),
                &format!("\u{feff}{line}\r\ny\r")
            ),
            "AC"
        );
        assert_eq!(
            verdict(float(Tolerance::USUAL), &format!("{line} y"), &format!("{line}y")),
            "WA"
        );
    }
}
