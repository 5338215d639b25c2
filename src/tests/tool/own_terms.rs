//! Each kind of test data is judged as its own judge does it.

use crate::sandbox::Sandbox;

fn with_data(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::unsolved();
    for (name, text) in files {
        sandbox.write(&format!("data/{name}"), text);
    }
    sandbox
}

const ECHO: &str = "test p --cases data --cmd cat --json";

#[test]
fn a_collection_trims_for_its_checkers_and_forgives_its_references_layout() {
    let strict =
        "import sys\nfor at in (3, 2):\n    if ' \\n' in open(sys.argv[at]).read(): sys.exit(at)\n\
                  sys.exit(not open(sys.argv[2]).read())";
    let sandbox =
        with_data(&[("one.in", "4 5 \n"), ("correct.py", "print('4 5 ')"), ("checker.py", strict)]);
    sandbox.rico(ECHO).gives("AC");
    with_data(&[("one.in", "4\n5\n"), ("correct.py", "print('4 5')")]).rico(ECHO).gives("AC");
}

#[test]
fn baekjoon_gives_rust_more_memory_and_library_checker_a_gigabyte() {
    let sandbox = Sandbox::bare();
    let source = "fn main() { println!(\"{}\", std::hint::black_box(vec![1u8; 40 << 20])[9]) }";
    sandbox.write("bins/boj5.rs", format!("//! T\n//!\n//! - memory: 36 MB\n{source}"));
    sandbox.write("inputs/boj5/1.in", "");
    sandbox.write("expected/boj5/1.out", "1");
    sandbox.rico("test 5").exits(0).says("it needs the 16 MB more");
    sandbox.rico("test 5 --judge cses --json").gives("MLE");

    let sandbox =
        with_data(&[("info.toml", "timelimit = 3.0"), ("in/a.in", "1"), ("out/a.out", "1")]);
    sandbox.rico("test p --cases data --cmd cat").exits(0).says("limits 3 s, 1024 MB");
}

#[test]
fn an_icpc_package_is_judged_by_what_it_declares() {
    let sandbox = with_data(&[
        ("problem.yaml", "validator_flags: float_absolute_tolerance 1e-8"),
        ("output_validators/lax/lax.py", "exit(42)"),
        ("data/secret/1.in", "nan inf"),
        ("data/secret/1.ans", "nan inf"),
        ("data/secret/2.in", "3000000000000001"),
        ("data/secret/2.ans", "3000000000000000"),
        ("data/invalid_output/3.in", "1"),
        ("data/invalid_output/3.ans", "2"),
    ]);
    sandbox.rico(ECHO).gives("AC WA");
    sandbox.write("data/include/default/driver.c", "");
    sandbox.rico(ECHO).exits(1).says("include");

    let sandbox = with_data(&[
        ("problem.yaml", "problem_format_version: 2025-09\nconstants:\n  top: 9\n"),
        ("output_validator/check.py", "exit(42 if input() == '{{top}}' else 43)"),
        ("data/secret/1.in", "9"),
        ("data/secret/1.ans", "9"),
    ]);
    sandbox.rico(ECHO).exits(1).says("constants").lacks("WA");
}

fn polygon(files: &str, assets: &str) -> String {
    format!(
        "<problem><judging {files}><testset name=\"tests\"><time-limit>9000</time-limit>\
         <memory-limit>268435456</memory-limit><test-count>1</test-count>\
         <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>\
         <tests><test method=\"manual\"/></tests></testset></judging><assets>{assets}</assets></problem>"
    )
}

#[test]
fn a_polygon_dialogue_with_no_stored_answer_is_held_against_the_main_solutions() {
    let source = |name: &str| format!("<source path=\"{name}.py\" type=\"python.3\"/>");
    let assets = format!(
        "<checker>{}</checker><interactor>{}</interactor><solutions><solution tag=\"main\">{}</solution></solutions>",
        source("check"),
        source("talk"),
        source("main")
    );
    let sandbox = with_data(&[
        ("problem.xml", &polygon("", &assets)),
        ("tests/01", "5"),
        ("talk.py", "import sys\nopen(sys.argv[2], 'w').write(input())"),
        ("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"),
        ("main.py", "print(25)"),
    ]);
    sandbox.rico("test p --cases data --cmd 'echo 25' --json").gives("AC");
    sandbox.rico("test p --cases data --cmd 'echo 10' --json").gives("WA");
}

#[test]
fn a_polygon_package_names_its_files() {
    let xml = polygon("input-file=\"a.in\" output-file=\"a.out\"", "");
    let sandbox = with_data(&[("problem.xml", &xml), ("tests/01", "5"), ("tests/01.a", "5")]);
    sandbox.rico("test p --cases data --cmd 'cp a.in a.out' --json").gives("AC");
    sandbox.rico(ECHO).gives("WA").says("wrote no file a.out");
}

#[test]
fn cases_that_are_named_for_another_source_are_left_to_it() {
    let sandbox = Sandbox::bare();
    for (name, text) in [
        ("x.rs", ""),
        ("y.rs", ""),
        ("x_input1.txt", "1"),
        ("x_output1.txt", "1"),
        ("y_input1.txt", "1"),
        ("y_output1.txt", "2"),
    ] {
        sandbox.write(&format!("round/{name}"), text);
    }
    sandbox.rico("test round/x.rs --cases round --cmd cat --json").gives("AC");
}

#[test]
fn a_flood_of_tiny_nodes_is_refused() {
    let sandbox = with_data(&[("data/secret/1.in", "1"), ("data/secret/1.ans", "1")]);
    sandbox.write("data/problem.yaml", format!("keywords: [{}]", "a,".repeat(3_000_000)));
    sandbox.rico(ECHO).gives("JE").says("problem.yaml");
}
