//! `rico update`, on crates that are made to look older. `.ci/run` also updates a real old one.

use crate::sandbox::{run, Sandbox, CHECKOUT};

/// FNV-1a, as the record has it.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ byte as u64).wrapping_mul(0x100_0000_01b3)
    })
}

fn drop_lines(sandbox: &Sandbox, path: &str, unwanted: &str) {
    let text = sandbox.read(path);
    sandbox.write(
        path,
        text.split_inclusive('\n').filter(|line| !line.contains(unwanted)).collect::<String>(),
    );
}

/// As if an earlier tool had written `text` there.
fn written_earlier(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write(path, text);
    drop_lines(sandbox, ".rico-files", &format!(" {path}"));
    sandbox.write(
        ".rico-files",
        format!("{}{:016x} {path}\n", sandbox.read(".rico-files"), digest(text)),
    );
}

/// As if the last release had had a `real_turn`, which the changelog says is now `turn_real`.
fn with_an_old_name(library: &Sandbox) {
    let old = library.read("src/random.rs") + "pub fn real_turn() {}\n";
    written_earlier(library, "src/random.rs", &old);
}

const USES_THE_OLD_NAME: &str = "fn main() {\n    ricochet::random::real_turn();\n}\n";

/// A crate from before `algo` and `debug!`. Its `random` is empty.
fn older() -> Sandbox {
    let sandbox = Sandbox::started();
    for folder in ["src/algo", "src/algo_io"] {
        std::fs::remove_dir_all(sandbox.0.join(folder)).unwrap();
    }
    std::fs::remove_file(sandbox.0.join("src/rico_debug.rs")).unwrap();
    for name in ["algo", "rico_debug"] {
        drop_lines(&sandbox, ".rico-files", name);
        drop_lines(&sandbox, "src/lib.rs", name);
    }
    written_earlier(&sandbox, "src/lib.rs", &sandbox.read("src/lib.rs"));
    written_earlier(&sandbox, "src/random.rs", "// Empty.\n");
    written_earlier(&sandbox, "src/grid/gone.rs", "// No longer carried.\n");
    sandbox
}

#[test]
fn an_untouched_crate_becomes_a_new_one_even_after_a_kill() {
    let new = Sandbox::started().snapshot();
    let sandbox = older();
    sandbox.write("src/random.rs", "// Empty.\r\n");
    let (old, record) = (sandbox.snapshot(), sandbox.read(".rico-files"));
    let plan = sandbox.rico("update --dry-run").exits(0).says("replace src/random.rs\n");
    plan.says("add     src/algo/mod.rs\n").says("remove  src/grid/gone.rs\n").says("would change");
    assert!(sandbox.snapshot() == old);
    sandbox.rico("update").exits(0);
    assert!(sandbox.snapshot() == new);

    // The record is written last, so a kill leaves the old one, and any part of the files.
    sandbox.write(".rico-files", record);
    std::fs::remove_dir_all(sandbox.0.join("src/algo/tree")).unwrap();
    sandbox.rico("update").exits(0);
    assert!(sandbox.snapshot() == new);
}

#[test]
fn what_the_user_changed_added_or_removed_stays_so() {
    let sandbox = older();
    let root = sandbox.read("src/lib.rs").replace("pub mod puzzles;", "// none") + "pub mod dsu;";
    let edited = sandbox.read("src/grid/pos.rs") + "impl Pos { pub fn mine() {} }\n";
    sandbox.write("src/lib.rs", &root);
    sandbox.write("src/dsu.rs", "#[macro_export]\nmacro_rules! debug { () => {} }");
    sandbox.write("src/grid/pos.rs", &edited);
    std::fs::remove_file(sandbox.0.join("src/bundle.sh")).unwrap();
    let run = sandbox.rico("update").exits(0).says("skip    `debug!`: you have one of your own");
    run.says(
        "keep    src/grid/pos.rs, which you changed; \
         see `git diff --no-index src/grid/pos.rs target/rico/update/src/grid/pos.rs`",
    );
    let added = "\npub mod algo;\nmod algo_io;\n";
    assert_eq!(
        [sandbox.read("src/lib.rs"), sandbox.read("src/grid/pos.rs")],
        [root + added, edited]
    );
    assert!(sandbox.has("src/algo/mod.rs") && !sandbox.has("src/bundle.sh"));
    sandbox.cargo(&["check"]);
    sandbox.rico("update").exits(0).says("nothing to update");
}

#[test]
fn a_module_stays_whole_where_its_new_version_would_break_the_build() {
    let sandbox = older();
    written_earlier(&sandbox, "src/random.rs", "pub struct Old;\n");
    sandbox.write("src/grid/gone.rs", "// My work.\n");
    sandbox.write(
        "src/lib.rs",
        sandbox.read("src/lib.rs") + "pub use random::Old;\npub mod algo { pub fn mine() {} }\n",
    );
    let run = sandbox.rico("update").exits(0).says("skip    `algo`: you have one of your own");
    run.says("skip    `random`: its new version does not build")
        .says("skip    `grid`: your change to it would be lost");
    assert!(
        sandbox.has("src/rico_debug.rs") && !sandbox.has("src/algo") && !sandbox.has("src/algo_io")
    );
    sandbox.cargo(&["check"]);
}

#[test]
fn only_a_package_with_files_from_rico_is_updated() {
    let sandbox = Sandbox::bare();
    sandbox.rico("update").exits(2).says("`rico init .` adds them");
    sandbox.write(".rico-files", "0 ../outside.rs\n");
    sandbox
        .rico("update")
        .exits(1)
        .says(".rico-files:1: expected a digest and a path within the folder");
}

#[test]
fn formatting_is_no_change() {
    let sandbox = Sandbox::started();
    let before = sandbox.read("src/io/writer/mod.rs");
    sandbox.write(".rustfmt.toml", "max_width = 80");
    run(sandbox.command(env!("CARGO")).arg("fmt"), "").exits(0);
    assert_ne!(sandbox.read("src/io/writer/mod.rs"), before);
    sandbox.rico("update").exits(0).prints("nothing to update\n");
}

#[test]
fn a_broken_compiler_or_library_is_nobodys_change() {
    let sandbox = older();
    sandbox.script("rustc", "case $1 in -vV) exec rustc -vV;; *) exit 1;; esac");
    run(sandbox.tool("update").env("RICO_RUSTC", "./rustc"), "")
        .exits(1)
        .says("even an empty library");
    sandbox.write("src/grid/pos.rs", "fn broken(");
    sandbox.rico("update").exits(1).says("does not build as it is");
}

#[test]
fn a_module_that_needs_a_dependency_is_checked_too() {
    let sandbox = older();
    sandbox.write("helper/Cargo.toml", "[package]\nname = \"helper\"\nversion = \"0.1.0\"\n");
    sandbox.write("helper/src/lib.rs", "pub fn one() {}");
    sandbox.write(
        "Cargo.toml",
        sandbox.read("Cargo.toml") + "[dependencies]\nhelper = { path = \"helper\" }\n",
    );
    sandbox.write("src/lib.rs", sandbox.read("src/lib.rs") + "pub use helper as algo;\n");
    sandbox.rico("update").exits(0).says("skip    `algo`");
    sandbox.cargo(&["check"]);
}

#[test]
fn the_solutions_that_will_stop_compiling_are_named_first_with_their_steps() {
    let sandbox = Sandbox::started();
    with_an_old_name(&sandbox);
    sandbox.write("bins/breaks.rs", USES_THE_OLD_NAME);
    sandbox.write("bins/support/breaks_gen.rs", USES_THE_OLD_NAME);
    sandbox.write("bins/unfinished.rs", "fn main() { ricochet::nothing() }");
    sandbox.write(
        "bins/namesake.rs",
        "use ricochet::io::*; fn real_turn() {} fn main() { real_turn() }",
    );
    let before = sandbox.snapshot();
    for flag in ["--dry-run", ""] {
        assert!(sandbox.snapshot() == before);
        let run = sandbox.rico(&format!("update {flag}")).exits(0);
        run.says("2 files of yours will stop compiling:\n  bins/breaks.rs\n    bins/breaks.rs:2: ")
            .says("bins/support/breaks_gen.rs")
            .says("`turn_real`")
            .says("target/rico/update/changelog.md")
            .lacks("unfinished")
            .lacks("namesake")
            .lacks("boj1000");
    }
    let changelog = std::fs::read_to_string(format!("{CHECKOUT}/docs/changelog.md")).unwrap();
    assert_eq!(sandbox.read("target/rico/update/changelog.md"), changelog);
    assert_eq!(Sandbox::outside().0.rico("update --changelog").exits(0).out, changelog);
    assert!(!sandbox.read("src/random.rs").contains("real_turn") && !sandbox.has("docs"));
}

#[test]
fn a_module_of_the_users_that_needs_mending_holds_the_update_back_until_it_is_forced() {
    let sandbox = Sandbox::started();
    with_an_old_name(&sandbox);
    sandbox.write("src/lib.rs", sandbox.read("src/lib.rs") + "pub mod mine;\n");
    sandbox.write("src/mine.rs", "pub fn go() { crate::random::real_turn() }\n");
    let held = sandbox.rico("update").exits(0).says("skip    `random`").says("src/mine.rs:1: ");
    held.says("`rico update --force`").says("nothing to update");
    sandbox.rico("update --force").exits(0).says("replace src/random.rs").says("src/mine.rs:1: ");
    assert!(!sandbox.read("src/random.rs").contains("real_turn"));
}

#[test]
fn solutions_are_checked_through_the_crates_that_stand_between() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "Cargo.toml",
        sandbox.read("Cargo.toml") + "[dependencies]\nhelper = { path = \"helper\" }\n",
    );
    sandbox.write("helper/Cargo.toml", "[package]\nname = \"helper\"\nversion = \"0.1.0\"\n");
    sandbox.write("helper/src/lib.rs", "pub fn one() {}");
    sandbox.write("src/lib.rs", "pub use ricochet::random::*;");
    sandbox.write("src/bin/through.rs", "fn main() { helper::one(); mine::real_turn() }");
    sandbox.write("src/bin/fine.rs", "fn main() { helper::one(); mine::Random::new(1); }");
    sandbox.rico("init .").exits(0);
    with_an_old_name(&sandbox.within("ricochet"));
    let run = sandbox.rico("update --dry-run").exits(0);
    run.says("1 file of yours will stop compiling:\n  src/bin/through.rs\n");

    sandbox.write("src/lib.rs", "pub use ricochet::random::{real_turn, Random};");
    sandbox.rico("update --dry-run").exits(0).says("stop compiling:\n  src/lib.rs\n");
}
