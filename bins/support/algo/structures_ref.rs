//! The reference for the problems on data structures: a plain list, walked for every query.

mod tokens;

use tokens::{print_row, problem, Tokens};

const P: i64 = 998_244_353;

fn main() {
    let input = &mut Tokens::stdin();
    match &problem()[..] {
        "unionfind" => unions(input),
        "ordered_set" => set(input),
        "line_add_get_min" => lines(input),
        "point_set_range_composite" => maps(input),
        "longest_increasing_subsequence" => increasing(input),
        "2042" => wide_sums(input, false),
        "10999" => wide_sums(input, true),
        "point_add_range_sum" => sums(input, false),
        "range_affine_range_sum" => sums(input, true),
        problem => questions(input, problem),
    }
}

fn unions(input: &mut Tokens) {
    let [n, queries] = input.sizes();
    let mut labels: Vec<usize> = (0..n).collect();
    for _ in 0..queries {
        let (kind, a, b) = (input.size(), labels[input.size()], labels[input.size()]);
        if kind == 0 {
            labels = labels.iter().map(|&label| if label == a { b } else { label }).collect();
        } else {
            println!("{}", (a == b) as u8);
        }
    }
}

fn set(input: &mut Tokens) {
    let [n, queries] = input.sizes();
    let mut set = std::collections::BTreeSet::from_iter(input.numbers(n));
    for (kind, x) in input.pairs(queries) {
        match kind {
            0 => _ = set.insert(x),
            1 => _ = set.remove(&x),
            2 => println!(
                "{}",
                set.iter().zip(1..).find(|&(_, rank)| rank == x).map_or(-1, |found| *found.0)
            ),
            3 => println!("{}", set.range(..=x).count()),
            4 => println!("{}", set.range(..=x).next_back().unwrap_or(&-1)),
            _ => println!("{}", set.range(x..).next().unwrap_or(&-1)),
        }
    }
}

fn lines(input: &mut Tokens) {
    let [n, queries] = input.sizes();
    let mut lines = input.pairs(n);
    for _ in 0..queries {
        if input.size() == 0 {
            lines.extend(input.pairs(1));
        } else {
            let x = input.number();
            println!("{}", lines.iter().map(|(a, b)| a * x + b).min().unwrap());
        }
    }
}

fn maps(input: &mut Tokens) {
    let [n, queries] = input.sizes();
    let mut maps = input.pairs(n);
    for _ in 0..queries {
        let [kind, at] = input.sizes();
        if kind == 0 {
            maps[at] = (input.number(), input.number());
        } else {
            println!(
                "{}",
                maps[at..input.size()].iter().fold(input.number(), |x, (a, b)| (a * x + b) % P)
            );
        }
    }
}

fn increasing(input: &mut Tokens) {
    let n = input.size();
    let values = input.numbers(n);
    let mut best: Vec<Vec<usize>> = Vec::new();
    for at in 0..n {
        let before =
            (0..at).filter(|&earlier| values[earlier] < values[at]).map(|earlier| &best[earlier]);
        let longest = before.max_by_key(|positions| positions.len()).cloned().unwrap_or_default();
        best.push([longest, vec![at]].concat());
    }
    let longest = best.iter().max_by_key(|positions| positions.len()).unwrap();
    println!("{}", longest.len());
    print_row(longest);
}

fn wide_sums(input: &mut Tokens, adds_to_ranges: bool) {
    let [n, changes, questions] = input.sizes();
    let mut values: Vec<i128> = input.numbers(n).into_iter().map(i128::from).collect();
    for _ in 0..changes + questions {
        let [kind, first] = input.sizes();
        if kind == 2 {
            println!("{}", values[first - 1..input.size()].iter().sum::<i128>());
        } else if adds_to_ranges {
            let (last, amount) = (input.size(), input.number());
            for value in &mut values[first - 1..last] {
                *value += amount as i128;
            }
        } else {
            values[first - 1] = input.number().into();
        }
    }
}

fn sums(input: &mut Tokens, is_affine: bool) {
    let [n, queries] = input.sizes();
    let mut values = input.numbers(n);
    for _ in 0..queries {
        let [kind, start] = input.sizes();
        if kind == 1 {
            let sum: i64 = values[start..input.size()].iter().sum();
            println!("{}", if is_affine { sum % P } else { sum });
        } else if is_affine {
            let (end, b, c) = (input.size(), input.number(), input.number());
            for value in &mut values[start..end] {
                *value = (b * *value + c) % P;
            }
        } else {
            values[start] += input.number();
        }
    }
}

fn questions(input: &mut Tokens, problem: &str) {
    let [n, queries] = input.sizes();
    let values = input.numbers(n);
    for _ in 0..queries {
        let mut part = values[input.size()..input.size()].to_vec();
        if problem == "static_range_inversions_query" {
            let smaller_after =
                |at: usize| part[at..].iter().filter(|&&later| later < part[at]).count();
            println!("{}", (0..part.len()).map(smaller_after).sum::<usize>());
        } else {
            part.sort_unstable();
            println!("{}", part[if problem == "staticrmq" { 0 } else { input.size() }]);
        }
    }
}
