//! The headings above samples, as they are copied from each judge's page.

#[derive(Clone, Copy, PartialEq)]
pub enum Half {
    Input,
    Output,
}

/// One page keeps to one style, so a heading in another is data.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `예제 입력 1`
    Baekjoon,
    /// `入力例 1`
    Japanese,
    /// `Sample Input 1`, on AtCoder, Kattis, DMOJ and many more.
    Sample,
    /// `Input`, on Codeforces and CSES. A statement's own sections are called so too.
    Bare,
}

#[derive(Clone, Copy)]
pub struct Heading {
    pub half: Half,
    pub style: Style,
    pub number: Option<u32>,
    /// Whether the label of a copy button came along on its line.
    pub has_button: bool,
}

/// The line in lower case, without its spaces.
fn squeezed(line: &str) -> String {
    line.chars()
        .filter(|letter| !letter.is_whitespace())
        .flat_map(char::to_lowercase)
        .take(60)
        .collect()
}

impl Heading {
    pub fn of(line: &str) -> Option<Self> {
        let letters = squeezed(line);
        let labelled = letters.trim_end_matches("copy").trim_end_matches("복사");
        // USACO adds `(file milk.in):`.
        let numbered = labelled.split("(file").next()?.trim_end_matches(':');
        let named = numbered.trim_end_matches(|last: char| last.is_ascii_digit());
        let (half, style) = match named.trim_end_matches('#') {
            "예제입력" => (Half::Input, Style::Baekjoon),
            "예제출력" => (Half::Output, Style::Baekjoon),
            "入力例" => (Half::Input, Style::Japanese),
            "出力例" => (Half::Output, Style::Japanese),
            "sampleinput" | "exampleinput" => (Half::Input, Style::Sample),
            "sampleoutput"
            | "exampleoutput"
            | "outputforsampleinput"
            | "outputforthesampleinput"
            | "possibleoutputforsampleinput" => (Half::Output, Style::Sample),
            "input" => (Half::Input, Style::Bare),
            "output" => (Half::Output, Style::Bare),
            _ => return None,
        };
        Some(Heading {
            half,
            style,
            number: numbered[named.len()..].parse().ok(),
            has_button: labelled.len() < letters.len(),
        })
    }
}

/// Whether the line is the label of a copy button.
pub fn is_button(line: &str, style: Style) -> bool {
    line.trim() == if style == Style::Baekjoon { "복사" } else { "Copy" }
}

/// Whether the line is the title above a page's samples, where they have bare headings.
pub fn is_examples_title(line: &str) -> bool {
    matches!(
        squeezed(line).trim_end_matches(|last: char| last.is_ascii_digit() || last == ':'),
        "example" | "examples"
    )
}

/// Whether the line has both headings, as when samples are copied from a table on Kattis.
pub fn is_table_head(line: &str) -> bool {
    let letters = squeezed(line);
    letters.starts_with("sampleinput") && letters.contains("sampleoutput")
}

/// Whether the line may head the explanation of any sample.
pub fn is_explanation(line: &str, style: Style) -> bool {
    let letters = squeezed(line);
    style == Style::Sample
        && (letters.contains("explanation")
            && (letters.contains("sample") || letters.contains("output"))
            || letters == "explanation"
            || letters == "explanation:")
}

/// Whether the line may head a section that follows the last sample.
pub fn is_closing_section(line: &str, style: Style) -> bool {
    match style {
        Style::Baekjoon => [
            "힌트",
            "노트",
            "출처",
            "알고리즘 분류",
            "채점 및 기타 정보",
            "제출할 수 있는 언어",
            "시간 제한",
            "메모",
        ]
        .contains(&line.trim()),
        Style::Bare => line.trim() == "Note",
        Style::Japanese | Style::Sample => false,
    }
}
