//! A collection of problem folders: `new`, `test --full`, `stress` and `bench`, and whom they blame.
//!
//! The problem is to add two numbers. Programs are in Python, but for one test of the other languages.

use crate::sandbox::{Sandbox, MANIFEST};

const FOLDER: &str = "data/testcase/boj/7";
const SUM: &str = "print(sum(map(int, input().split())))";
const GENERATOR: &str = "import random, sys\n_, seed = sys.argv\nrandom.seed(seed)\n\
                         print(random.randint(1, 9), random.choice([1, 50, 700]))";
const RIGHT: &str = "--cmd 'sh right.sh'";
/// It is right on the sample, and wrong where the first number is 9.
const WRONG: &str = "--cmd 'sh wrong.sh'";

fn with_folder(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::bare();
    let setting = "[package.metadata.rico.collections]\nboj = \"data/testcase/boj\"\n";
    sandbox.write("Cargo.toml", format!("{MANIFEST}{setting}"));
    sandbox.write("right.sh", "read a b; echo $((a + b))");
    sandbox.write("wrong.sh", "read a b; echo $((a % 9 + b))");
    let metadata =
        "title: \"두 수\"\ntimeLimitMs: 1500\nmemoryLimitMb: 128\nauthors:\n  a.py: \"x\"\n";
    let usual = [("metadata.yaml", metadata), ("sample_1.in", "1 2\n"), ("sample_1.out", "3\n")];
    for (name, text) in usual.iter().chain(files) {
        sandbox.write(&format!("{FOLDER}/{name}"), text);
    }
    sandbox.rico("new 7").exits(0).says("took the limits and 1 sample");
    sandbox
}

#[test]
fn a_new_problem_has_its_details_and_only_full_runs_a_program() {
    let tell = "open('ran', 'w')\nprint(4, 4)";
    let sandbox = with_folder(&[("singlegen.py", tell), ("correct.py", SUM)]);
    let source = sandbox.read("bins/boj7.rs");
    assert!(
        source.starts_with("//! 두 수\n") && source.contains("time: 1.5 s\n//! - memory: 128 MB")
    );
    assert_eq!(sandbox.read("expected/boj7/sample-1.out"), "3\n");
    sandbox.rico(&format!("test 7 {RIGHT}")).exits(0).says("rests on 1 sample; --full has more\n");
    assert!(!sandbox.has("ran"));
    sandbox.rico(&format!("test 7 --full {RIGHT}")).exits(0).says("rests on 1 sample, 1 large\n");
    assert!(sandbox.has("ran"));
    sandbox.rico(&format!("bench 7 --runs 1 {RIGHT}")).exits(0).says("singlegen.py");
}

#[test]
fn one_command_finds_the_shortest_input_and_another_keeps_it() {
    let sandbox = with_folder(&[
        ("generator.py", GENERATOR),
        ("correct.py", SUM),
        ("testcase_1.txt", "5 5\n"),
        ("correct_2.java", ""),
    ]);
    let before = sandbox.snapshot();
    let run = sandbox.rico(&format!("test 7 --full {WRONG}")).exits(1).says("| 9 1\n");
    let run = run.says("AC   testcase_1.txt").says("correct_2.java is in Java");
    assert!(sandbox.snapshot() == before);
    let command = run.command_after("to keep it:");
    sandbox.rico(command).exits(0);
    assert_eq!(sandbox.read("expected/boj7/found-1.out"), "10\n");
    sandbox.rico(&format!("test 7 --json {WRONG}")).gives("WA AC");

    let run = sandbox.rico(&format!("stress 7 --runs 40 {WRONG}")).exits(1);
    let command = run.command_after("to repeat:");
    sandbox.rico(command).exits(1).says("WA after 1 run");
}

#[test]
fn faulty_data_is_never_held_against_the_solution() {
    let refuses_nine = "import sys\nif input().startswith('9'): sys.exit('a is over 8')";
    let special = "isSpecialJudge: true\ntimeLimitMs: 1000";
    for (files, verdicts, said) in [
        (
            &[("correct.py", SUM), ("correct_2.py", SUM)][..],
            "AC WA",
            "correct.py and correct_2.py agree",
        ),
        (&[("correct.py", SUM), ("validator.py", refuses_nine)], "AC JE", "a is over 8"),
        (&[("correct.py", SUM), ("correct_2.py", "print(3)")], "AC JE", "correct_2.py disagree"),
        (
            &[("correct.py", "1 / 0"), ("correct_2.py", SUM)],
            "AC WA",
            "correct.py ended with exit code 1",
        ),
        (&[("correct.rs", "no Rust"), ("correct_2.py", SUM)], "AC WA", "correct.rs does not build"),
        (&[("correct.py", "1 / 0")], "AC JE", "ZeroDivisionError"),
        (&[("correct.py", SUM), ("nine.out", "77\n")], "AC JE", "nine.out and "),
        (&[("correct.py", SUM), ("metadata.yaml", special)], "AC JE", "has no checker.cpp"),
        (&[("correct.py", SUM), ("checker.py", "pass")], "AC AC", "its testlib checker checker.py"),
        (&[("correct.py", "print(10)")], "AC JE", "correct.py gets sample_1 wrong"),
        (&[("Correct.py", SUM), ("gen.py", "")], "AC WA", "gen.py is not run"),
        (&[("correct.py", SUM), ("checker.py", "print('WA')")], "JE JE", "prints its verdict"),
        (&[("correct.py", SUM), ("checker.py", "exit(1)")], "JE JE", "rejects the answer as well"),
        (&[], "AC RAN", "1 sample, 1 unchecked"),
    ] {
        let sandbox = with_folder(&[files, &[("nine.in", "9 1\n")]].concat());
        sandbox.rico(&format!("test 7 --full --json {WRONG}")).gives(verdicts).says(said);
    }
}

#[test]
fn programs_in_c_cpp_and_rust_get_testlib_and_a_deep_stack() {
    let generator = "#include \"testlib.h\"\nint main(int count, char** words) {\n\
                     printf(\"%d 1\\n\", count == 2 ? seed_of(words[1]) % 10 : -1); }";
    let deep = "#include <stdio.h>\nint down(int n) { volatile char room[1000]; room[0] = 1;\n\
                return n ? down(n - 1) + room[0] - 1 : 0; }\n\
                int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b + down(10000)); }";
    let rust = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
                println!(\"{}\", text.split_whitespace().flat_map(str::parse::<i32>).sum::<i32>()) }";
    let sandbox =
        with_folder(&[("generator.cpp", generator), ("correct.c", deep), ("correct_2.rs", rust)]);
    let testlib = "#include <cstdio>\n#include <cstdlib>\ninline int seed_of(char* word) { return atoi(word); }";
    sandbox.write("data/third_party/testlib/testlib.h", testlib);
    sandbox
        .rico(&format!("test 7 --full {RIGHT}"))
        .exits(0)
        .says(" seeds, 10 distinct")
        .says("10 random");
    sandbox
        .rico(&format!("test 7 --full {WRONG}"))
        .exits(1)
        .says("correct.c and correct_2.rs agree");
}

#[test]
fn a_problems_own_programs_and_large_cases_wait_for_full() {
    let sandbox = with_folder(&[("generator.py", "1 / 0"), ("correct.py", "1 / 0")]);
    sandbox.write("bins/support/boj7_gen.py", "print(9, 9)");
    sandbox.write("bins/support/boj7_ref.py", SUM);
    sandbox.write(
        "bins/support/odd.py",
        "import sys\nsys.exit(1 - int(open(sys.argv[2]).read()) % 2)",
    );
    sandbox.write("inputs/boj7/full/audited.gen", "boj7_gen\ncheck: odd\n");
    sandbox.write("inputs/boj7/full/plain.gen", "boj7_gen\n");
    sandbox.write("inputs/boj7/full/timed.gen", "boj7_gen\ncheck: none\n");
    sandbox.rico(&format!("test 7 --json {WRONG}")).gives("AC").lacks("warning");
    sandbox.rico(&format!("test 7 --json --full {WRONG}")).gives("AC AC WA RAN WA");
    sandbox.rico(&format!("test 7 --json --case full/audited {RIGHT}")).gives("WA");
}

#[test]
fn what_is_missing_or_half_written_is_named() {
    let sandbox = with_folder(&[]);
    sandbox.rico("new 8").exits(0).says("paste its samples");
    sandbox.rico(&format!("test 8 --full {RIGHT}")).exits(1).says("no folder in data/testcase/boj");
    sandbox.write(&format!("{FOLDER}/metadata.yaml"), "timeLimitMs: 1000\ntitle: \"cut");
    sandbox.rico(&format!("test 7 --full {RIGHT}")).exits(1).says("metadata.yaml:2: these quotes");
    sandbox.rico(&format!("test 7 {RIGHT}")).exits(0);
    std::fs::remove_dir_all(sandbox.0.join("data")).unwrap();
    sandbox
        .rico(&format!("test 7 --full {RIGHT}"))
        .exits(1)
        .says("there is no folder data/testcase/boj");
}
