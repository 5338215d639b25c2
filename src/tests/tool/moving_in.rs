//! A package that was there before the tool, with its own library and its own places for solutions.

use crate::sandbox::{run, Sandbox, MANIFEST};

const BOTH: &str = "use ricochet::{algo::gcd, io::Reader};\n\
     fn main() { println!(\"{}\", gcd(Reader::stdin().read(), mine::TWELVE)) }";

#[test]
fn a_package_keeps_all_that_it_has_and_gains_the_library() {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "Cargo.toml",
        MANIFEST.replace('\n', "\r\n") + "[dependencies] # none yet\r\n\r\n[features]\r\n",
    );
    sandbox.write("src/lib.rs", "pub const TWELVE: u32 = 12;");
    sandbox.write("src/bin/old.rs", BOTH);
    sandbox.write("src/bin/unjudged/main.rs", "fn main() {}");
    sandbox.write("run_tests.sh", "my own");
    sandbox.write("ricochet/notes.txt", "mine too");
    let mut before = sandbox.snapshot();
    sandbox
        .rico("init .")
        .exits(0)
        .says("added ricochet-library: the library")
        .says("kept your own run_tests.sh");
    assert!(sandbox.read("Cargo.toml").ends_with(
        "# none yet\r\nricochet = { path = \"ricochet-library\" }\r\n\r\n[features]\r\n"
    ));
    let after = sandbox.snapshot();
    before.retain(|(path, _)| !path.ends_with("Cargo.toml"));
    assert!(before.iter().all(|file| after.contains(file)));
    sandbox.rico("init .").exits(0).says("nothing to add");
    sandbox.rico("update").exits(0).says("nothing to update");
    assert!(sandbox.snapshot() == after);

    run(&mut sandbox.tool("add old"), "18\n---\n6\n").exits(0);
    sandbox.rico("test --json").gives("AC").says("for want of cases: 1 solution");
    sandbox.rico("new 1000").exits(0);
    sandbox.cargo(&["check", "--bins"]);
}

#[test]
fn the_members_of_a_workspace_share_one_copy() {
    let sandbox = Sandbox::empty();
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"one\", \"two\"]\nresolver = \"2\"\n");
    for member in ["one", "two"] {
        sandbox.write(
            &format!("{member}/Cargo.toml"),
            MANIFEST.replace("mine", member).replace("[workspace]\n", ""),
        );
        sandbox.write(
            &format!("{member}/src/bin/{member}_a.rs"),
            "fn main() { ricochet::io::Writer::stdout().line(1) }",
        );
    }
    sandbox.rico("init one").exits(0);
    sandbox.rico("init two").exits(0).says("ricochet = { path = \"../one/ricochet\" }");
    sandbox.cargo(&["check", "--bins"]);
    sandbox
        .rico("bundle two/src/bin/two_a.rs --no-check")
        .exits(0)
        .says(concat!("// ricochet ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn solutions_are_found_where_they_are_kept() {
    let sandbox = Sandbox::empty();
    let listed = "[[bin]]\nname = \"abc1_a\"\npath = \"./contests/abc1/a.rs\"\n";
    sandbox.write("Cargo.toml", format!("{MANIFEST}{listed}"));
    let places = [
        ("abc1_a", "contests/abc1/a.rs"),
        ("1000", "bins/boj/easy/boj1000.rs"),
        ("b", "src/bin/b/main.rs"),
        ("c", "src/bin/c.rs"),
    ];
    for (id, path) in places {
        sandbox.write(path, format!("fn main() {{}} // {path}\n"));
        sandbox.rico(&format!("bundle {id} --no-check")).exits(0).says(path);
    }
    sandbox.write("bins/helpers/c.rs", "pub fn not_a_solution() {}");
    sandbox.rico("new c").exits(2).says("src/bin/c.rs exists already");
    sandbox.rico("focus --all").exits(0);
    assert!(sandbox
        .read("Cargo.toml")
        .contains("name = \"boj1000\"\npath = \"bins/boj/easy/boj1000.rs\""));
    sandbox.cargo(&["check"]);
    sandbox.write("bins/old/c.rs", "fn main() {}");
    sandbox.rico("bundle c --no-check").exits(0).says("// src/bin/c.rs");
    sandbox.rico("bundle old_c --no-check").exits(0).lacks("// src/bin/c.rs");
}

#[test]
fn a_checker_may_be_in_cpp_or_python() {
    let sandbox = Sandbox::unsolved();
    sandbox.case("even", "4\n", "");
    sandbox.case("odd", "5\n", "");
    sandbox.write("bins/support/rule.h", "#define WANTED 1\n");
    let cpp = "#include <cstdio>\n#include \"rule.h\"\nint main(int, char** files) { int n = 0; \
         fscanf(fopen(files[2], \"r\"), \"%d\", &n); return n % 2 != WANTED; }";
    sandbox.write("bins/support/set/odd.cpp", cpp);
    sandbox.write(
        "bins/support/odd.py",
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2 != 1)\n",
    );
    for (checker, variable, usual) in [("odd.py", "PYTHON", "python3"), ("odd", "CXX", "c++")] {
        sandbox.problem(&[&format!("checker: {checker}")], "");
        run(sandbox.tool("test p --cmd cat --json").env(variable, "absent"), "")
            .gives("JE")
            .says("(tried absent)");
        if sandbox.command(usual).arg("--version").output().is_err() {
            return assert!(std::env::var_os("CI").is_none(), "CI must have {usual}");
        }
        sandbox.rico("test p --cmd cat --json").gives("WA AC");
    }
    sandbox.write("bins/support/rule.h", "#define WANTED (0)\n");
    sandbox.rico("test p --cmd cat --json").gives("AC WA");
    sandbox.write("bins/support/rule.h", "#error broken\n");
    sandbox.rico("test p --cmd cat --json").gives("JE").says("rule.h:1");
}
