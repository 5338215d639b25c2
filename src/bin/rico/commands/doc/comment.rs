//! What a doc comment says: its prose, its cost and its example.

use super::items::words_of;

#[derive(Clone, Default)]
pub struct Comment {
    /// Each on one line. A heading starts the paragraph that follows it, as in `Panics: ...`.
    pub paragraphs: Vec<String>,
    /// The lines of each block of Rust, without those that rustdoc hides.
    pub examples: Vec<Vec<String>>,
}

impl Comment {
    pub fn parse(lines: &[&str]) -> Self {
        let mut comment = Comment::default();
        let mut lines = lines.iter().copied();
        let mut paragraph = String::new();
        while let Some(line) = lines.next() {
            let is_block = line.starts_with("```");
            let starts_anew = line.starts_with(['#', '|']) || line.starts_with("- ");
            if is_block || starts_anew || line.is_empty() && !paragraph.ends_with(':') {
                comment.end(&mut paragraph);
            }
            if is_block {
                let block = lines.by_ref().take_while(|line| !line.starts_with("```"));
                comment.add_block(&line[3..], block);
            } else if let Some(heading) = line.strip_prefix("# ") {
                if !heading.starts_with("Example") {
                    paragraph = format!("{heading}:");
                }
            } else if !line.is_empty() {
                paragraph.extend([" ", line.trim()]);
            }
        }
        comment.end(&mut paragraph);
        comment
    }

    fn end(&mut self, paragraph: &mut String) {
        if !paragraph.is_empty() {
            self.paragraphs.push(without_links(std::mem::take(paragraph).trim()));
        }
    }

    fn add_block<'s>(&mut self, language: &str, lines: impl Iterator<Item = &'s str>) {
        let is_shown = |line: &&str| line.trim() != "#" && !line.trim_start().starts_with("# ");
        let lines: Vec<String> = lines.filter(is_shown).map(String::from).collect();
        if language.contains("text") {
            self.paragraphs.extend(lines);
        } else if !language.contains("compile_fail") {
            self.examples.push(lines);
        }
    }

    pub fn summary(&self) -> &str {
        self.paragraphs.first().map_or("", |first| first)
    }

    pub fn first_sentence(&self) -> &str {
        self.summary().split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    /// The sentences that give a cost.
    pub fn about_costs(&self) -> String {
        let sentences = self.paragraphs.iter().flat_map(|text| text.split_inclusive(". "));
        let about = sentences.filter(|sentence| !costs_in(sentence).is_empty());
        about.map(str::trim).collect::<Vec<_>>().join(" ")
    }

    pub fn example_with(&self, name: &str) -> Option<&[String]> {
        let has_name = |line: &String| words_of(line).any(|word| word == name);
        self.examples.iter().find(|lines| lines.iter().any(has_name)).map(|lines| &lines[..])
    }
}

/// Keeps the text of each link. Square brackets within code are no link.
fn without_links(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('[') {
        plain += before;
        let is_code = plain.matches('`').count() % 2 == 1;
        let is_link =
            |(label, tail): &(&str, &str)| label.starts_with('`') || tail.starts_with('(');
        let Some((label, tail)) = after.split_once(']').filter(|it| !is_code && is_link(it)) else {
            plain.push('[');
            rest = after;
            continue;
        };
        plain += label;
        rest = tail.strip_prefix('(').and_then(|it| it.split_once(')')).map_or(tail, |it| it.1);
    }
    plain + rest
}

/// Each `O(...)`.
pub fn costs_in(text: &str) -> Vec<&str> {
    let mut costs = Vec::new();
    for (start, _) in text.match_indices("O(") {
        let mut depth = 0;
        let is_end = |letter: char| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            letter == ')' && depth == 0
        };
        if !text[..start].ends_with(char::is_alphanumeric) {
            costs.extend(text[start..].find(is_end).map(|end| &text[start..=start + end]));
        }
    }
    costs
}
