//! Dependencies, inlined or left to the judge. All are local, so no network is needed.

use crate::sandbox::{run, Sandbox, MANIFEST};

/// A crate in `deps/NAME`. `rest` follows its `[package]` table.
fn add_crate(sandbox: &Sandbox, name: &str, rest: &str, source: &str) {
    let head = format!("[package]\nname = \"{name}\"\nversion = \"1.2.3\"\nedition = \"2021\"\n");
    sandbox.write(&format!("deps/{name}/Cargo.toml"), head + rest);
    sandbox.write(&format!("deps/{name}/src/lib.rs"), source);
}

fn depend_on(sandbox: &Sandbox, entries: &str) {
    sandbox.write(
        "Cargo.toml",
        format!(
            "{MANIFEST}[[bin]]\nname = \"p\"\npath = \"bins/p.rs\"\n[dependencies]\n{entries}\n"
        ),
    );
}

#[test]
fn renames_features_and_their_own_dependencies_are_followed() {
    let sandbox = Sandbox::empty();
    let inner = "#[cfg(feature = \"big\")] pub const N: u32 = 100; #[cfg(not(feature = \"big\"))] pub const N: u32 = 1; \
                 #[macro_export] macro_rules! twice { ($x:expr) => { 2 * $x + $crate::N } } pub fn dead() {}";
    add_crate(&sandbox, "inner", "license = \"MIT\"\n[features]\nbig = []\n", inner);
    let outer = "pub use core_part::twice; \
         pub mod sums { pub fn n() -> u32 { core_part::N + crate::ONE } } const ONE: u32 = 1;";
    let uses_inner = "[lib]\nname = \"other_name\"\n[dependencies]\n\
         core-part = { package = \"inner\", path = \"../inner\", features = [\"big\"] }\n";
    add_crate(&sandbox, "outer-rs", uses_inner, outer);
    add_crate(&sandbox, "dead-weight", "", "this is not Rust (");
    depend_on(
        &sandbox,
        "outer-rs = { path = \"deps/outer-rs\" }\n\
         small = { package = \"inner\", path = \"deps/inner\" }",
    );
    sandbox.write("src/lib.rs", "pub fn own() -> u32 { small::N * 3 }");
    sandbox.problem(
        &[],
        "use other_name::{sums, twice};\n\
         fn main() { println!(\"{} {} {} {}\", sums::n(), twice!(4), mine::own(), small::N) }",
    );
    sandbox.case("1", "", "101 108 300 100\n");
    sandbox.cargo(&["run"]).prints("101 108 300 100\n");
    sandbox.rico("test --json").gives("AC");
    let paste = sandbox.rico("bundle p --no-check").exits(0).lacks("dead");
    paste.says("// inner 1.2.3, licence: MIT\n").says("// outer-rs 1.2.3, licence: not stated\n");

    // What cargo said is not kept past a change to a manifest.
    add_crate(&sandbox, "outer-rs", &uses_inner.replace("\"big\"", ""), outer);
    sandbox.rico("test --json").gives("WA").says("2 9 3 1");
}

#[test]
fn cargo_is_asked_only_for_a_solution_that_may_need_it() {
    let sandbox = Sandbox::empty();
    depend_on(&sandbox, "gone = { path = \"nowhere\" }");
    sandbox.problem(
        &[],
        "use std::io::{self, Read};\nfn main() { let gone = io::stdin().bytes().count(); \
         println!(\"{}\", u8::MAX as usize + gone) }",
    );
    sandbox.script("fake/cargo", "touch asked");
    run(sandbox.tool("bundle p --no-check").env("CARGO", sandbox.0.join("fake/cargo")), "")
        .exits(0);
    assert!(!sandbox.has("asked"));
    sandbox.problem(&[], "fn main() { gone::f() }");
    sandbox
        .rico("bundle p")
        .exits(1)
        .says("bins/p.rs:4:13: `gone` may be a dependency, but `cargo metadata` fails")
        .says("nowhere");
}

const MAGIC: &str =
    "#[proc_macro] pub fn seven(_: proc_macro::TokenStream) -> proc_macro::TokenStream { \
     \"7\".parse().unwrap() }";

#[test]
fn a_procedural_macro_is_refused_unless_the_judge_has_it() {
    let sandbox = Sandbox::empty();
    add_crate(&sandbox, "magic", "[lib]\nproc-macro = true\n", MAGIC);
    add_crate(
        &sandbox,
        "front",
        "[dependencies]\nmagic = { path = \"../magic\" }\n",
        "pub use magic::*; pub fn six() -> u8 { Some(6).unwrap() }",
    );
    let entries = "magic = { path = \"deps/magic\" }\nfront = { path = \"deps/front\" }";
    depend_on(&sandbox, entries);
    sandbox.case("1", "", "7\n");
    sandbox.problem(&[], "fn main() { println!(\"{}\", front::six() + 1) }");
    sandbox.rico("test --json").gives("AC");
    sandbox.problem(&[], "use magic::seven;\nfn main() { println!(\"{}\", seven!()) }");
    sandbox.rico("bundle p").exits(1).says("bins/p.rs:4:5: `magic` is a procedural macro");
    sandbox.problem(&[], "fn main() { println!(\"{}\", front::seven!()) }");
    sandbox
        .rico("bundle p")
        .exits(1)
        .says("bins/p.rs:4:28: `front` cannot be inlined")
        .says("`magic` is a procedural macro");

    depend_on(
        &sandbox,
        &format!("{entries}\n[package.metadata.rico.provided]\ndmoj = [\"front\"]"),
    );
    sandbox.rico("test --json --judge dmoj").gives("AC");
    assert_eq!(sandbox.read("target/submit/p.rs"), sandbox.read("bins/p.rs"));
    sandbox.rico("test --json").gives("CE");
    depend_on(
        &sandbox,
        &format!("{entries}\n[package.metadata.rico.provided]\ndomj = [\"front\"]"),
    );
    sandbox.rico("test --json").gives("JE").says("did you mean `dmoj`?");
}

#[test]
fn a_build_script_is_refused_only_where_it_is_needed() {
    let sandbox = Sandbox::empty();
    let source = "pub fn plain() {}\npub fn tuned() -> bool { cfg!(is_fast) }";
    add_crate(&sandbox, "built", "", source);
    sandbox.write("deps/built/build.rs", "fn main() { println!(\"cargo:rustc-cfg=is_fast\") }");
    depend_on(&sandbox, "built = { path = \"deps/built\" }");
    sandbox.problem(&[], "fn main() { built::plain() }");
    sandbox.rico("bundle p --no-check").exits(0);
    sandbox.problem(&[], "fn main() { built::tuned(); }");
    sandbox
        .rico("bundle p")
        .exits(1)
        .says("bins/p.rs:4:13: `built` needs its build script")
        .says("lib.rs:2:31: it asks for is_fast");
    add_crate(&sandbox, "built", "", "include!(concat!(env!(\"OUT_DIR\"), \"/made.rs\"));");
    sandbox.rico("bundle p").exits(1).says("bins/p.rs:4:13: `built` needs its build script");
}
