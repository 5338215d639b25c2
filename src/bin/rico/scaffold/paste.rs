//! Splitting pasted text into samples: at the headings of a problem's page, or at `---` and `===`.

use super::cases::Sample;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Input,
    Output,
    /// Prose follows, up to the next sample.
    Prose,
}

/// `예제 입력 1 복사`, `Sample Output 2`, `inputCopy` and the like.
fn heading(line: &str) -> Option<Mark> {
    let letters: String =
        line.to_lowercase().chars().filter(|letter| !letter.is_whitespace()).collect();
    let bare = letters
        .trim_end_matches("copy")
        .trim_end_matches("복사")
        .trim_end_matches(|last: char| last.is_ascii_digit() || "#:".contains(last));
    match bare {
        "예제입력" | "sampleinput" | "入力例" => Some(Mark::Input),
        "예제출력" | "sampleoutput" | "出力例" => Some(Mark::Output),
        "input" if letters.ends_with("copy") => Some(Mark::Input),
        "output" if letters.ends_with("copy") => Some(Mark::Output),
        _ if matches!(line.trim(), "힌트" | "출처" | "알고리즘 분류" | "Note") => {
            Some(Mark::Prose)
        }
        _ => None,
    }
}

fn separator(line: &str) -> Option<Mark> {
    match line.trim_end() {
        "===" => Some(Mark::Input),
        "---" => Some(Mark::Output),
        _ => None,
    }
}

/// Text with no marks is one input, with no expected output.
pub fn split(text: &str) -> Result<Vec<Sample>, String> {
    let text = text.trim_start_matches('\u{feff}');
    let has_headings = text.lines().any(|line| heading(line) == Some(Mark::Input));
    let mark_of = if has_headings { heading } else { separator };
    let mut parts = vec![(if has_headings { Mark::Prose } else { Mark::Input }, 1, Vec::new())];
    for (number, line) in (1..).zip(text.lines()) {
        match (mark_of(line), parts.last_mut()) {
            (None, Some((_, _, lines)))
                if !(has_headings && lines.is_empty() && line.trim() == "Copy") =>
            {
                lines.push(line)
            }
            (mark, _) => parts.extend(mark.map(|mark| (mark, number, Vec::new()))),
        }
    }
    let mut samples: Vec<Sample> = Vec::new();
    for (mark, number, lines) in parts {
        let start = lines.iter().take_while(|line| has_headings && line.trim().is_empty()).count();
        let end =
            lines.iter().rposition(|line| !line.trim().is_empty()).map_or(start, |last| last + 1);
        let body = Sample::of_text(&lines[start..end].join("\n"), None).input;
        match (mark, samples.last_mut()) {
            (Mark::Input, _) => samples.push(Sample { input: body, expected: None }),
            (Mark::Output, Some(Sample { expected: expected @ None, .. })) => {
                *expected = Some(body)
            }
            (Mark::Output, _) => {
                return Err(format!(
                    "line {number} of the paste starts an output \
                     that has no input; for data with `---` lines, use --input and --expected"
                ))
            }
            (Mark::Prose, _) => {}
        }
    }
    samples.retain(|sample| !sample.input.is_empty() || sample.expected.is_some());
    Ok(samples)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_same_samples_however_they_are_marked() {
        let expected = [Sample::of_text("1 2", Some("3")), Sample::of_text(" 4\n\n5", Some("9"))];
        for text in [
            "1 2\n---\n3\n===\n 4\n\n5\n---\n9\n===\n",
            "문제\r\n예제 입력 1 복사\r\n1 2\r\n예제 출력 1 \r\n3\r\n\r\n예제 입력 2\r\n 4\r\n\r\n5\r\n예제 출력 \
             2\r\n9\r\n출처\r\n어딘가",
            "Sample Input 1\nCopy\n1 2\nSample Output 1Copy\n\n3\nSample Input 2\n 4\n\n5\nSample Output 2\n9",
            "InputCopy\n1 2\nOutputCopy\n3\nInputCopy\n 4\n\n5\nOutputCopy\n9\nNote\nwords",
        ] {
            assert_eq!(split(text).unwrap(), expected, "{text}");
        }
        assert!(split("a\n---\nb\n---\nc").unwrap_err().starts_with("line 4"));
    }
}
