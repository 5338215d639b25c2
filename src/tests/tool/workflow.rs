//! The command line, and the commands that write the user's files.

use crate::sandbox::{run, Sandbox, MANIFEST};

#[test]
fn each_command_has_help_and_mistakes_get_suggestions() {
    let sandbox = Sandbox::started();
    for name in "new add test bundle run stress show bench listen init focus".split(' ') {
        sandbox.rico("--help").exits(0).says(&format!("\n  {name} "));
        sandbox.rico(&format!("{name} --help")).exits(0).says(&format!("Examples:\n  rico {name}"));
    }
    sandbox.rico("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
    for (typed, meant) in [
        ("tset", "test"),
        ("test --wacth", "--watch"),
        ("test 1001", "boj1000"),
        ("test --judge atcodr", "atcoder"),
    ] {
        sandbox.rico(typed).exits(2).says(&format!("did you mean `{meant}`?"));
    }
    for wrong in ["", "show", "test -j 0", "test --case", "run 1000 a b"] {
        assert_eq!(sandbox.rico(wrong).exits(2).out, "");
    }
}

#[test]
fn a_new_crate_works_with_cargo_and_its_script() {
    let sandbox = Sandbox::started();
    sandbox.rico("new https://codeforces.com/contest/1850/problem/A --stress").exits(0);
    assert!(sandbox.read("bins/cf1850a.rs").contains("//! - generator: cf1850a_gen\n"));
    sandbox.cargo(&["check", "--all-targets"]).lacks("warning");
    sandbox.cargo(&["check", "--bin", "cf1850a", "--example", "cf1850a_ref"]);
    run(&mut sandbox.tool("add cf1850a"), "7\n---\n7\n").exits(0);
    run(sandbox.command(sandbox.0.join("run_tests.sh")).arg("--json").current_dir("/"), "")
        .gives("AC AC")
        .says("Codeforces");
    let before = sandbox.snapshot();
    sandbox.rico("init .").exits(0).says("nothing to add");
    assert!(sandbox.snapshot() == before);
    sandbox.write("other/src/lib.rs", "// Mine.");
    sandbox.rico("init other").exits(2).says("will not be overwritten");
}

#[test]
fn an_old_problem_gains_a_stress_test_with_no_edit_to_its_header() {
    let sandbox = Sandbox::started();
    let solution = sandbox.read("bins/boj1000.rs");
    sandbox.rico("new 1000 --stress").exits(0);
    assert_eq!(sandbox.read("bins/boj1000.rs"), solution);
    sandbox.rico("stress 1000").exits(1).says("the reference panicked").says("boj1000_ref.rs:");
}

#[test]
fn new_keeps_the_users_manifest_template_and_solution() {
    let sandbox = Sandbox::bare();
    let manifest =
        format!("# mine\n{MANIFEST}\n[profile.release] # no final newline").replace('\n', "\r\n");
    sandbox.write("Cargo.toml", &manifest);
    sandbox.write("src/templates/solution.rs", "fn main() {} // my own\n");
    sandbox.rico("new 2557").exits(0);
    assert!(
        sandbox.read("Cargo.toml").starts_with(&manifest)
            && sandbox.has("inputs/boj2557")
            && sandbox.has("expected/boj2557")
    );
    assert!(sandbox.read("bins/boj2557.rs").ends_with("// my own\n"));
    sandbox.write("bins/boj2557.rs", "fn main() {}");
    sandbox.rico("new acmicpc.net/problem/2557").exits(2).says("exists already");
    assert_eq!(sandbox.read("bins/boj2557.rs"), "fn main() {}");
    let listed = sandbox.read("Cargo.toml");
    for name in [
        "build",
        "deps",
        "BOJ2557",
        "mine",
        "../up",
        "a\"b",
        "'a b'",
        "1a",
        "https://example.com/1",
    ] {
        sandbox.rico(&format!("new {name}")).exits(2);
    }
    assert_eq!(sandbox.read("Cargo.toml"), listed);
    sandbox.cargo(&["check", "--bin", "boj2557"]);
}

#[test]
fn add_takes_pastes_and_files_and_replaces_nothing() {
    let sandbox = Sandbox::unsolved();
    let paste =
        "예제 입력 1 복사\r\n1\r\n예제 출력 1 복사\r\n2\r\n예제 입력 2\r\n3\r\n예제 출력 2\r\n4";
    run(&mut sandbox.tool("add p"), paste).exits(0);
    run(&mut sandbox.tool("add p"), paste).exits(0).lacks("added");
    sandbox.write("in.txt", "5");
    sandbox.write("out.txt", "6");
    sandbox.rico("add p --input in.txt --expected out.txt").exits(0);
    for name in ["sample-1", "../escape"] {
        sandbox.rico(&format!("add p {name} --input in.txt")).exits(2);
    }
    let case = |number| {
        sandbox.read(&format!("inputs/p/sample-{number}.in"))
            + &sandbox.read(&format!("expected/p/sample-{number}.out"))
    };
    assert_eq!([1, 2, 3].map(case), ["1\n2\n", "3\n4\n", "56"]);
    if let Some(typed) = sandbox.on_terminal("\"$RICO\" add p", "7\n\x048\n\x049\n\x0410\n\x04\x04")
    {
        typed.exits(0);
        assert_eq!([4, 5].map(case), ["7\n8\n", "9\n10\n"]);
    }
}

#[test]
fn focus_unlists_problems_that_stay_testable() {
    let sandbox = Sandbox::started();
    let before = sandbox.read("Cargo.toml");
    sandbox.rico("new 1001").exits(0);
    sandbox.rico("focus 1000").exits(0);
    assert_eq!(sandbox.read("Cargo.toml"), before);
    sandbox.rico("focus 1001").exits(0);
    assert!(!sandbox.read("Cargo.toml").contains("boj1000"));
    sandbox.rico("test 1000 --json").gives("AC");
    sandbox.rico("focus --all").exits(0);
    sandbox.cargo(&["check", "--bin", "boj1000", "--bin", "boj1001"]);
}
