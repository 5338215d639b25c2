//! The ways to compare. With `--cmd cat`, a case's input is the output that gets judged.

use crate::sandbox::{Run, Sandbox};

fn compared(sandbox: &Sandbox, entry: &str, pairs: &[(&str, &str)]) -> Run {
    sandbox.problem(&[entry], "");
    for (number, (output, expected)) in pairs.iter().enumerate() {
        sandbox.case(&number.to_string(), output, expected);
    }
    sandbox.rico("test p --cmd cat --json")
}

#[test]
fn each_rule_draws_its_own_line() {
    let outputs = [
        "1 2.0\n3\n",
        "1 2.0  \n3\n\n\n",
        "1  2.0 3\n",
        "1 2.0000001\n3\n",
        "1 2.0\n",
        "1 NaN\n3\n",
    ];
    for (rule, verdicts) in [
        ("lines", "AC AC PE WA WA WA"),
        ("tokens", "AC AC AC WA WA WA"),
        ("exact", "AC WA WA WA WA WA"),
        ("float 1e-6", "AC AC AC AC WA WA"),
        ("lines ignore-case", "AC AC PE WA WA WA"),
        ("none", "RAN RAN RAN RAN RAN RAN"),
    ] {
        let pairs = outputs.map(|output| (output, "1 2.0\n3\n"));
        compared(&Sandbox::bare(), &format!("compare: {rule}"), &pairs).gives(verdicts);
    }
}

#[test]
fn a_near_miss_hints_at_the_float_rule() {
    let sandbox = Sandbox::bare();
    compared(&sandbox, "compare: lines", &[("0.80", "0.8")])
        .gives("WA")
        .says("compare: float 1e-6");
    compared(&sandbox, "compare: lines", &[("0.81", "0.8")]).gives("WA").lacks("hint");
}

#[test]
fn a_miss_by_case_or_between_whole_numbers_is_explained() {
    let sandbox = Sandbox::bare();
    compared(&sandbox, "time: 1 s", &[("Yes", "YES")]).gives("WA").says("`ignore-case`");
    compared(&sandbox, "compare: ignore-case", &[("Yes", "YES")]).gives("AC");
    compared(&sandbox, "compare: float 1e-6", &[("1000000001", "1000000000")])
        .gives("WA")
        .says("whole numbers");
}

#[test]
fn each_judge_has_its_own_comparison() {
    let sandbox = Sandbox::bare();
    let pairs =
        ["no 1 2", "No  1\n\n2", "No 1  \n2", "No 1 \n2  "].map(|output| (output, "No 1\n2\n"));
    compared(&sandbox, "judge: kattis", &pairs).gives("AC AC AC AC").lacks("warning");
    compared(&sandbox, "judge: dmoj", &pairs).gives("WA AC AC AC").lacks("warning");
    compared(&sandbox, "judge: atcoder", &pairs).gives("WA PE AC AC").lacks("warning");
    let run = compared(&sandbox, "judge: boj", &pairs).gives("WA PE AC AC");
    assert_eq!(run.err.matches("line 1 ends in more than one space").count(), 1);
}

#[test]
fn case_files_may_be_untidy_and_need_not_be_utf8() {
    let (sandbox, untidy) = (Sandbox::bare(), "\u{feff}a\r\nb\r\n");
    sandbox.case("same-bytes", b"\xc7\xd1\n", b"\xc7\xd1\n");
    sandbox.case("unlike-bytes", b"\xc7\xd1\n", b"\xc7\xd2\n");
    sandbox.case("wide-input", b"\xff\xfea\0", "a");
    let run = compared(&sandbox, "compare: exact", &[(untidy, "a\nb\n"), ("a\nb\n", untidy)]);
    run.gives("AC AC AC WA JE").says(r"\xc7\xd2").says("wide-input.in: it is UTF-16");
}

#[test]
fn a_flat_folder_stands_in_for_the_cases() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("own", "1", "2");
    sandbox.write("flat/a.in", "1");
    sandbox.write("flat/a.out", "1");
    sandbox.rico("test p --cmd cat --cases flat --json").gives("AC");
}

#[test]
fn a_checker_follows_testlib() {
    let sandbox = Sandbox::bare();
    let checker = r#"fn main() {
        let [input, output, answer] = [2, 3, 4].map(|at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap());
        eprintln!("{} {input} {answer}", std::env::args().nth(1).unwrap());
        println!("points 35 on stdout");
        std::process::exit(output.parse().unwrap())
    }"#;
    sandbox.write("bins/support/check.rs", checker);
    let pairs = ["0", "1", "2", "3", "crash", "7"].map(|output| (output, "answer"));
    let run = compared(&sandbox, "checker: check $HOME;", &pairs).gives("AC WA PE JE JE RAN");
    run.says("$HOME; 1 answer").says("35 on stdout").says("bins/support/check.rs:5");
    compared(&sandbox, "checker: chek", &[]).gives("JE").says("did you mean `check`?");
}

#[test]
fn an_interactor_talks_to_the_solution() {
    let sandbox = Sandbox::started();
    let interactor = r#"fn main() {
        let order = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        assert!(order != "break");
        for number in 0..100 {
            println!("{order} {number}");
            let reply = std::io::stdin().lines().next().map_or(String::new(), Result::unwrap);
            if reply != (number + 1).to_string() {
                eprintln!("heard {reply:?}");
                std::process::exit(1);
            }
        }
        println!("end 0");
    }"#;
    let solution = r#"fn main() {
        let (mut input, mut out) = (ricochet::io::Reader::stdin(), ricochet::io::Writer::stdout());
        loop {
            let (order, number): (String, i32) = input.read();
            match &order[..] {
                "end" | "leave" => return,
                "panic" => panic!(),
                _ => out.line(number + if order == "err" { 2 } else { 1 }),
            }
            if order != "hold" {
                out.flush();
            }
        }
    }"#;
    sandbox.write("bins/support/talk.rs", interactor);
    sandbox.problem(&["interactor: talk", "time: 300 ms"], solution);
    for (number, order) in ["count", "err", "leave", "panic", "hold", "break"].iter().enumerate() {
        sandbox.write(&format!("inputs/p/{number}.in"), order);
    }
    sandbox
        .rico("test p --json")
        .gives("AC WA WA RE TLE JE")
        .says("heard \"2\"")
        .says("does it flush");
}
