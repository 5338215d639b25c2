//! A key, a file or an answer is used, or it is named.

use crate::sandbox::Sandbox;

#[test]
fn a_key_outside_the_list_is_named() {
    let sandbox = Sandbox::bare();
    sandbox.write("bins/p.rs", "//! T\n//!\n//! - time: 1 s\n//!\n//! - compare: exact\n");
    sandbox.case("1", "1 ", "1");
    sandbox
        .rico("test p --cmd cat --json")
        .gives("JE AC")
        .says("bins/p.rs:5: `compare` is ignored");
    for command in ["bundle p --no-check", "bench p --cmd cat --runs 1"] {
        sandbox.rico(command).exits(0).says("warning: bins/p.rs:5: `compare` is ignored here");
    }
}

#[test]
fn a_file_that_is_no_case_is_named() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("1", "", "");
    for stray in [
        "inputs/p/.2.in",
        "inputs/p/3.IN",
        "inputs/p/4.out",
        "inputs/p/more/5.in",
        "expected/p/6.out",
        "inputs/p/.gitkeep",
    ] {
        sandbox.write(stray, "");
    }
    let form = "is not run: a case is NAME.in or NAME.gen among the inputs, and NAME.out among the expected";
    sandbox.rico("test p --cmd cat").exits(0).complains(&format!(
        "warning: inputs/p/.2.in is not run: its name starts with a dot
warning: inputs/p/3.IN {form}
warning: inputs/p/4.out {form}
warning: inputs/p/more/5.in is not run: cases are not looked for in folders below, but for `full`
warning: expected/p/6.out has no input to go with it
"
    ));
}

#[test]
fn an_answer_that_an_interactor_leaves_is_judged() {
    let sandbox = Sandbox::bare();
    let relay = "fn main() {
        let said = std::io::stdin().lines().next().unwrap().unwrap();
        std::fs::write(std::env::args().nth(2).unwrap(), said).unwrap();
    }";
    sandbox.write("bins/support/family/relay.rs", relay);
    sandbox.problem(&["interactor: relay"], "");
    sandbox.case("1", "", "3");
    sandbox.case("2", "", "4");
    sandbox.write("inputs/p/3.in", "");
    sandbox
        .rico("test p --cmd 'echo 3' --json")
        .gives("AC WA AC")
        .says("no expected output to judge");
    sandbox.problem(&["interactor: family/relay", "compare: none"], "");
    sandbox.rico("test p --cmd 'echo 3' --json").gives("AC AC AC").lacks("warning");
    sandbox.write("bins/support/other/relay.rs", relay);
    sandbox.problem(&["interactor: relay"], "");
    sandbox
        .rico("test p --cmd true --json")
        .gives("JE")
        .says("family/relay.rs and bins/support/other/relay.rs");
}

#[test]
fn an_unknown_judge_is_named_and_a_header_can_choose() {
    let sandbox = Sandbox::bare();
    let url = "url: https://judge.example/task/1068";
    sandbox.problem(&[url], "fn main() {}");
    sandbox
        .rico("bundle p")
        .exits(0)
        .says("the judge at judge.example is unknown, so Baekjoon's settings are used");
    sandbox.problem(&[url, "judge: codeforces"], "#[cfg(ONLINE_JUDGE)]\nfn main() {}");
    sandbox.rico("bundle p").exits(0).lacks("warning").says("pick Rust 2021 there");
}

#[test]
fn a_newer_compiler_says_what_it_did_not_check() {
    let sandbox = Sandbox::bare();
    sandbox.write("Cargo.toml", crate::sandbox::MANIFEST.replace("2021", "2024"));
    sandbox.problem(&[], "fn main() {}");
    sandbox
        .script("compiler", "[ $1 = -vV ] && exec echo rustc 1.99.0; echo \"$*\" >&2; : >program");
    let bundle = |flags: &str| {
        crate::sandbox::run(
            sandbox.tool(&format!("bundle p {flags}")).env("RICO_RUSTC", "./compiler"),
            "",
        )
        .exits(0)
    };
    bundle("")
        .says("not checked until `rustup toolchain install 1.85`")
        .says("Baekjoon is reported to offer Rust 2024");
    bundle("--judge dmoj").says("DMOJ compiles edition 2021");
    bundle("--judge codeforces").says("pick Rust 2024 there").lacks("warning");
}
