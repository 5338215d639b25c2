use super::*;
use ricochet::random::Random;

fn split(text: &str) -> Result<Split, Diagnostic> {
    let paste = Paste::new(text);
    paste.split(paste.division())
}

#[test]
fn finds_the_same_samples_however_they_are_marked() {
    let expected = [Sample::of_text("1 2", Some("3")), Sample::of_text(" 4\n\n5", Some("9"))];
    for text in [
        "1 2\n---\n3\n===\n 4\n\n5\n---\n9\n===\n",
        "문제\r\n예제 입력 1 복사\r\n1 2\r\n예제 출력 1 \r\n3\r\n\r\n예제 입력 2\r\n 4\r\n\r\n5\r\n예제 출력 \
         2\r\n9\r\n출처\r\n어딘가",
        "Sample Input 1\nCopy\n1 2\nSample Output 1Copy\n\n3\nSample Input 2\n 4\n\n5\nSample Output 2\n9",
        "InputCopy\n1 2\nOutputCopy\n3\nInputCopy\n 4\n\n5\nOutputCopy\n9\nNote\nwords",
        "Input\nwords\nOutput\nwords\nExamples\nInput\nCopy\n\n1 2\n\nOutput\nCopy\n\n3\n\n\
             Input\nCopy\n\n 4\n\n5\n\nOutput\nCopy\n\n9",
        "Example\nInput:\n1 2\n\nOutput:\n3\nInput:\n 4\n\n5\nOutput:\n9",
        "Sample Input 1\nCopy\n1 2\nOutput for Sample Input 1\nCopy\n3\n\
             Explanation for Sample Output 1\nwords\nSample Input 2\n 4\n\n5\nSample Output 2\n9",
        "入力例 1Copy\nCopy\n1 2\n出力例 1Copy\nCopy\n3\n入力例 2\n 4\n\n5\n出力例 2\n9",
    ] { assert_eq!(split(text).unwrap().samples, expected, "{text}"); }
}

#[test]
fn data_that_looks_like_a_mark_stays_data() {
    for (text, input, output) in [
        (
            "Sample Input 1\nNote\nInput\n---\nSample Output 1\nCopy\nNote\n",
            "Note\nInput\n---",
            "Copy\nNote",
        ),
        ("예제 입력 1\n \n예제 출력 1\n힌트\n", " ", "힌트"),
        (
            "예제 입력 2\n\nSample Output\n예제 입력 1\n예제 출력 2\n0",
            "\nSample Output\n예제 입력 1",
            "0",
        ),
        ("2\nSample Input\n\n---\nx\n", "2\nSample Input\n\n", "x"),
        ("Input\n---\nOutput\n", "Input", "Output"),
    ] {
        assert_eq!(split(text).unwrap().samples, [Sample::of_text(input, Some(output))], "{text}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_line() {
    for (text, line) in [
        ("a\n---\nb\n---\nc", 4),
        ("a\n---\nb\n===\nc", 4),
        ("Sample Input 1\tSample Output 1\n1 2\n3", 1),
        ("Sample Input 1\na\nSample Output 1\nb\nSample Output 1\nc", 5),
        ("Sample Input 1\na\nSample Input 2\nb\nSample Output 2\nc", 3),
    ] {
        assert_eq!(split(text).unwrap_err().place.unwrap().line, line, "{text}");
    }
}

#[test]
fn whatever_the_layout_each_sample_is_whole_or_a_line_is_named() {
    // What stands before an input and before its output; `#` is the sample's number.
    let layouts = [
        ("===\n", "---\n"),
        ("예제 입력 # 복사\n", "\n예제 출력 # 복사\n"),
        ("예제 입력 # \n", "예제 출력 # \n"),
        ("Sample Input #Copy\nCopy\n", "Sample Output #Copy\nCopy\n"),
        ("Sample Input #\nCopy\n", "Output for Sample Input #\nCopy\n"),
        ("Input\nCopy\n\n", "\nOutput\nCopy\n\n"),
        ("InputCopy\n", "OutputCopy\n"),
    ];
    let data = [
        "1 2",
        "1 2",
        "x",
        " ",
        "",
        "---",
        "Note",
        "힌트",
        "Input",
        "Output",
        "Copy",
        "Sample Input 1",
        "예제 출력 1",
        "Examples",
    ];
    let mut random = Random::new(1);
    let mut whole = 0;
    for _ in 0..5000 {
        let (before_input, before_output) = *random.pick(&layouts);
        let mut text = String::new();
        let mut samples = Vec::new();
        for number in 1..=random.range(1..=3) {
            // An empty line or a button's label at the edge of a block cannot be told from the page's own.
            let [input, output] =
                [(); 2].map(|()| format!("7\n{}\n{}\n8\n", random.pick(&data), random.pick(&data)));
            text += &format!("{before_input}{input}{before_output}{output}")
                .replace('#', &number.to_string());
            samples.push(Sample::of_text(&input, Some(&output)));
        }
        if random.chance(0.5) {
            text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        }
        match split(&text) {
            Ok(found) if found.samples == samples => whole += 1,
            Ok(found) => assert!(!found.warnings.is_empty(), "{text}"),
            Err(refusal) => assert!(refusal.place.is_some()),
        }
    }
    assert!(whole > 3500, "{whole}");
}
