//! A library's `//` comments explain it to those who maintain it, so a paste keeps only its licences.

use std::borrow::Cow;

/// The space between two tokens without its `//` comments. A run of them that holds a licence stays.
pub fn without_remarks(space: &str) -> Cow<'_, str> {
    // Inside a block comment, `//` starts nothing.
    if !space.contains("//") || space.contains("/*") {
        return space.into();
    }
    let mut kept = String::new();
    for paragraph in space.split_inclusive("\n\n") {
        let stays = is_licence(paragraph);
        kept.extend(paragraph.split_inclusive('\n').filter(|line| stays || !line.contains("//")));
    }
    while kept.contains("\n\n\n") {
        kept = kept.replace("\n\n\n", "\n\n");
    }
    kept.into()
}

/// The same for the comment that ends a token's line.
pub fn without_closing_remark(after: &str) -> &str {
    if !after.trim_start().starts_with("//") || is_licence(after) {
        return after;
    }
    &after[after.trim_end_matches('\n').len()..]
}

/// The licences among the comments, as whole lines.
pub fn licences(space: &str) -> String {
    if !is_licence(space) {
        return String::new();
    }
    format!("{}\n", without_remarks(space).trim())
}

fn is_licence(comment: &str) -> bool {
    if !comment.contains('/') {
        return false;
    }
    let comment = comment.to_lowercase();
    let words = ["copyright", "licence", "license", "©", "permission is hereby", "warrant"];
    words.iter().any(|word| comment.contains(word))
}
