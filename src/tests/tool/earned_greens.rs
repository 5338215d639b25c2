//! A run is green only if something was compared, under all the rules that were meant for it.

use crate::sandbox::{run, Sandbox, MANIFEST};

const SETTING: &str = "[package.metadata.rico.collections]\nboj = \"all\"\n";
/// It accepts any two numbers whose product is the input.
const FACTORS: &str =
    "import sys\nn, pair = (open(path).read().split() for path in sys.argv[1:3])\n\
                       sys.exit(len(pair) != 2 or int(pair[0]) * int(pair[1]) != int(n[0]))";

fn with_collection(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.write("Cargo.toml", format!("{MANIFEST}{SETTING}"));
    for (name, text) in files {
        sandbox.write(&format!("all/12/{name}"), text);
    }
    sandbox
}

#[test]
fn a_run_that_compared_nothing_is_not_ok_and_is_not_copied() {
    let sandbox = with_collection(&[("metadata.yaml", "title: T"), ("generator.py", "print(6)")]);
    sandbox.rico("new 12").exits(0).says("has no reference").says("it has no sample");
    sandbox.write("bins/boj12.rs", "fn main() {}");
    sandbox.rico("test 12").exits(1).says("`rico test boj12 --full` judges it");
    sandbox
        .rico("test 12 --full")
        .exits(1)
        .says("UNCHECKED boj12")
        .says("there is no reference")
        .lacks("ok:");
    sandbox.rico("stress 12 --runs 3").exits(0).says("only crashes and limits").lacks("ok:");

    sandbox.script("fake/pbcopy", "cat >copied");
    sandbox.problem(&["compare: none"], "fn main() {}");
    sandbox.case("1", "", "7");
    sandbox.rico("test p").exits(0).says("UNCHECKED p").lacks("ok:");
    for command in ["test p --copy", "stress 12 --runs 3 --copy"] {
        sandbox.rico_with_fakes(command).exits(1).says("nothing was copied");
    }
    assert!(!sandbox.has("copied"));
}

#[test]
fn every_command_takes_the_same_checker() {
    let files = [
        ("sample_1.in", "12"),
        ("sample_1.out", "1 12"),
        ("checker.py", FACTORS),
        ("correct.py", "print(1, 12)"),
    ];
    let sandbox = with_collection(&files);
    sandbox.write("bins/boj12.rs", "");
    sandbox.write("bins/support/boj12_gen.py", "print(12)");
    sandbox.write("bins/support/boj12_ref.py", "print(2, 6)");
    for command in [
        "test 12 --full",
        "stress 12 --runs 2",
        "bench 12 --runs 1 --case sample_1",
        "test 12 --case sample_1",
    ] {
        sandbox.rico(&format!("{command} --cmd 'echo 3 4'")).exits(0);
        sandbox.rico(&format!("{command} --cmd 'echo 3 5'")).exits(1).says("WA");
    }
}

#[test]
fn a_new_problem_stores_no_guess_so_the_datas_limits_hold() {
    let sandbox = Sandbox::bare();
    sandbox.rico("new p").exits(0);
    assert!(!sandbox.read("bins/p.rs").contains("memory:"));
    sandbox.write("data/problem.yaml", "limits:\n  memory: 77\n");
    sandbox.write("data/data/secret/1.in", "1");
    sandbox.write("data/data/secret/1.ans", "1");
    sandbox.rico("test p --cases data --cmd cat").exits(0).says(", 77 MB");
}

#[test]
fn a_limit_that_could_not_be_used_is_a_judge_error() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "1", "1");
    sandbox.write("bins/p.rs", "//! Title\n//!\n//! time: 1 s\n");
    sandbox.rico("test p --cmd cat --json").gives("JE AC").says("bins/p.rs:3");
    sandbox.write("bins/p.rs", "//! Title\n");
    let tests = r#""tests":[{"input":"2","output":"2"}]"#;
    sandbox.write("given.prob", format!(r#"{{"timeLimit":"soon",{tests}}}"#));
    sandbox.rico("test p --cmd cat --cases given.prob").exits(1).says("timeLimit");
}

#[test]
fn a_checker_that_is_known_only_by_its_name_is_tried_first() {
    let sandbox = Sandbox::unsolved();
    sandbox.write("task/notes.md", "");
    sandbox.write("task/tests/1.in", "12");
    sandbox.write("task/tests/1.ans", "1 12");
    for (checker, verdict) in [(FACTORS, "AC"), ("def check(): pass", "JE"), ("exit(1)", "JE")] {
        sandbox.write("task/tests/checker.py", checker);
        sandbox.rico("test p --cases task --cmd 'echo 3 4' --json").gives(verdict);
    }
}

#[test]
fn two_files_that_could_be_the_answer_are_ambiguous() {
    let sandbox = Sandbox::unsolved();
    for (name, text) in [("in1.txt", "5"), ("ans1.txt", "5")] {
        sandbox.write(&format!("data/{name}"), text);
    }
    sandbox.rico("test p --cases data --cmd cat --json").gives("AC");
    sandbox.write("data/out1.txt", "6");
    sandbox.rico("test p --cases data --cmd 'echo 6'").exits(1).says("ans1.txt").says("out1.txt");
}

#[test]
fn a_partial_score_is_no_pass_and_no_fault_of_the_checkers() {
    let sandbox = Sandbox::bare();
    let scorer = "import sys\nscore = int(open(sys.argv[2]).read())\n\
                  if score < 100: print(f'partially correct ({score})', file=sys.stderr); sys.exit(score)";
    sandbox.write("bins/support/score.py", scorer);
    sandbox.problem(&["checker: score"], "");
    for score in ["0", "100", "55"] {
        sandbox.case(&format!("s{score}"), score, "100");
    }
    let verdicts = sandbox.rico("test p --cmd cat --json").field("verdict");
    assert_eq!(verdicts.iter().filter(|it| *it == "WA").count(), 2, "{verdicts:?}");
    assert!(verdicts.contains(&"AC".to_owned()));
}

#[test]
fn references_are_asked_for_a_second_opinion_and_can_be_set_aside() {
    let files =
        [("singlegen.py", "print(8)"), ("correct_a.py", "print(0)"), ("correct_b.py", "print(8)")];
    let sandbox = with_collection(&files);
    sandbox.write("bins/boj12.rs", "");
    sandbox.rico("test 12 --full --cmd 'echo 0' --json").gives("JE").says("set-aside: NAME");
    sandbox.write("bins/boj12.rs", "//! T\n//!\n//! - set-aside: correct_a.py\n");
    sandbox
        .rico("test 12 --full --cmd 'echo 0' --json")
        .gives("WA")
        .says("`- set-aside: correct_b.py`");
    sandbox.write("bins/boj12.rs", "");
    sandbox.write("all/12/correct_c.py", "print(8)");
    sandbox.rico("test 12 --full --cmd 'echo 0' --json").gives("WA").says("outvoted");
    sandbox.rico("test 12 --full --cmd cat --json").gives("AC");
}

#[test]
fn a_missing_boost_is_named() {
    let sandbox =
        with_collection(&[("one.in", "1"), ("correct.cpp", "#include <boost/no_such_header.hpp>")]);
    sandbox.write("bins/boj12.rs", "");
    sandbox
        .rico("test 12 --full --cmd cat --json")
        .gives("JE")
        .says("Boost's headers are not installed");
}

#[test]
fn a_missing_toolchain_is_not_the_solutions_fault() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&[], "fn main() {}");
    sandbox.case("1", "", "");
    run(sandbox.tool("test p --json").env("RICO_RUSTC", "./none"), "").gives("JE");
}

#[test]
fn a_path_names_one_problem_for_every_purpose() {
    let sandbox = with_collection(&[("testcase_1.in", "4"), ("testcase_1.out", "4")]);
    let layouts = [
        ("_12/main.rs", true),
        ("백준/Bronze/12.\u{2005}A＋B/A＋B.rs", true),
        ("12/a.rs", false),
        ("leetcode/12.rs", false),
    ];
    for (path, is_it) in layouts {
        sandbox.write(path, "fn main() {}");
        let run = run(sandbox.tool("test --full --cmd cat").arg(path), "");
        assert_eq!(run.out.contains("testcase_1"), is_it, "{path}: {}", run.all());
        if is_it {
            sandbox.rico("test 12 --full --cmd cat --json").gives("AC");
            sandbox.rico("new 12").exits(2).says("exists already");
        }
        std::fs::remove_file(sandbox.0.join(path)).unwrap();
    }
}

#[test]
fn a_letter_never_falls_back_on_another_contest() {
    let sandbox = Sandbox::bare();
    sandbox.write("src/lib.rs", "");
    sandbox.write("900/e2.rs", "fn main() {}");
    run(&mut sandbox.tool("add 900/e2.rs"), "1\n---\n1\n").exits(0);
    sandbox.write("901/e.rs", "fn main() {}");
    sandbox.save_last("901/e.rs");
    sandbox.rico("test e2 --cmd cat").exits(2).lacks("AC");
}

#[test]
fn loose_files_find_a_collection_through_a_manifest_with_nothing_else() {
    let away = Sandbox::outside();
    away.0.write("Cargo.toml", SETTING);
    away.0.write("all/12/one.in", "4");
    away.0.write("all/12/one.out", "4");
    away.0.write("백준/Gold/12.\u{2005}길/길.rs", "fn main() {}");
    away.0.rico("test 12 --full --cmd cat --json").gives("AC");
    away.0.within("백준/Gold").rico("test 12 --full --cmd cat --json").gives("AC");
}
