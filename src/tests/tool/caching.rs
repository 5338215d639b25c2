//! Compiled programs are never stale, and never rebuilt without cause.

use crate::sandbox::{run, Sandbox};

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
