//! `new` and `focus` leave cargo working, with all of the user's targets.

use crate::sandbox::{Sandbox, MANIFEST};

fn targets(sandbox: &Sandbox) -> crate::sandbox::Run {
    sandbox.cargo(&["metadata", "--no-deps", "--format-version", "1"])
}

#[test]
fn edition_2015_keeps_the_targets_that_cargo_found_by_itself() {
    let sandbox = Sandbox::empty();
    sandbox.write("Cargo.toml", MANIFEST.replace("\nedition = \"2021\"", " # mine"));
    for file in ["src/main.rs", "src/bin/old.rs", "examples/demo.rs"] {
        sandbox.write(file, "fn main() {}");
    }
    sandbox.rico("new 1 --stress").exits(0);
    targets(&sandbox).says("src/main.rs").says("old.rs").says("demo.rs").says("boj1_gen.rs");
    assert!(sandbox.read("Cargo.toml").contains("\"0.1.0\" # mine\n"));
}

#[test]
fn focus_keeps_the_default_and_drops_what_is_gone() {
    let sandbox = Sandbox::started();
    sandbox.write(
        "Cargo.toml",
        sandbox.read("Cargo.toml").replace("publish", "default-run = \"boj1000\"\npublish"),
    );
    sandbox.rico("new 1").exits(0);
    sandbox.rico("new 2 --stress").exits(0);
    for gone in ["bins/boj2.rs", "bins/support/boj2_gen.rs"] {
        std::fs::remove_file(sandbox.0.join(gone)).unwrap();
    }
    sandbox.rico("focus 1").exits(0).says("unlisted bins/boj2.rs, which is gone");
    targets(&sandbox).says("boj1000.rs").lacks("boj2.rs").lacks("boj2_gen");
}

#[test]
fn a_file_named_by_its_number_is_that_problem() {
    let sandbox = Sandbox::started();
    sandbox.write("bins/42.rs", "fn main() {}");
    sandbox.write("bins/two words.rs", "fn main() {}");
    sandbox.rico("focus --all").exits(0).says("bins/two words.rs is not listed").says("2 of 3");
    sandbox.rico("focus 'two words'").exits(2);
    sandbox.cargo(&["check", "--bin", "42"]);
    for typed in ["42", "boj.kr/42", "boj42"] {
        sandbox.rico(&format!("new {typed}")).exits(2).says("bins/42.rs exists already");
    }
}

#[test]
fn a_lock_that_was_left_behind_is_taken_over() {
    let sandbox = Sandbox::bare();
    sandbox.write("target/rico/manifest.lock/file", "");
    crate::sandbox::run(
        sandbox.command("touch").args(["-t", "209901010000", "target/rico/manifest.lock"]),
        "",
    )
    .exits(0);
    sandbox.rico("new 1").exits(0);
}
