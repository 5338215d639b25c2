//! Compiled programs are never stale, and never rebuilt without cause.

use crate::sandbox::{run, wait_until, Sandbox};

fn printing(answer: u8) -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.write("src/lib.rs", format!("pub const ANSWER: u8 = {answer};"));
    sandbox.problem(&[], "fn main() { println!(\"{}\", mine::ANSWER) }");
    sandbox.case("1", "", "1");
    sandbox
}

#[test]
fn only_the_paste_the_flags_and_the_compiler_cause_a_build() {
    let sandbox = printing(1);
    let compiler = "case $* in *paste.rs) echo >>\"$LOG\";; esac; exec rustc \"$@\"";
    sandbox.script("compiler", compiler);
    let builds = |flags: &str, verdict| {
        sandbox.write("builds", "");
        let mut tool = sandbox.tool(&format!("test --json {flags}"));
        run(tool.env("RICO_RUSTC", "./compiler").env("LOG", sandbox.0.join("builds")), "")
            .gives(verdict);
        sandbox.read("builds").len()
    };
    assert_eq!(
        [builds("", "AC"), builds("", "AC"), builds("--checked", "AC"), builds("", "AC")],
        [1, 0, 1, 0]
    );
    sandbox.write("src/lib.rs", "pub const ANSWER: u8 = 2;");
    assert_eq!(builds("", "WA"), 1);
    sandbox.write("src/lib.rs", "pub const ANSWER: u8 = 1;\npub fn unused() {}");
    assert_eq!(builds("", "AC"), 0);
    sandbox.script("compiler", &format!("# another\n{compiler}"));
    assert_eq!(builds("", "AC"), 1);
}

#[test]
fn runs_at_once_do_not_corrupt_each_other() {
    let sandbox = printing(1);
    std::thread::scope(|scope| {
        for flags in ["", "", "", "--checked"] {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.rico(&format!("test --json {flags}")).gives("AC"));
        }
    });
}

#[test]
fn a_paste_that_no_longer_bundles_is_removed() {
    let sandbox = printing(2);
    sandbox.rico("test --json").gives("WA");
    sandbox.write("src/lib.rs", "mod gone;");
    sandbox.rico("test --json").gives("CE").says("src/lib.rs:1");
    assert!(!sandbox.has("target/submit/p.rs"));
}

#[test]
fn a_bad_header_removes_the_older_paste() {
    let sandbox = printing(1);
    for command in ["test p", "run p"] {
        sandbox.problem(&[], "fn main() {}");
        sandbox.rico("test p");
        sandbox.problem(&["tiem: 1 s"], "fn main() {}");
        sandbox.rico(command).exits(1);
        assert!(!sandbox.has("target/submit/p.rs"));
    }
}

#[test]
fn a_variable_read_while_compiling_is_part_of_the_key() {
    let sandbox = printing(1);
    sandbox.problem(
        &[],
        "fn main() { println!(\"{}\", option_env!(concat!(\"AN\", \"SWER\")).unwrap_or(\"0\")) }",
    );
    run(sandbox.tool("test --json").env("ANSWER", "1"), "").gives("AC");
    sandbox.rico("test --json").gives("WA");
}

#[test]
fn the_next_run_clears_what_a_killed_one_left() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "touch started; sleep 600", "");
    let folders = || std::fs::read_dir(sandbox.0.join("target/rico/scratch")).unwrap().count();
    let judge = sandbox.start("test p --cmd sh -j 1");
    wait_until(|| sandbox.has("started"));
    sandbox.rico("test p --cmd true").exits(0);
    assert_eq!(folders(), 1, "a living run keeps its folder");
    drop(judge);
    sandbox.rico("test p --cmd true").exits(0);
    assert_eq!(folders(), 0);
}

#[test]
fn watch_follows_a_module_anywhere_through_its_errors() {
    let sandbox = printing(1);
    sandbox.problem(&[], "#[path = \"../far/m.rs\"] mod m;\nfn main() { println!(\"{}\", m::X) }");
    let _judge = sandbox.start("test p --watch");
    for (outcome, next) in [
        ("is missing", "pub const X: u8 = {"),
        ("never closed", "pub const X: u8 = 1;"),
        ("1 AC", ""),
    ] {
        wait_until(|| sandbox.read("log").contains(outcome));
        sandbox.write("far/m.rs", next);
    }
}
