//! The user's repository comes to no harm, and what is printed can be used.

use crate::sandbox::{run, Sandbox, MANIFEST};

#[test]
fn init_breaks_no_package_below_it() {
    let away = Sandbox::outside();
    let inner = away.0.within("old");
    inner.write("Cargo.toml", MANIFEST.replace("[workspace]", ""));
    inner.write("src/main.rs", "fn main() {}");
    away.0.rico("init .").exits(0);
    inner.cargo(&["metadata", "--no-deps", "--format-version=1"]);
}

#[test]
fn target_is_ignored_whichever_command_makes_it() {
    let away = Sandbox::outside();
    away.0.write("a.rs", "fn main() {}");
    away.0.write("given", "1");
    away.0.rico("add a.rs --input given --expected given").exits(0);
    assert!(!away.0.has("target") || away.0.read("target/.gitignore").contains('*'));
    away.0.rico("test a.rs --cmd cat").exits(0);
    assert!(away.0.read("target/.gitignore").contains('*'));
}

#[test]
fn the_cache_drops_what_is_old() {
    let sandbox = Sandbox::bare();
    sandbox.case("1", "", "");
    let programs = || {
        let entries = sandbox.0.join("target/rico/cache").read_dir().unwrap();
        entries.filter(|entry| entry.as_ref().unwrap().path().join("program").exists()).count()
    };
    for version in 0..3 {
        sandbox.problem(&[], &format!("fn main() {{ let _ = {version}; }}"));
        sandbox.rico("test p").exits(0);
    }
    assert_eq!(programs(), 3);
    let ageing = ["target", "-exec", "touch", "-t", "202101010000", "{}", "+"];
    run(sandbox.command("find").args(ageing), "").exits(0);
    sandbox.problem(&[], "fn main() {}");
    sandbox.rico("test p").exits(0);
    assert_eq!(programs(), 1);
}

#[test]
fn a_command_with_an_odd_space_in_it_works_as_printed() {
    let sandbox = Sandbox::bare();
    let path = "bins/odd\u{2005}name.rs";
    sandbox.write(path, "");
    let hint = run(sandbox.tool("test --cmd cat").arg(path), "").all();
    let operand = hint.split("`rico add ").nth(1).unwrap().split('`').next().unwrap();
    let line = format!("\"$0\" add {operand}");
    run(sandbox.command("bash").args(["-c", &line, crate::sandbox::RICO]), "1\n---\n1\n").exits(0);
    run(sandbox.tool("test --cmd cat --json").arg(path), "").gives("AC");
}

#[test]
fn new_starts_several_problems_and_keeps_a_titles_minus() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "Cargo.toml",
        format!("{MANIFEST}[package.metadata.rico.collections]\nboj = \"all\"\n"),
    );
    sandbox.write("all/1/metadata.yaml", "title: \"-1 ways\"\n");
    sandbox.rico("new 1 2").exits(0).says("has no folder for boj2");
    assert!(
        sandbox.read("bins/boj1.rs").starts_with("//! -1 ways\n") && sandbox.has("bins/boj2.rs")
    );
}
