//! Where solutions are found, and that each keeps its own cases whatever files come later.

use crate::sandbox::{run, Sandbox, MANIFEST};

/// A solution that prints its own path, and a case that says so.
fn solve(sandbox: &Sandbox, path: &str) {
    sandbox.write(path, format!("fn main() {{ println!(\"{path}\") }}"));
    run(&mut sandbox.tool(&format!("add {path}")), &format!("0\n---\n{path}\n")).exits(0);
}

/// Judges a command in place of the solution, which spares a build.
fn judge(sandbox: &Sandbox, path: &str) -> crate::sandbox::Run {
    sandbox.rico(&format!("test {path} --cmd 'echo {path}' --json"))
}

#[test]
fn files_of_one_name_never_share_cases() {
    let sandbox = Sandbox::bare();
    let places = [
        ("_1000/main.rs", "_1000"),
        ("_1001/main.rs", "_1001"),
        ("abc300/a.rs", "abc300_a"),
        ("bins/abc301/a.rs", "abc301_a"),
        ("easy/sum.rs", "sum"),
        ("hard/sum.rs", "hard_sum"),
        ("bins/sum.rs", "bins_sum"),
        ("src/main.rs", "mine"),
    ];
    for (path, _) in places {
        solve(&sandbox, path);
    }
    for (path, id) in places {
        assert_eq!(judge(&sandbox, path).gives("AC").field("problem"), [id]);
    }
    // A record that is copied along with a folder does not hold it.
    sandbox.write("abc302/a.rs", "fn main() {}");
    for file in ["inputs/ID/.solution", "inputs/ID/sample-1.in", "expected/ID/sample-1.out"] {
        sandbox
            .write(&file.replace("ID", "abc302_a"), sandbox.read(&file.replace("ID", "abc300_a")));
    }
    judge(&sandbox, "abc302/a.rs").gives("WA");
    sandbox.rico("bundle 1001 --no-check").says("_1001/main.rs");
    sandbox.rico("bundle mine --no-check").says("src/main.rs");
    sandbox.rico("bundle sum --no-check").says("taken for easy/sum.rs, and not for bins/sum.rs");
}

#[test]
fn cases_under_a_short_name_stay_with_their_file_or_go_to_none() {
    let sandbox = Sandbox::bare();
    sandbox.write("bins/r1/a.rs", "fn main() {}");
    sandbox.write("drafts/a.rs", "fn main() {}");
    sandbox.write("inputs/a/1.in", "");
    sandbox.write("expected/a/1.out", "bins/r1/a.rs");
    assert_eq!(judge(&sandbox, "bins/r1/a.rs").gives("AC").field("problem"), ["a"]);
    sandbox.write("bins/r2/a.rs", "fn main() {}");
    judge(&sandbox, "bins/r2/a.rs").gives("JE").says("there are no cases");
    judge(&sandbox, "bins/r1/a.rs")
        .gives("JE")
        .says("inputs/a may be the cases of bins/r1/a.rs or of bins/r2/a.rs")
        .says("to `r1_a`");
    for folder in ["inputs", "expected"].map(|name| sandbox.0.join(name)) {
        std::fs::rename(folder.join("a"), folder.join("r1_a")).unwrap();
    }
    judge(&sandbox, "bins/r1/a.rs").gives("AC").lacks("warning");
}

#[test]
fn a_new_file_goes_where_the_others_are() {
    let sandbox = Sandbox::empty();
    let task = "atcoder.jp/contests/abc2/tasks/abc2_c";
    for (number, (other, typed, made)) in [
        ("src/bin/old.rs", "7", "src/bin/boj7.rs"),
        ("src/main.rs", "7", "src/bin/boj7.rs"),
        ("_1000/main.rs", "7", "boj7/main.rs"),
        ("rounds/abc1/a.rs", task, "rounds/abc2/c.rs"),
        ("rounds/abc1/a.rs", "b", "rounds/abc1/b.rs"),
    ]
    .into_iter()
    .enumerate()
    {
        let package = sandbox.within(&number.to_string());
        package.write("Cargo.toml", MANIFEST);
        package.write(other, "fn main() {}");
        package.rico(&format!("new {typed}")).exits(0).says(&format!("created {made}\n"));
        package.rico(&format!("new {typed}")).exits(2).says(&format!("{made} exists already"));
        package.cargo(&["metadata", "--no-deps", "--format-version", "1"]).says(made);
    }
}

#[test]
fn a_verification_comment_gives_the_judge_and_the_tolerance() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "examples/area.rs",
        "\u{feff}// verification-helper: PROBLEM  https://judge.yosupo.jp/problem/area \r\n\
         // verification-helper: ERROR 1e-2\r\nfn main() { println!(\"1.001\") }",
    );
    run(&mut sandbox.tool("add area"), "0\n---\n1.0\n").exits(0);
    sandbox.rico("test").exits(0).says("for Library Checker");
    sandbox.rico("new judge.yosupo.jp/problem/area").exits(2).says("examples/area.rs exists");
}

#[test]
fn every_command_works_from_a_workspaces_root() {
    let sandbox = Sandbox::empty();
    let settings = "[workspace.metadata.rico]\njudge = \"kattis\"\n";
    sandbox.write("Cargo.toml", format!("[workspace]\nmembers = [\"set/*\"]\n{settings}"));
    for member in ["one", "two"] {
        let manifest = MANIFEST.replace("mine", member).replace("[workspace]\n", "");
        sandbox.write(&format!("set/{member}/Cargo.toml"), manifest);
        solve(&sandbox, &format!("set/{member}/src/bin/sum.rs"));
    }
    solve(&sandbox, "set/two/src/main.rs");
    let all = sandbox.rico("test --json").gives("AC AC AC").says("for Kattis");
    assert_eq!(all.field("problem"), ["set/one/sum", "set/two/sum", "two"]);
    sandbox.rico("test sum").exits(2).says("`sum` is both set/one/src/bin/sum.rs and set/two");
    assert_eq!(sandbox.rico("run one/sum sample-1").out, "set/one/src/bin/sum.rs\n");
    sandbox.rico("stress two --gen echo --ref two --runs 1").exits(0);
    assert!(!sandbox.has("set/one/target") && !sandbox.has("set/two/target"));

    sandbox.rico("init .").exits(0).says("added ricochet: the library");
    sandbox.rico("update").exits(0).says("nothing to update");
    sandbox.save_last("set/one/src/bin/sum.rs");
    sandbox.rico("new 7").exits(0).says("created set/one/src/bin/boj7.rs");
    sandbox
        .rico("bundle 7 --no-check")
        .exits(0)
        .says(concat!("// ricochet ", env!("CARGO_PKG_VERSION")));
    sandbox.rico("focus 7").exits(0).says("1 of 4");
}

#[test]
fn the_cases_of_a_file_that_is_gone_go_to_no_namesake_unasked() {
    let sandbox = Sandbox::bare();
    solve(&sandbox, "easy/sum.rs");
    sandbox.write("hard/sum.rs", "fn main() {}");
    std::fs::remove_file(sandbox.0.join("easy/sum.rs")).unwrap();
    judge(&sandbox, "hard/sum.rs").gives("JE").says("the cases of easy/sum.rs, which is gone");
    std::fs::remove_file(sandbox.0.join("inputs/sum/.solution")).unwrap();
    judge(&sandbox, "hard/sum.rs").gives("WA");
}

#[test]
fn a_paste_replaces_a_paste_and_no_solution() {
    let sandbox = Sandbox::bare();
    sandbox.write("abc1/b.rs", "fn main() { /* mine */ }");
    for source in ["fn main() {}", "fn main() { /* edited */ }"] {
        sandbox.write("abc1/a.rs", source);
        sandbox.rico("bundle abc1/a.rs --no-check -o out.rs").exits(0);
        assert_eq!(sandbox.read("out.rs").trim_end(), source);
    }
    sandbox.rico("bundle abc1/a.rs --no-check -o abc1/b.rs").exits(2).says("not be overwritten");
}

#[test]
fn a_letter_and_a_new_file_stay_in_their_contests_folder() {
    let sandbox = Sandbox::bare();
    for path in ["old/abc1/a.rs", "abc2/a.rs", "old/abc1/a_naive.rs"] {
        sandbox.write(path, format!("fn main() {{}} // {path}"));
        sandbox.save_last(path);
    }
    sandbox.rico("bundle a --no-check").says("// old/abc1/a.rs");
    sandbox.save_last("old/abc1/a.rs");
    sandbox.rico("new atcoder.jp/contests/abc2/tasks/abc2_c").says("created abc2/c.rs");
}
