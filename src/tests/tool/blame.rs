//! A report blames the right thing.

use crate::sandbox::{run, Sandbox};

#[test]
fn a_line_with_a_token_too_many_or_too_few_is_the_one_shown() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "1 2 3\n7\n", "1 2\n7\n");
    sandbox.case("2", "4\n7\n", "4 5\n7\n");
    sandbox
        .rico("test p --cmd cat")
        .says("expected | 1 2<end of line>")
        .says("output | 4<end of line>");
    sandbox.problem(&["compare: tokens"], "");
    sandbox
        .rico("test p --cmd cat --case 1")
        .says("line 1, column 5, which is on line 2 of the expected output");
}

#[test]
fn a_file_that_the_checker_or_interactor_cannot_read_is_not_the_solutions_fault() {
    let sandbox = Sandbox::started();
    let read = "fn number(at: usize) -> u8 {
        let file = std::fs::File::open(std::env::args().nth(at).unwrap()).unwrap();
        ricochet::io::Reader::new(file).read()
    }";
    sandbox.write(
        "bins/support/check.rs",
        format!("{read} fn main() {{ std::process::exit((number(2) != number(3)).into()) }}"),
    );
    sandbox.problem(&["checker: check"], "");
    sandbox.case("1", "9", "nine");
    sandbox.case("2", "nine", "9");
    sandbox.case("3", "9", "8");
    sandbox
        .rico("test p --cmd cat --json")
        .gives("JE WA WA")
        .says("cannot read the input or expected/p/1.out")
        .lacks("hint");
    sandbox.write(
        "bins/support/talk.rs",
        format!("{read} fn main() {{ number(1); ricochet::io::Reader::stdin().read::<u8>(); }}"),
    );
    sandbox.problem(&["interactor: talk"], "");
    sandbox.rico("test p --cmd 'echo x' --json").gives("WA JE WA");
}

#[test]
fn a_stopped_interactor_is_given_the_limit_that_was_applied() {
    let sandbox = Sandbox::bare();
    sandbox.write("bins/support/talk.rs", "fn main() { loop { std::thread::park() } }");
    sandbox.problem(&["interactor: talk", "time: 100 ms"], "");
    sandbox.case("1", "", "");
    sandbox.rico("test p --cmd true --json").gives("JE").says("blocked for 1200 ms");
}

#[test]
fn only_a_link_error_of_the_pastes_own_is_a_compile_error() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&[], "extern \"C\" { fn nowhere(); }\nfn main() { unsafe { nowhere() } }");
    sandbox.case("1", "", "");
    sandbox.rico("test p --json").gives("CE");
    for fault in ["exec rustc \"$@\" -C linker=false", "kill -KILL $$"] {
        sandbox.script("compiler", &format!("[ $1 = -vV ] && exec rustc -vV; {fault}"));
        run(sandbox.tool("test p --json").env("RICO_RUSTC", "./compiler"), "").gives("JE");
    }
}

#[test]
fn a_problem_without_the_named_case_is_left_out_openly() {
    let sandbox = Sandbox::started();
    sandbox.problem(&[], "");
    sandbox.case("own", "", "");
    sandbox
        .rico("test 1000 p --case own --cmd cat --json")
        .gives("AC")
        .says("boj1000 has none of the named cases");
}

#[test]
fn a_command_in_a_hint_can_be_pasted() {
    let sandbox = Sandbox::bare();
    for (file, operand) in [
        ("bins/a $b.rs", "'a $b'"),
        ("bins/-c.rs", "bins/-c.rs"),
        ("elsewhere/d.rs", "elsewhere/d.rs"),
    ] {
        sandbox.write(file, "");
        sandbox.rico(&format!("test '{file}' --cmd cat")).says(&format!("`rico add {operand}`"));
    }
    sandbox.rico("init -- '-my crate'").says("`cd './-my crate'`");
}
