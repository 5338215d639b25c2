//! Inputs for the problems on data structures.

mod source;

use source::{Source, BILLION, P};

fn main() {
    let source = &mut Source::from_args();
    match &source.problem.clone()[..] {
        "unionfind" => unions(source),
        "ordered_set" => set(source),
        "line_add_get_min" => lines(source),
        "longest_increasing_subsequence" => {
            let n = source.count(1, 500_000);
            let values = sequence(source, n, BILLION);
            source.out.line(n);
            source.out.line(values);
        }
        "staticrmq" => questions(source, 500_000),
        "range_kth_smallest" => questions(source, 200_000),
        "static_range_inversions_query" => questions(source, 100_000),
        "2042" | "10999" => wide_sums(source),
        _ => changes(source),
    }
}

fn sequence(source: &mut Source, n: usize, most: i64) -> Vec<i64> {
    let top = source.top(most);
    let mut values = source.values(n, 0, top);
    match source.shape(&["random", "rising", "falling"]) {
        "rising" => values.sort_unstable(),
        "falling" => values.sort_unstable_by_key(|value| -value),
        _ => {}
    }
    values
}

fn unions(source: &mut Source) {
    let (n, queries) = (source.count(1, 200_000), source.count(1, 200_000));
    let is_line = source.shape(&["random", "line"]) == "line";
    source.out.line((n, queries));
    for at in 0..queries {
        if is_line && at < queries / 2 {
            source.out.line((0, (at + 1) % n, at % n));
        } else {
            source.out.line((
                source.random.range(0..2),
                source.random.range(0..n),
                source.random.range(0..n),
            ));
        }
    }
}

fn set(source: &mut Source) {
    let (n, queries, top) =
        (source.count(0, 500_000), source.count(1, 500_000), source.top(BILLION));
    let mut members = source.values(n, 0, top);
    members.sort_unstable();
    members.dedup();
    source.out.line((members.len(), queries));
    source.out.line(&members);
    let shape = source.shape(&["random", "falling"]);
    for at in 0..queries {
        let kind = if shape == "falling" && at % 8 > 0 { 0 } else { source.random.range(0..6) };
        let x = if kind == 0 && shape == "falling" {
            (queries - at) as i64
        } else if kind == 2 {
            source.random.range(1..=n as i64 + 2)
        } else if !members.is_empty() && source.random.chance(0.5) {
            *source.random.pick(&members)
        } else {
            source.random.range(0..=top)
        };
        source.out.line((kind, x));
    }
}

fn lines(source: &mut Source) {
    let (n, queries, top) =
        (source.count(1, 200_000), source.count(1, 200_000), source.top(BILLION));
    let is_parabola = source.shape(&["random", "parabola"]) == "parabola";
    source.out.line((n, queries));
    for at in 0..n + queries {
        let (x, height) =
            (source.random.range(-top..=top), source.random.range(-top * top..=top * top));
        let line = (x, if is_parabola { x * x / 2 } else { height });
        if at < n {
            source.out.line(line);
        } else if source.random.chance(0.5) {
            source.out.line((0, line));
        } else {
            source.out.line((1, x));
        }
    }
}

/// Values that stay, and ranges of them.
fn questions(source: &mut Source, most: usize) {
    let (n, queries) = (source.count(1, most), source.count(1, most));
    let values = sequence(source, n, BILLION);
    source.out.line((n, queries));
    source.out.line(values);
    for _ in 0..queries {
        let (start, end) = source.pair(n + 1);
        if source.problem == "range_kth_smallest" {
            source.out.line((start, end, source.random.range(0..end - start)));
        } else {
            source.out.line((start, end));
        }
    }
}

/// The three problems where a query of kind 0 changes values, and one of kind 1 asks of a range.
fn changes(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    let problem = source.problem.clone();
    let map = |source: &mut Source| (source.random.range(1..P), source.random.range(0..P));
    source.out.line((n, queries));
    if problem == "point_set_range_composite" {
        for _ in 0..n {
            let map = map(source);
            source.out.line(map);
        }
    } else {
        source.row(n, 0, P - 1);
    }
    for _ in 0..queries {
        let (at, range, map) = (source.random.range(0..n), source.pair(n + 1), map(source));
        match (&problem[..], source.random.range(0..2)) {
            ("point_add_range_sum", 0) => source.out.line((0, at, map.1)),
            ("point_set_range_composite", 0) => source.out.line((0, at, map)),
            ("point_set_range_composite", _) => source.out.line((1, range, map.1)),
            (_, 0) => source.out.line((0, range, map)),
            _ => source.out.line((1, range)),
        }
    }
}

/// Values as large as they can be while every answer fits 64 bits.
fn wide_sums(source: &mut Source) {
    let (n, changes, questions) =
        (source.count(1, 1_000_000), source.count(1, 10_000), source.count(1, 10_000));
    let top = source.top(i64::MAX / (n * (changes + 1)) as i64);
    source.out.line((n, changes, questions));
    for value in source.values(n, -top, top) {
        source.out.line(value);
    }
    for turn in source.permutation(changes + questions) {
        let ((start, end), value) = (source.pair(n + 1), source.random.range(-top..=top));
        if turn >= changes {
            source.out.line((2, start + 1, end));
        } else if source.problem == "2042" {
            source.out.line((1, end, value));
        } else {
            source.out.line((1, start + 1, end, value));
        }
    }
}
