//! What the user sees at the terminal.

use crate::sandbox::{run, wait_until, Sandbox, UNRULY};

#[test]
fn cases_run_side_by_side_and_are_reported_in_natural_order() {
    let sandbox = Sandbox::unsolved();
    // Case 2 can end only while case 10 runs.
    sandbox.case("2", "until [ -e go ]; do sleep 0.01; done", "");
    sandbox.case("10", "touch go", "");
    assert_eq!(
        sandbox.rico("test p --cmd sh -j 2 --json").gives("AC AC").field("case"),
        ["2", "10"]
    );
    sandbox
        .rico("test p --cmd sh")
        .exits(0)
        .says("limits 2 s, 256 MB")
        .says("\nok: 2 AC in 1 problem");
}

#[test]
fn a_long_run_shows_progress() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("slow", "sleep 3.5", "");
    assert!(sandbox.rico("test p --cmd sh").exits(0).progress.contains("judging: 0/1"));
}

#[test]
fn a_failure_shows_the_input_the_difference_and_stderr() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", r"printf 'same\n한 a\tb\033[2J\n'; echo why >&2", "same\n한 a b c\n");
    let run = sandbox.rico("test p --cmd sh").exits(1).says("| printf").says("line 2, column 6");
    run.says("1 | same")
        .says("expected | 한 a b c")
        .says(r"output | 한 a\tb\x1b[2J")
        .says("| why")
        .lacks("\x1b");
}

#[test]
fn huge_lines_are_cut_and_kept_in_full() {
    let (sandbox, long) = (Sandbox::unsolved(), "7".repeat(200_000));
    sandbox.case("1", format!("{long}1{long}"), format!("{long}2{long}"));
    let run = sandbox.rico("test p --cmd cat").says("column 200001");
    assert!(run.says("full output: target/rico/outputs/p/1.out").out.len() < 1000);
    assert!(sandbox.read("target/rico/outputs/p/1.out") == format!("{long}1{long}"));
}

#[test]
fn json_is_one_object_for_each_case() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("a\"\u{1b}", "", "");
    let out = sandbox.rico("test p --cmd cat --json").out.replace(char::is_numeric, "");
    assert_eq!(
        out,
        concat!(
            r#"{"problem":"p","case":"a\"\ub","verdict":"AC","cpu_ms":,"wall_ms":,"memory_kb":}"#,
            "\n"
        )
    );
}

#[test]
fn colour_needs_a_terminal_and_no_objection() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "", "");
    sandbox.rico("test p --cmd cat").exits(0).lacks("\x1b");
    if let Some(run) = sandbox.on_terminal("\"$RICO\" test p --cmd cat", "") {
        run.exits(0).says("\x1b[1;32mAC");
        sandbox
            .on_terminal("NO_COLOR=1 \"$RICO\" test p --cmd cat", "")
            .unwrap()
            .exits(0)
            .lacks("\x1b");
    }
}

#[test]
fn watch_judges_again_after_each_save() {
    let sandbox = Sandbox::bare();
    sandbox.write("src/lib.rs", "pub const ANSWER: u8 = 1;");
    sandbox.problem(&[], "fn main() { println!(\"{}\", mine::ANSWER) }");
    sandbox.case("1", "", "42");
    let _judge = sandbox.start("test p --watch");
    for (outcome, next) in
        [("1 WA", "pub const ANSWER"), ("1 CE", "pub const ANSWER: u8 = 42;"), ("1 AC", "")]
    {
        wait_until(|| sandbox.read("log").contains(outcome));
        sandbox.write("src/lib.rs", next);
    }
}

#[test]
fn only_a_green_paste_is_copied() {
    let sandbox = Sandbox::started();
    sandbox.script("fake/pbcopy", "cat >clipboard");
    sandbox.write("inputs/boj1000/unanswered.in", "1 1");
    sandbox.rico_with_fakes("test 1000 --copy").exits(1).says("nothing was copied");
    assert!(!sandbox.has("clipboard"));
    sandbox.rico_with_fakes("test 1000 --copy --case small").exits(0).says("copied");
    assert_eq!(sandbox.read("clipboard"), sandbox.read("target/submit/boj1000.rs"));
}

#[test]
fn run_takes_typed_input_a_case_or_a_file() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&[], UNRULY);
    sandbox.case("deep", "\u{feff}recurse=30000\r\n", "never compared");
    sandbox.write("orders.txt", "grumble=1 panic");
    assert_eq!(run(&mut sandbox.tool("run p"), "fill=1\n").exits(0).out, "done\n");
    assert_eq!(sandbox.rico("run p deep").exits(0).out, "done\n");
    sandbox
        .rico("run p orders.txt")
        .exits(1)
        .says("grumble")
        .says("bins/p.rs:")
        .says("exit code 101");
}
