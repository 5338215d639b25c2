//! Whole crates, one in each file of `crates/`: a paste must print what cargo's own build prints,
//! and hold no name that starts with `dead`.

use crate::sandbox::{run, Sandbox, CHECKOUT, MANIFEST};

/// The file's first line is `edition NNNN`; each `=== PATH` line starts a file of the crate.
fn assert_paste_agrees_with_cargo(name: &str) {
    let text =
        std::fs::read_to_string(format!("{CHECKOUT}/src/tests/tool/crates/{name}.txt")).unwrap();
    let sandbox = Sandbox::empty();
    let mut parts = text.split("\n=== ");
    let edition = parts.next().unwrap().strip_prefix("edition ").unwrap();
    let rustc = || sandbox.command("rustc");
    if !run(rustc().args(["--edition", edition, "--print", "cfg"]), "").err.is_empty() {
        return eprintln!("this compiler is too old for edition {edition}");
    }
    let targets = "[features]\ndefault = [\"on\"]\non = []\noff = []\n\n[[bin]]\nname = \
        \"p\"\npath = \"bins/p.rs\"\n";
    sandbox.write("Cargo.toml", MANIFEST.replace("2021", edition) + targets);
    for part in parts {
        let (path, source) = part.split_once('\n').unwrap();
        sandbox.write(path, source);
    }
    let expected = sandbox.cargo(&["run"]).out;
    for flags in ["", "--minify"] {
        let paste = sandbox
            .rico(&format!("bundle p --no-check {flags}"))
            .exits(0)
            .lacks("dead")
            .lacks("DEAD")
            .lacks("Dead")
            .out;
        run(rustc().args(["--edition", edition, "-o", "target/paste", "-"]), &paste).exits(0);
        assert_eq!(
            run(&mut sandbox.command(sandbox.0.join("target/paste")), "").exits(0).out,
            expected
        );
    }
}

macro_rules! crates {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            assert_paste_agrees_with_cargo(stringify!($name));
        }
    )*};
}

crates!(modules imports macros made_items expanded_calls gated_modules unnamed_modules made_modules unnamed_uses conditions includes literals edition_2018 edition_2024);
