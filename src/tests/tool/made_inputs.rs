//! Inputs made from a validator: what they reach, what they catch, and what they are not held against.

use crate::sandbox::{Run, Sandbox};

const TESTLIB: &str = include_str!("programs/testlib.h");
const LIST: &str = "int n = inf.readInt(1, 3000, \"n\"); inf.readEoln();\n\
                    inf.readInts(n, 1, 1000000000, \"a\"); inf.readEoln();";
const SUM: &str = "println!(\"{}\", a[1..].iter().sum::<i64>())";

/// A program that has the input's numbers in `a`.
fn with_numbers(body: &str) -> String {
    format!(
        "fn main() {{\n    let text = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
         let a: Vec<i64> = text.split_whitespace().flat_map(str::parse).collect();\n    {body}\n}}\n"
    )
}

/// Test data in `data/`, with no generator and no sample.
fn with_validator(reads: &str, reference: &str) -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.write("bins/support/testlib.h", TESTLIB);
    sandbox.write(
        "data/validator.cpp",
        format!(
            "#include \"testlib.h\"\nint main(int count, char** words) {{\n\
             registerValidation(count, words);\n{reads}\ninf.readEof();\n}}\n"
        ),
    );
    sandbox.write("data/correct.rs", with_numbers(reference));
    sandbox
}

fn judged(sandbox: &Sandbox, entries: &[&str], body: &str) -> Run {
    sandbox.problem(entries, &with_numbers(body));
    sandbox.rico("test p --cases data")
}

fn failing_input(sandbox: &Sandbox) -> Vec<i64> {
    let text = sandbox.read("target/rico/stress/p/failing.in");
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_list_is_tried_at_its_bounds_and_each_kind_of_bug_is_found() {
    let sandbox = with_validator(LIST, SUM);
    let passed = judged(&sandbox, &[], SUM).exits(0).says("passed up to n = 3000, in at most");
    passed.says("made/largest-rising").lacks("never reached").lacks("warning");
    sandbox.rico("bench p --cases data --runs 1").exits(0).says("made/largest-most");

    let narrow = "println!(\"{}\", a[1..].iter().map(|&it| it as i32).sum::<i32>())";
    let found = judged(&sandbox, &[], narrow).exits(1).says("WA").says("made from validator.cpp");
    found.says("bins/p.rs:7: attempt to add with overflow");
    // Two values are at most 2 * 10^9, which fits.
    assert_eq!(failing_input(&sandbox)[0], 3);

    let short = format!("let mut seen = [0; 101]; seen[a[0] as usize] += 1; {SUM}");
    judged(&sandbox, &[], &short).exits(1).says("RE").says("failing.in --debug");
    assert_eq!(failing_input(&sandbox), [&[101][..], &[1; 101]].concat());

    judged(&sandbox, &[], &format!("if a != [1, 1] {{ {SUM} }}")).exits(1).says("| 1\n");

    let is_rising = "a[0] == 3000 && a[1..].windows(2).all(|pair| pair[0] < pair[1])";
    let slow = format!("while std::hint::black_box({is_rising}) {{}} {SUM}");
    let found = judged(&sandbox, &["time: 300 ms"], &slow).exits(1);
    found.says("TLE  made/largest-rising").says("correct.rs passes within the limits");

    sandbox.write("data/testcase_1.in", "1\n5\n");
    judged(&sandbox, &["made-inputs: off"], narrow).exits(0).lacks("made/");
}

#[test]
fn a_long_stored_case_is_shrunk_and_stays_legal() {
    let sandbox = with_validator(LIST, SUM);
    let values: Vec<String> = (1..=500).map(|value| (value * 3).to_string()).collect();
    sandbox.write("data/testcase_long.in", format!("500\n{}\n", values.join(" ")));
    let blind = "println!(\"{}\", a[1..].iter().filter(|&&it| it != 777).sum::<i64>())";
    judged(&sandbox, &[], blind).exits(1).says("shrunk from");
    assert_eq!(failing_input(&sandbox), [1, 777]);

    // It takes 430 of these to overflow, but only three of the greatest.
    sandbox.write("data/testcase_long.in", format!("500\n{}\n", ["5000000"; 500].join(" ")));
    judged(&sandbox, &[], "println!(\"{}\", a[1..].iter().sum::<i64>() as i32)").exits(1);
    assert_eq!(failing_input(&sandbox)[0], 3);
}

#[test]
fn an_input_that_the_references_cannot_answer_proves_nothing() {
    let sandbox =
        with_validator(LIST, &format!("while std::hint::black_box(a[0] > 2000) {{}} {SUM}"));
    let as_slow = format!("while std::hint::black_box(a[0] > 2000) {{}} {SUM}");
    let run = judged(&sandbox, &["time: 200 ms"], &as_slow).exits(0);
    run.says("is dropped")
        .says("never reached: n = 3000")
        .says("the largest size was never reached")
        .lacks("TLE")
        .lacks("JE");

    sandbox.write("data/correct.rs", with_numbers(&format!("assert!(a[1] < 900); {SUM}")));
    judged(&sandbox, &[], &format!("if a[1] < 900 {{ {SUM} }}")).exits(0).says("dropped");

    sandbox.write("data/correct.rs", with_numbers(SUM));
    let differing = format!("if a[1] < 900 {{ {SUM} }} else {{ println!(\"0\") }}");
    sandbox.write("data/correct_2.rs", with_numbers(&differing));
    judged(&sandbox, &[], &differing).exits(0).says("dropped");
}

#[test]
fn a_time_out_at_an_invented_bound_is_named_but_does_not_count() {
    let sandbox = with_validator(&format!("// CHECK: the statement has no bound.\n{LIST}"), SUM);
    let slow = format!("while std::hint::black_box(a[0] > 2000 && a[1] == 1) {{}} {SUM}");
    judged(&sandbox, &["time: 200 ms"], &slow).exits(0).says("it is TLE at n = 3000, a bound that");
}

#[test]
fn an_overflow_on_a_pass_is_only_a_warning() {
    let sandbox = with_validator(LIST, SUM);
    let hashing =
        format!("std::hint::black_box(a.iter().fold(0, |hash, it| hash * 131 + it)); {SUM}");
    judged(&sandbox, &[], &hashing).exits(0).says("warning: bins/p.rs:7: attempt to multiply");
}

#[test]
fn a_tree_is_made_as_a_path_and_as_a_star() {
    let tree = "int n = inf.readInt(2, 2000, \"n\"); inf.readEoln();\n\
        std::vector<int> top(n + 1); for (int v = 1; v <= n; v++) top[v] = v;\n\
        auto find = [&](int v) { while (top[v] != v) v = top[v] = top[top[v]]; return v; };\n\
        for (int edge = 1; edge < n; edge++) {\n\
            int u = inf.readInt(1, n, \"u\"); inf.readSpace(); int v = inf.readInt(1, n, \"v\"); inf.readEoln();\n\
            ensuref(find(u) != find(v), \"a cycle\");\n top[find(u)] = find(v);\n}";
    let sandbox = with_validator(tree, "println!(\"{}\", a[0])");
    let degree =
        "let mut degrees = [0; 2001]; for &end in &a[1..] { degrees[end as usize] += 1 }\n\
                  let most = degrees.into_iter().max().unwrap();";
    for most in [2, 1999] {
        let body =
            format!("{degree} if (a[0], most) != (2000, {most}) {{ println!(\"{{}}\", a[0]) }}");
        judged(&sandbox, &[], &body).exits(1).says("WA   made/largest-");
    }
}

#[test]
fn a_table_of_distances_is_symmetric_and_not_all_zeros() {
    let table = "int n = inf.readInt(2, 60, \"n\"); inf.readEoln();\n\
        std::vector<std::vector<int>> d(n);\n\
        for (auto& row : d) { row = inf.readInts(n, 0, 99, \"d\"); inf.readEoln(); }\n\
        for (int a = 0; a < n; a++) ensuref(d[a][a] == 0, \"a loop\");\n\
        for (int a = 0; a < n; a++) for (int b = 0; b < a; b++) ensuref(d[a][b] == d[b][a], \"one way\");";
    let blind = format!("if a[0] < 60 || !(0..=99).all(|value| a.contains(&value)) {{ {SUM} }}");
    judged(&with_validator(table, SUM), &[], &blind).exits(1).says("WA   made/largest-random");
}

#[test]
fn a_size_reaches_its_bound_though_another_value_limits_it() {
    let limited = format!("int k = inf.readInt(1, 500, \"k\"); inf.readEoln();\n{LIST}\nensuref(n * k <= 30000, \"too much\");");
    judged(&with_validator(&limited, SUM), &[], SUM).exits(0).says("passed up to n = 3000,");
}

#[test]
fn cases_share_a_total_and_a_sentinel_ends_them() {
    let capped = "int t = inf.readInt(1, 500, \"t\"); inf.readEoln(); int total = 0;\n\
        while (t--) {\n int n = inf.readInt(1, 4000, \"n\"); inf.readEoln(); total += n;\n\
        std::set<int> seen;\n\
        for (int value : inf.readInts(n, 1, 5000, \"a\")) ensuref(seen.insert(value).second, \"twice\");\n\
        inf.readEoln();\n}\nensuref(total <= 4000, \"too many\");";
    let sandbox = with_validator(capped, SUM);
    judged(&sandbox, &[], SUM).exits(0).says("passed up to t = 500, n = 4000,");

    let ended =
        "while (true) {\n int n = inf.readInt(0, 700, \"n\"); inf.readEoln(); if (n == 0) break;\n\
        std::string word = inf.readToken(\"[ab]{1,700}\", \"word\"); inf.readEoln();\n\
        ensuref((int)word.size() == n, \"not so long\");\n}";
    let sandbox = with_validator(ended, SUM);
    let checked = format!("assert_eq!(text.split_whitespace().last(), Some(\"0\")); {SUM}");
    judged(&sandbox, &[], &checked).exits(0).says("passed up to n = 700,");
}

#[test]
fn a_validator_that_loops_is_given_up_and_named() {
    let sandbox =
        with_validator("inf.readInt(1, 9); for (volatile int spin = 0;; spin = 1) {}", SUM);
    sandbox.write("data/sample_1.in", "1\n");
    sandbox.write("data/sample_1.out", "0\n");
    judged(&sandbox, &[], SUM)
        .exits(0)
        .says("no inputs were made, since")
        .says("validator.cpp loops");
}
