//! A guess at the files that a solution needs, from their hints alone.

use super::hints::{self, Hint};
use super::File;
use crate::bundle::syntax::Tree;
use crate::bundle::tables::HashSet;

/// For each of the files, whether to read it. One that `is_needed` is read for certain.
pub(super) fn files_to_read(
    files: &[File],
    is_needed: &[bool],
    is_sealed: &[bool],
    users: &[&[Tree]],
) -> Vec<bool> {
    let asked: Vec<String> = users.iter().map(|trees| hints::words(trees, &|_| true)).collect();
    let mut used: HashSet<&str> = asked.iter().flat_map(|words| words.split(' ')).collect();
    let types: HashSet<&str> =
        files.iter().flat_map(|file| file.survey.reach.types.split(' ')).collect();
    let mut is_read = is_needed.to_vec();
    let open: Vec<usize> = (0..files.len()).filter(|&at| !is_sealed[at]).collect();
    let mut waiting = vec![Vec::new(); files.len()];
    for &at in &open {
        waiting[at] = hints::parse(&files[at].survey.hints.outer);
    }
    let mut is_entered = vec![false; files.len()];
    let paths: Vec<String> = files.iter().map(|file| format!("{}/", file.module)).collect();
    loop {
        let before = (used.len(), is_read.clone());
        for &at in open.iter().rev() {
            let file = &files[at];
            is_read[at] |= used.contains(paths[at].as_str());
            if is_read[at] && !is_entered[at] {
                is_entered[at] = true;
                waiting[at].extend(hints::parse(&file.survey.hints.inner));
            }
            waiting[at].retain(|&Hint { cues, uses }| {
                // A type that is marked `?`, and that no file declares, is std's and always there.
                let holds = |cue: &str| match cue.strip_prefix('?') {
                    Some(name) => used.contains(name) || !types.contains(name),
                    None => used.contains(cue),
                };
                let is_live = cues.split_terminator(' ').all(holds);
                if is_live {
                    is_read[at] = true;
                    used.extend(uses.split(' '));
                }
                !is_live
            });
            is_read[file.parent] |= is_read[at];
        }
        if (used.len(), &is_read) == (before.0, &before.1) {
            return is_read;
        }
    }
}
