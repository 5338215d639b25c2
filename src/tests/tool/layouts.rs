//! `--cases` and `add --from` on each layout of test data. The solution is `cat`, unless one is given.

use crate::sandbox::{Run, Sandbox};

fn with_files(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::unsolved();
    for (path, text) in files {
        sandbox.write(&format!("d/{path}"), text);
    }
    sandbox
}

fn judged(sandbox: &Sandbox, path: &str) -> Run {
    sandbox.rico(&format!("test p --json --cmd cat --cases {path}"))
}

const SAME_LENGTH: &str =
    "import sys\nsys.exit(len(open(sys.argv[2]).read()) != len(open(sys.argv[3]).read()))";

#[test]
fn nested_folders_are_run_and_copied_once() {
    let sandbox = with_files(&[
        ("a/t.in.1", "1\n"),
        ("a/t.out.1", "1\n"),
        ("b/in/x.txt", "2\n"),
        ("b/out/x.txt", "3\n"),
        ("lone.in", "4\n"),
        ("stray.ans", "5\n"),
    ]);
    let run = judged(&sandbox, "d").gives("AC WA JE").says("stray.ans has no input");
    assert_eq!(run.field("case"), ["a/t.1", "b/x", "lone"]);
    sandbox
        .rico("add p --from d")
        .exits(0)
        .says("added 2 cases")
        .says("its answer is missing: lone");
    sandbox.rico("add p --from d").exits(0).says("2 there already");
    sandbox.rico("test p --json --cmd cat").gives("AC WA");
}

#[test]
fn library_checker_brings_its_limit_and_checker() {
    let checker = "#include \"testlib.h\"\nint main() { return ACCEPTED; }";
    let sandbox = with_files(&[
        ("common/testlib.h", "#define ACCEPTED 0"),
        ("math/sum/info.toml", "title = 'Sum'\ntimelimit = 7.0\n[[tests]]\nname = 'example.in'"),
        ("math/sum/checker.cpp", checker),
        ("math/sum/gen/example_00.in", "1\n"),
        ("math/sum/in/example_00.in", "1\n"),
        ("math/sum/out/example_00.out", "2\n"),
    ]);
    judged(&sandbox, "d/math/sum").gives("AC").says("limits 7 s").lacks("warning");
    judged(&sandbox, "d").gives("JE").says("holds whole problems, such as math/sum");
    sandbox.problem(&["time: 3 s", "compare: exact"], "");
    judged(&sandbox, "d/math/sum").gives("WA").says("the header's 3 s in place of its 7 s");
}

#[test]
fn the_default_validator_takes_each_groups_flags() {
    let sandbox = with_files(&[
        ("problem.yaml", "name: X\nlimits:\n  memory: 64\n"),
        ("domjudge-problem.ini", "timelimit='4.0'\n"),
        ("data/sample/1.in", "Yes  1.0"),
        ("data/sample/1.ans", "YES\n1.0\n"),
        ("data/sample/1.desc", ""),
        ("data/secret/a/testdata.yaml", "output_validator_flags: float_tolerance 1e-2"),
        ("data/secret/a/deep/1.in", "1000"),
        ("data/secret/a/deep/1.ans", "1001"),
        ("data/secret/b/test_group.yaml", "output_validator_args: [case_sensitive]"),
        ("data/secret/b/1.in", "Yes"),
        ("data/secret/b/1.ans", "YES"),
        ("data/invalid_input/1.in", ""),
    ]);
    judged(&sandbox, "d").gives("AC AC WA").says("limits 4 s, 64 MB").lacks("warning");
    judged(&sandbox, "d/data/secret/a").gives("AC");
    sandbox.write("d/problem.yaml", "problem_format_version: 2025-09\ntype: [multi-pass]");
    judged(&sandbox, "d").gives("JE").says("problem.yaml:2: a multi-pass problem is not supported");
}

#[test]
fn an_output_validator_speaks_by_42_and_43() {
    let validator = "import sys\n_, given, answer, feedback, flag = sys.argv\nassert flag == 'x'\n\
                     open(feedback + 'judgemessage.txt', 'w').write('my reason')\nsys.exit(int(input()))";
    let sandbox = with_files(&[
        ("problem.yaml", "validation: custom\nvalidator_flags: x"),
        ("output_validators/v/check.py", validator),
    ]);
    for code in ["0", "42", "43"] {
        sandbox.write(&format!("d/data/secret/{code}.in"), code);
        sandbox.write(&format!("d/data/secret/{code}.ans"), "");
    }
    judged(&sandbox, "d").gives("JE AC WA").says("my reason").says("its output validator check.py");
    sandbox.write("d/output_validators/v/build", "");
    judged(&sandbox, "d").gives("JE").says("has its own `build` script");
}

#[test]
fn an_interactive_validator_hears_the_solution_out() {
    let validator =
        "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nsys.exit(int(input()))";
    let sandbox = with_files(&[
        (
            "problem.yaml",
            "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 5}",
        ),
        ("output_validator/talk.py", validator),
        ("data/secret/1.in", "42"),
        ("data/secret/2.in", "43"),
    ]);
    sandbox.problem(&["compare: none"], "");
    judged(&sandbox, "d").gives("AC WA").says("limits 5 s");
    let crashes_late = "--cmd 'sh -c \"head -n 1; sleep 0.3; exit 3\"'";
    sandbox.rico(&format!("test p --json --cases d --case secret/1 {crashes_late}")).gives("RE");
}

#[test]
fn a_polygon_package_says_what_it_lacks() {
    let description = "<?xml version=\"1.0\"?>\n<problem><judging input-file=\"\"><testset name=\"tests\">\
        <time-limit>2500</time-limit><memory-limit>67108864</memory-limit><test-count>4</test-count>\
        <input-path-pattern>tests/%02d</input-path-pattern>\
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>\
        <tests><test sample=\"true\"/><test/><test/><test method=\"generated\"/></tests></testset></judging>\
        <assets><checker type=\"testlib\"><source path=\"files/check.py\" type=\"python.3\"/></checker>\
        <solutions><solution tag=\"main\"><source path=\"main.py\"/></solution></solutions></assets></problem>";
    let sandbox = with_files(&[
        ("problem.xml", description),
        ("files/check.py", SAME_LENGTH),
        ("main.py", "print(9)"),
        ("tests/01", "1\r\n"),
        ("tests/01.a", "2\r\n"),
        ("tests/02", "1\n"),
        ("tests/03", "12\n"),
    ]);
    judged(&sandbox, "d").gives("AC AC WA JE").says("limits 2.5 s, 64 MB").says("lacks 1 test");
    sandbox.rico("add p --from d").exits(0).says("added 1 case").says("need a `checker:`");
}

#[test]
fn each_case_of_cargo_compete_may_have_its_own_match() {
    let suite = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch: Lines\ncases:\n\
        - {name: same, in: \"1\\n\", out: '1'}\n\
        - {name: spaced, in: '1 ', out: '1'}\n\
        - {name: open, in: '1', out: ~}\n\
        - {name: near, in: '100', out: '101', match: {Float: {relative_error: 0.1, absolute_error: ~}}}\n\
        extend:\n- type: Text\n  path: ./a\n  in: /in/*.txt\n  out: /out/*.txt\n  match:\n    Checker:\n      \
        cmd: test \"$(cat \"$ACTUAL_OUTPUT\")\" -lt \"$(cat \"$EXPECTED_OUTPUT\")\"\n      shell: Bash\n";
    let sandbox = with_files(&[
        ("a.yml", suite),
        ("a/in/less.txt", "1"),
        ("a/out/less.txt", "2"),
        ("a/in/same2.txt", "2"),
        ("a/out/same2.txt", "2"),
    ]);
    judged(&sandbox, "d/a.yml").gives("AC WA RAN AC AC WA").says("limits 2.5 s");
    sandbox.write("d/a/out/orphan.txt", "");
    judged(&sandbox, "d/a.yml").gives("JE").says("orphan.txt has no input");
}

#[test]
fn cph_trims_each_line() {
    let problem = r#"{"name":"A","timeLimit":3000,"memoryLimit":1024,"interactive":false,"tests":
        [{"id":1,"input":"  1 2 \r\n","output":"1 2"},{"id":2,"input":"1  2","output":"1 2"}]}"#;
    let sandbox = with_files(&[(".cph/.a.rs_00.prob", problem)]);
    judged(&sandbox, "d/.cph/.a.rs_00.prob").gives("AC WA").says("limits 3 s, 1024 MB");
}

#[test]
fn what_holds_no_tests_gets_a_clear_answer() {
    let sandbox = with_files(&[("tests.zip", ""), ("loop/a/1.in", ""), ("other/notes.txt", "")]);
    std::os::unix::fs::symlink("..", sandbox.0.join("d/loop/a/again")).unwrap();
    judged(&sandbox, "d/tests.zip").exits(2).says("is an archive; unpack it");
    for task in ["a", "b"] {
        sandbox.write(&format!("d/round/{task}/{task}.in.1"), "");
    }
    judged(&sandbox, "d/round").gives("JE").says("holds whole problems");
    sandbox.write("d/unfetched/1.in", "version https://git-lfs.example/spec/v1");
    sandbox.write("d/unfetched/2.in.gz", "");
    judged(&sandbox, "d/unfetched").gives("JE JE").says("Git LFS pointer").says("it is compressed");
    judged(&sandbox, "d/nowhere").exits(2).says("there is no folder or file");
    judged(&sandbox, "d/loop").gives("JE").says("again is a link to a folder that holds it");
    judged(&sandbox, "d/other")
        .gives("JE")
        .says("there are no cases in")
        .says("notes.txt is not run");
}
