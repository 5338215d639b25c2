//! `rico bundle`: its checks, its errors and where its output goes.

use crate::sandbox::{run, Sandbox, MANIFEST};

fn with_library(library: &str, solution: &str) -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.write("src/lib.rs", library);
    sandbox.write("bins/p.rs", solution);
    sandbox
}

const CALLER: &str = "// mine\nfn main() {\n\tmine::f( ) ; // as written\n}\n";

#[test]
fn a_solution_with_only_std_passes_through() {
    let solution = "\u{feff}// mine::f\r\nfn main( ) {}";
    let sandbox = with_library("this is never read (", solution);
    assert_eq!(sandbox.rico("bundle p").exits(0).says("checked by rustc").out, solution);
}

#[test]
fn the_solution_leads_as_written_and_minifying_spares_it() {
    let sandbox = with_library("/// Docs.\npub fn f() {\n    // why\n    let _ = 1;\n}\n", CALLER);
    let [plain, minified] = ["bundle p", "bundle p --minify"]
        .map(|arguments| sandbox.rico(arguments).exits(0).lacks("Docs").out);
    assert!(plain.starts_with(CALLER) && plain.contains("\npub fn f() {\n    let _ = 1;\n"));
    assert!(minified.starts_with(CALLER) && minified.contains("pub fn f(){let _=1;}"));
    assert_eq!(sandbox.rico("bundle bins/p.rs --no-check").out, plain);
}

#[test]
fn errors_and_panics_point_at_the_users_files() {
    let sandbox = with_library("mod inner;\npub use inner::f;\n", CALLER);
    sandbox.write("src/inner.rs", "fn unused() {}\n\npub fn f() {\n    let _: u8 = ();\n}\n");
    assert_eq!(
        sandbox.rico("bundle p").exits(1).says("src/inner.rs:4:17").lacks("paste.rs").out,
        ""
    );
    sandbox.write("src/inner.rs", "fn unused() {}\n\npub fn f() {\n    panic!();\n}\n");
    sandbox.rico("run p").exits(1).says("src/inner.rs:4:5");
}

#[test]
fn what_is_private_to_the_library_stays_so() {
    with_library("pub(crate) fn f() {}", CALLER).rico("bundle p").exits(1).says("private");
}

#[test]
fn bad_source_is_refused_with_file_line_and_cause() {
    let deep = format!("\npub fn f() {}{}", "{".repeat(100_000), "}".repeat(100_000));
    for (library, cause) in [
        ("\nmod gone;", "gone"),
        ("\npub fn f() { \"open }", "string is never closed"),
        ("\npub fn f() {", "`{` is never closed"),
        ("\ninclude!(\"lib.rs\");", "cycle"),
        ("\npub fn f() { rand::random::<u8>(); }", "outside crate"),
        (&deep, "limit of 512"),
        (
            "\nmacro_rules! m { ($($t:tt)*) => { m!($($t)* $($t)*); mod $x; } } m!(a);",
            "a million tokens",
        ),
    ] {
        let sandbox = with_library(library, CALLER);
        sandbox.write("paste.rs", "the last one");
        sandbox.rico("bundle p --no-check -o paste.rs").exits(1).says("src/lib.rs:2:").says(cause);
        assert_eq!(sandbox.read("paste.rs"), "the last one");
    }
}

#[test]
fn a_macro_whose_crate_has_two_meanings_is_refused() {
    let library =
        "#[macro_export] macro_rules! m { () => { crate::g() } } fn g() {} pub fn f() { m!() }";
    let sandbox = with_library(library, "fn g() {} fn main() { mine::m!(); mine::f() }");
    sandbox.rico("bundle p").exits(1).says("src/lib.rs:1:42").says("write `$crate`");
}

#[test]
fn no_source_file_is_overwritten() {
    let sandbox = with_library("pub fn f() {}", CALLER);
    sandbox.write("bins/other.rs", "");
    std::os::unix::fs::symlink("src/lib.rs", sandbox.0.join("link.rs")).unwrap();
    for path in ["bins/p.rs", "bins/../src/lib.rs", "bins/other.rs", "link.rs", "Cargo.toml"] {
        sandbox
            .rico(&format!("bundle p --no-check -o {path}"))
            .exits(2)
            .says("will not be overwritten");
    }
}

#[test]
fn the_judge_sets_the_size_limit_the_flags_and_the_edition() {
    let sandbox = with_library(&format!("pub fn f() {{ {} }}", " ".repeat(70_000)), CALLER);
    sandbox.rico("bundle p").exits(0).lacks("warning");
    sandbox.rico("bundle p --judge codeforces").exits(1).says("size limit");
    sandbox.rico("bundle p --judge codeforces --minify").exits(0);
    sandbox.problem(
        &["url: https://codeforces.com/contest/1/problem/A"],
        "#[cfg(ONLINE_JUDGE)]\nfn main() {}",
    );
    sandbox.rico("bundle p").exits(0);
    sandbox.rico("bundle p --judge boj").exits(1);
    sandbox.write("Cargo.toml", MANIFEST.replace("2021", "2018"));
    sandbox.rico("bundle p").exits(0).says("warning: the package is in edition 2018");
}

#[test]
fn a_call_that_is_too_new_for_the_judge_is_refused() {
    let sandbox = with_library("\npub fn f() { let _ = 9u32.isqrt(); }", CALLER);
    let checked = sandbox.rico("bundle p");
    // With a new compiler and no clippy, all that it can do is to say so.
    if !checked.err.contains("with no clippy") || std::env::var_os("CI").is_some() {
        checked.exits(1).says("src/lib.rs:2:");
        sandbox.rico("test p --json").gives("CE");
    }
}

#[test]
fn the_judges_own_compiler_is_used_where_rustup_has_it() {
    let sandbox = with_library("pub fn f() {}", CALLER);
    sandbox.script(
        "rustup/toolchains/1.73.0-host/bin/rustc",
        "[ $1 = -vV ] && echo rustc 1.73.0 || { echo too old >&2; exit 1; }",
    );
    run(sandbox.tool("bundle p").env("RUSTUP_HOME", sandbox.0.join("rustup")), "")
        .exits(1)
        .says("rustc 1.73.0")
        .says("too old");
}

#[test]
fn copy_says_whether_it_worked() {
    let sandbox = with_library("pub fn f() {}", CALLER);
    run(sandbox.tool("bundle p --no-check --copy").env("PATH", ""), "")
        .says("nothing was copied")
        .says(CALLER);
    sandbox.script("fake/pbcopy", "cat >clipboard");
    let copied = sandbox
        .rico_with_fakes("bundle p --no-check --copy")
        .exits(0)
        .says("copied to the clipboard");
    assert_eq!(sandbox.read("clipboard"), copied.out);
}

#[test]
fn each_clipboard_program_gets_text_that_it_will_not_garble() {
    let sandbox = Sandbox::bare();
    sandbox.write("bins/p.rs", "\u{feff}//한");
    for (program, record, expected) in [
        ("clip.exe", "/bin/cat", &b"/\0/\0\x5c\xd5"[..]),
        ("wl-copy", "/bin/cat >/dev/null; echo $*", b"--type text/plain\n"),
        ("pbcopy", "/bin/cat >/dev/null; echo $LC_ALL$LC_CTYPE", b"UTF-8\n"),
    ] {
        sandbox.script(&format!("fake/{program}"), &format!("{record} >clipboard"));
        run(sandbox.tool("bundle p --no-check --copy").env("PATH", "fake").env("LC_ALL", "C"), "")
            .says(program);
        assert_eq!(std::fs::read(sandbox.0.join("clipboard")).unwrap(), expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow, so left to CI"]
fn a_large_table_takes_under_forty_times_its_size() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&["compare: none", "time: 20 s"], "");
    sandbox.case("1", "", "");
    let peak_kb = |table: &str| -> usize {
        sandbox.write("bins/table.rs", format!("static T: &[u8] = &[{table}];"));
        let bundle =
            format!("\"{}\" bundle table --no-check -o target/paste.rs", crate::sandbox::RICO);
        let run = sandbox.rico(&format!("test p --json --cmd '{bundle}'")).gives("RAN");
        run.field("memory_kb")[0].parse().unwrap()
    };
    // An unoptimised tool takes megabytes for its own code, whatever it bundles.
    let (own_kb, table_kb) = (peak_kb(""), 2 << 10);
    for element in ["1,", "[1],", "(a,-2),"] {
        let used_kb = peak_kb(&element.repeat((table_kb << 10) / element.len())) - own_kb;
        assert!((table_kb..40 * table_kb).contains(&used_kb), "{element} takes {used_kb} KB");
    }
}

#[test]
fn a_gated_module_is_not_even_read_and_tabs_indent_only_the_library() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "Cargo.toml",
        format!("{}[package.metadata.rico]\npaste-indent = \"tab\"\n", crate::sandbox::MANIFEST),
    );
    sandbox.write(
        "src/lib.rs",
        "pub mod broken; // rico: only with broken\n\
         pub fn broken() {}\n\
         pub fn text() -> &'static str {\n    \"a\n    b\"\n}\n",
    );
    sandbox.write("src/broken.rs", "(");
    sandbox.write("bins/p.rs", "fn main() {\n    mine::text();\n}\n");
    sandbox
        .rico("bundle p --no-check")
        .exits(0)
        .says("\n    mine::text();")
        .says("\n\t\"a\n    b\"\n");
    sandbox.write("bins/p.rs", "use mine::broken;\nfn main() {}\n");
    sandbox.rico("bundle p --no-check").exits(1).says("src/broken.rs:1");
}

#[test]
fn union_find_brings_nothing_else_of_the_algorithms() {
    let paste =
        Sandbox::empty().rico_in_checkout("bundle yosupo_unionfind --no-check").exits(0).out;
    let algo = paste.split("pub mod algo {").nth(1).unwrap().split("pub mod io {").next().unwrap();
    let functions: Vec<_> =
        algo.split("fn ").skip(1).flat_map(|rest| rest.split('(').next()).collect();
    assert_eq!(functions, ["checked", "new", "len", "find", "union", "same", "fmt"]);
}

#[test]
fn the_manual_shows_a_real_paste() {
    let page = std::fs::read_to_string(format!("{}/docs/bundler.md", crate::sandbox::CHECKOUT));
    let page = page.unwrap();
    let mut blocks = page.split("```").skip(1).step_by(2);
    let mut next_block = || blocks.next().unwrap().split_once('\n').unwrap().1;
    let sandbox = Sandbox::bare();
    sandbox.write("src/lib.rs", next_block());
    sandbox.write("bins/p.rs", next_block());
    assert_eq!(sandbox.rico("bundle p").exits(0).out, next_block());
}
