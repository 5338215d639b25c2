//! The usual 2048 solution, with one typical mistake: `tiles_wrong PROBLEM MISTAKE`.

mod mistakes;
mod tile_rows;

use mistakes::Mistake;
use std::collections::HashSet;
use tile_rows::{largest, Board};

const SEARCHES: &str = "12094 12100";
const MISTAKES: &[(&str, &str)] = &[
    ("merged-tile-merges-again", ""),
    ("far-pair-merges-first", ""),
    ("gaps-stop-merges", ""),
    ("merges-over-other-tiles", ""),
    ("one-merge-a-line", ""),
    ("leaves-gaps", ""),
    ("down-is-up", ""),
    ("cap-one-short", SEARCHES),
    ("cap-one-over", SEARCHES),
    ("forgets-the-start", SEARCHES),
    ("skips-pushes-without-merges", SEARCHES),
    ("never-repeats-a-push", SEARCHES),
    ("always-turns", SEARCHES),
    ("cuts-boards-that-lag", SEARCHES),
    ("bound-one-push-tight", SEARCHES),
    ("seen-ignores-depth", SEARCHES),
    ("cases-from-zero", "12209"),
];
const SLIPS: &[&str] =
    &["forgets", "merged-tile-merges-again", "far-pair-merges-first", "gaps-stop-merges"];

fn merge(line: &mut Vec<u64>, mistake: &Mistake) {
    let is_backward = mistake.is("far-pair-merges-first");
    line.retain(|&tile| tile != 0 || mistake.is("gaps-stop-merges"));
    if is_backward {
        line.reverse();
    }
    let mut at = 0;
    while at < line.len() {
        let reach =
            if mistake.is("merges-over-other-tiles") { line.len() } else { line.len().min(at + 2) };
        if let Some(other) = (at + 1..reach).find(|&other| line[other] == line[at] && line[at] != 0)
        {
            (line[at], line[other]) = (2 * line[at], 0);
            if mistake.is("one-merge-a-line") {
                break;
            } else if mistake.is("merged-tile-merges-again") {
                line.remove(other);
                continue;
            }
        }
        at += 1;
    }
    line.retain(|&tile| tile != 0 || mistake.is("leaves-gaps"));
    if is_backward {
        line.reverse();
    }
}

fn push(board: &Board, way: usize, mistake: &Mistake) -> Board {
    let mistake = &mistake.going(way);
    if mistake.is("forgets") {
        return board.clone();
    }
    tile_rows::push(board, if mistake.is("down-is-up") { way.min(2) } else { way }, |line| {
        merge(line, mistake)
    })
}

struct Search<'m> {
    mistake: &'m Mistake,
    best: u64,
    /// The largest tile seen with so many pushes left.
    best_by_depth: [u64; 12],
    seen: HashSet<(Board, usize)>,
}

impl Search<'_> {
    fn go(&mut self, board: &Board, left: usize, last: usize) {
        if left == 0 {
            return;
        }
        let mistake = self.mistake;
        let tiles = |board: &Board| board.iter().flatten().filter(|&&tile| tile != 0).count();
        for way in 0..4 {
            let next = push(board, way, mistake);
            let top = largest(&next);
            let is_skipped = next == *board
                || (mistake.is("skips-pushes-without-merges") && tiles(&next) == tiles(board))
                || (mistake.is("never-repeats-a-push") && way == last)
                || (mistake.is("always-turns") && way / 2 == last / 2)
                || (mistake.is("cuts-boards-that-lag") && top < self.best_by_depth[left]);
            let depth = if mistake.is("seen-ignores-depth") { 0 } else { left };
            if !is_skipped && self.seen.insert((next.clone(), depth)) {
                self.best = self.best.max(top);
                self.best_by_depth[left] = self.best_by_depth[left].max(top);
                if top << (left - 1) >> usize::from(mistake.is("bound-one-push-tight")) > self.best
                {
                    self.go(&next, left - 1, way);
                }
            }
        }
    }
}

fn main() {
    let mistake = Mistake::from_args(MISTAKES, SLIPS);
    for (number, (board, way)) in (1..).zip(tile_rows::read_boards(mistake.problem)) {
        if mistake.problem == "12209" {
            tile_rows::print_case(
                number - usize::from(mistake.is("cases-from-zero")),
                &push(&board, way, &mistake),
            );
            continue;
        }
        let best = if mistake.is("forgets-the-start") { 0 } else { largest(&board) };
        let mut search =
            Search { mistake: &mistake, best, best_by_depth: [0; 12], seen: HashSet::new() };
        search.go(&board, mistake.cap(if mistake.problem == "12094" { 10 } else { 5 }), usize::MAX);
        println!("{}", search.best);
    }
}
