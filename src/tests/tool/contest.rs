//! During a contest: little to type, little to read, and a paste that gets where it is to go.

use crate::sandbox::{run, wait_until, Sandbox, MANIFEST};

/// Each of these prints its id, and has a case that says so.
fn solved(ids: &[&str]) -> Sandbox {
    let sandbox = Sandbox::bare();
    for id in ids {
        sandbox.write(&format!("bins/{id}.rs"), format!("fn main() {{ println!(\"{id}\") }}"));
        sandbox.write(&format!("inputs/{id}/1.in"), "");
        sandbox.write(&format!("expected/{id}/1.out"), id);
    }
    sandbox
}

#[test]
fn with_no_id_the_solution_saved_last_is_taken_and_named() {
    let sandbox = solved(&["cf1a", "cf1b", "cf1c", "cf12a", "cf12b"]);
    sandbox.save_last("bins/cf1b.rs");
    sandbox.write("in.txt", "");
    for command in ["run", "run in.txt", "bundle", "test --last", "stress --gen echo --runs 1"] {
        sandbox.rico(command).exits(0).says("using bins/cf1b.rs, which was saved last");
    }
    run(&mut sandbox.tool("add"), "1\n---\n2").exits(0).says("added inputs/cf1b/sample-1.in");
    sandbox.rico("test cf1a --last").exits(2);

    sandbox.rico("bundle A --no-check").says("using bins/cf1a.rs for `A`");
    sandbox.save_last("bins/cf12b.rs");
    sandbox.rico("bundle a --no-check").says("\"cf12a\"");
    sandbox.rico("bundle a.rs").exits(2).says("no file a.rs");
    sandbox.rico("bundle c").exits(2).says("in the contest of bins/cf12b.rs");
    let several = sandbox.rico("test 'cf12*' --cmd true --json");
    assert_eq!(several.field("problem"), ["cf12a", "cf12b"]);
    sandbox.rico("test 'cf3*'").exits(2).says("no problem's id fits `cf3*`");
}

#[test]
fn watch_starts_at_the_last_save_and_reruns_only_what_a_save_affects() {
    let sandbox = solved(&["first", "second"]);
    sandbox.write("src/lib.rs", "");
    sandbox.write("bins/first.rs", "use mine as _; fn main() {}");
    sandbox.save_last("bins/second.rs");
    let _watcher = sandbox.start("test --watch");
    let mut rounds = 0;
    let mut judged = || {
        rounds += 1;
        wait_until(|| sandbox.read("log").matches("watching for changes").count() == rounds);
        ["first", "second", "third"]
            .map(|id| sandbox.read("log").matches(&format!("\n{id}")).count())
    };
    assert_eq!(judged(), [0, 1, 0]);
    for (path, text, counts) in [
        ("src/lib.rs", "// Only the first uses it.", [1, 1, 0]),
        ("bins/support/second_gen.rs", "fn main() {}", [1, 2, 0]),
        ("expected/first/1.out", "changed", [2, 2, 0]),
        ("bins/third.rs", "fn main() {}", [2, 2, 1]),
    ] {
        sandbox.write(path, text);
        assert_eq!(judged(), counts, "{path}");
    }
    assert!(!sandbox.read("log").contains('\x1b'));
    if let Some(run) = sandbox.on_terminal("timeout 1 \"$RICO\" test --watch", "") {
        assert!(run.out.starts_with("\x1b[2J\x1b[H"), "{}", run.out);
    }
}

#[test]
fn a_note_is_said_once_and_again_when_it_changes() {
    let sandbox = solved(&["p"]);
    sandbox.write("Cargo.toml", MANIFEST.replace("2021", "2018"));
    let compiler = |version: &str| {
        let answer = format!("[ $1 = -vV ] && exec echo rustc {version}; : >program");
        sandbox.script("compiler", &answer);
    };
    let bundle = || run(sandbox.tool("bundle p").env("RICO_RUSTC", "./compiler"), "").exits(0);
    compiler("1.74.0");
    bundle().says("`rustup toolchain install 1.73`").says("set `edition = \"judge\"`");
    bundle().lacks("rustup").lacks("edition");
    compiler("1.75.0");
    bundle().says("not 1.75.0").lacks("edition");
}

#[test]
fn a_new_crate_suits_each_judge_but_aoj_which_it_says() {
    let sandbox = Sandbox::started();
    for judge in ["atcoder", "library-checker", "cses"] {
        sandbox.rico(&format!("bundle 1000 --no-check --judge {judge}")).exits(0).complains("");
    }
    sandbox.rico("test 1000 --judge aoj").says("AOJ has only edition 2018");
    sandbox.rico("new onlinejudge.u-aizu.ac.jp/problems/ITP1_1_A").exits(0);
    sandbox.rico("bundle aoj_itp1_1_a").exits(0).says("for AOJ").lacks("warning");
}

#[test]
fn a_size_limit_that_is_unconfirmed_only_warns() {
    let sandbox = Sandbox::bare();
    sandbox.write("bins/cses1.rs", format!("fn main() {{}}{}", " ".repeat(130_000)));
    sandbox.rico("bundle cses1").exits(0).says("unconfirmed size limit");
}

#[test]
fn a_compile_error_leads_with_the_first_and_fits_a_screen() {
    let sandbox = solved(&["p"]);
    let errors = "    let _: u8 = \"text\";\n".repeat(30);
    sandbox.write("bins/p.rs", format!("use std::fs;\nfn main() {{\n{errors}}}"));
    let run = sandbox.rico("test p").exits(1).lacks("unused").says("30 errors, in full: target");
    let lines: Vec<_> = run.out.lines().map(str::trim).collect();
    assert!(lines.len() <= 24 && lines[3].starts_with("error"), "{}", run.out);
    assert_eq!(lines[4], "--> bins/p.rs:3:17");
    assert!(sandbox.read("target/rico/outputs/p/rustc.txt").contains("bins/p.rs:32:17"));
}

#[test]
fn the_solutions_own_warnings_take_a_line_each_even_from_the_cache() {
    let sandbox = solved(&["p"]);
    sandbox.write("src/lib.rs", "pub fn f() { let theirs = 1; }");
    sandbox.write("bins/p.rs", "fn main() {\n    let n = mine::f();\n    println!(\"p\")\n}");
    let warning = "warning: bins/p.rs:2:9: unused variable: `n`\n";
    sandbox.rico("test p").exits(0).says(warning);
    sandbox.rico("test p").exits(0).complains(warning);
}

#[test]
fn copy_falls_back_on_the_terminal_and_gives_the_address() {
    let sandbox = solved(&["cf4a"]);
    sandbox.write("bins/cf4a.rs", "fn main(){}");
    let line = "PATH= \"$RICO\" bundle cf4a --no-check --copy";
    if let Some(run) = sandbox.on_terminal(line, "") {
        run.exits(0)
            .says("\x1b]52;c;Zm4gbWFpbigpe30=\x07")
            .says("by OSC 52")
            .says("submit it at https://codeforces.com/contest/4/submit/A");
    }
    for program in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
        sandbox.script(&format!("fake/{program}"), "exit 1");
    }
    sandbox.write("expected/cf4a/1.out", "");
    let failed = sandbox.rico_with_fakes("test cf4a --copy").exits(1).lacks("\x1b");
    failed.says("error: nothing was copied").says("the paste is in target/submit/cf4a.rs");
}

#[test]
fn cargo_builds_a_generator_that_has_dependencies() {
    let sandbox = solved(&["p"]);
    let entry = "[dev-dependencies]\nluck = { package = \"dice\", path = \"dice\" }\n";
    sandbox.write("Cargo.toml", format!("{MANIFEST}{entry}"));
    sandbox.write("dice/Cargo.toml", "[package]\nname = \"dice\"\nversion = \"1.0.0\"\n");
    sandbox.write("dice/build.rs", "fn main() { println!(\"cargo:rustc-env=SIDES=6\") }");
    sandbox.write("dice/src/lib.rs", "pub const SIDES: &str = env!(\"SIDES\");");
    sandbox.write("src/lib.rs", "pub const MARK: &str = \"d\";");
    let stress = || sandbox.rico("stress p --cmd true --ref cat --runs 1").exits(1);
    let generator = "fn main() { println!(\"{}{}\", mine::MARK, luck::SIDES) }";
    sandbox.write("bins/support/p_gen.rs", generator);
    stress().says("| d6");
    sandbox.write("bins/support/p_gen.rs", generator.replace("SIDES", "FACES"));
    stress().says("the generator `p_gen` does not build").says("p_gen.rs:1:");
}
