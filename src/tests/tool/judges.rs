//! Each judge's quirks, and that a verdict follows all that it depends on.

use crate::sandbox::{Sandbox, MANIFEST};

fn solved_by(source: &str) -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.problem(&[], source);
    sandbox.case("1", "", "");
    sandbox
}

#[test]
fn what_works_only_here_is_named() {
    let sandbox =
        solved_by("pub use std::os::unix; fn main() { std::thread::spawn(|| ()).join().unwrap() }");
    sandbox.rico("test p").exits(0).lacks("warning");
    sandbox.rico("test p --judge codeforces").exits(1).says("runs on Windows").lacks("thread");
    sandbox.rico("test p --judge dmoj").says("lets no thread start").lacks("Windows");
}

#[test]
#[cfg(target_os = "linux")]
fn reserved_memory_counts_only_where_the_judge_counts_it() {
    let sandbox = solved_by("fn main() { std::hint::black_box(vec![0u8; 1 << 30]); }");
    sandbox.rico("test p --json").gives("AC");
    sandbox.rico("test p --json --judge dmoj").gives("MLE").says("even if it is never touched");
}

#[test]
fn an_edition_is_named_where_it_matters() {
    let sandbox = solved_by("fn main() { let gen = (); gen }");
    if sandbox.rico("test p --judge atcoder").all().contains("lacks, so 2021 is used") {
        return eprintln!("this compiler is too old for edition 2024");
    }
    sandbox.rico("test p --judge atcoder --json").gives("CE").says("compiles edition 2024");
    sandbox.write("Cargo.toml", MANIFEST.replace("2021", "2024"));
    sandbox.rico("test p --json").gives("CE").says("reported to offer Rust 2024");
}

#[test]
fn a_new_problem_has_its_judges_limits() {
    let sandbox = Sandbox::bare();
    sandbox.rico("new https://judge.yosupo.jp/problem/sum").exits(0);
    sandbox.write("inputs/yosupo_sum/1.in", "");
    sandbox.rico("test yosupo_sum --cmd cat").says("1024 MB");
}

#[test]
fn a_solution_with_cases_is_judged_wherever_its_main_is() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "src/bin/a.rs",
        "macro_rules! start { ($name:ident) => { fn $name() {} } } start!(main);",
    );
    sandbox.write("src/bin/b.rs", b"\xff\xfef\0n\0");
    for id in ["a", "b"] {
        sandbox.write(&format!("inputs/{id}/1.in"), "");
        sandbox.write(&format!("expected/{id}/1.out"), "1");
    }
    sandbox.rico("test --json").gives("WA CE");
}

#[test]
fn a_recipe_follows_its_generators_headers_and_imports() {
    let sandbox = Sandbox::unsolved();
    sandbox.write(
        "bins/support/native.cpp",
        "#include <cstdio>\n#include \"n.h\"\nint main() { puts(N); }",
    );
    sandbox.write("bins/support/script.py", "from n import N\nprint(N)");
    for name in ["native", "script"] {
        sandbox.write(&format!("inputs/p/{name}.gen"), name);
        sandbox.write(&format!("expected/p/{name}.out"), "1");
    }
    for (value, verdicts) in [("1", "AC AC"), ("22", "WA WA")] {
        sandbox.write("bins/support/n.h", format!("#define N \"{value}\""));
        sandbox.write("bins/support/n.py", format!("N = {value}"));
        sandbox.rico("test p --json --cmd cat").gives(verdicts);
    }
}
