//! A paste behaves as `cargo run` does, whatever its crates' names, versions and features.

use crate::sandbox::{run, Sandbox, MANIFEST};
use ricochet::random::Random;

const CRATES: usize = 4;

fn add_crate(sandbox: &Sandbox, folder: &str, head: (&str, usize), rest: &str, source: &str) {
    let (name, major) = head;
    let head =
        format!("[package]\nname = \"{name}\"\nversion = \"{major}.0.0\"\nedition = \"2021\"\n");
    sandbox.write(&format!("deps/{folder}/Cargo.toml"), head + rest);
    sandbox.write(&format!("deps/{folder}/src/lib.rs"), source);
}

fn depend_on(sandbox: &Sandbox, rest: &str) {
    let binary = "[[bin]]\nname = \"p\"\npath = \"bins/p.rs\"\n";
    // The crates stay outside the workspace, where two may share a name.
    let manifest = MANIFEST.replace("[workspace]", "[workspace]\nexclude = [\"deps\"]");
    sandbox.write("Cargo.toml", format!("{manifest}{binary}{rest}"));
}

/// Some of the crates from `first` on: a manifest's tables, and code that adds what each says to `text`.
fn draw_dependencies(random: &mut Random, first: usize, folder: &str) -> (String, String) {
    let (mut normal, mut dev, mut optional, mut code) =
        (String::new(), String::new(), Vec::new(), String::new());
    for at in first..CRATES {
        // Each two crates are versions of one.
        let start = format!("k{at} = {{ package = \"c{}\", path = \"{folder}/{at}\"", at / 2);
        let mut entry = || {
            let features = random.pick(&["", "\"a\"", "\"b\""]);
            format!("{start}, features = [{features}], default-features = {}", random.chance(0.5))
        };
        let (used, tested) = (entry(), entry());
        if random.chance(0.5) {
            dev += &format!("{tested} }}\n");
        }
        match random.range(0..4) {
            0 => continue,
            1 => {
                normal += &format!("{used}, optional = true }}\n");
                optional.push(format!("\"k{at}/a\""));
                code += &format!("#[cfg(feature = \"k{at}\")] ");
            }
            _ => normal += &format!("{used} }}\n"),
        }
        code += &format!("{{ text += &k{at}::say(); }}\n");
    }
    let default = random.pick(&["", "\"a\"", "\"b\""]);
    let features = format!("default = [{default}]\na = []\nb = [{}]", optional.join(", "));
    (format!("[features]\n{features}\n[dependencies]\n{normal}[dev-dependencies]\n{dev}"), code)
}

#[test]
fn random_workspaces_paste_as_cargo_builds_them() {
    let sandbox = Sandbox::empty();
    let own_features = "format!(\"{} {};\", cfg!(feature = \"a\"), cfg!(feature = \"b\"))";
    for seed in 0..10 {
        let random = &mut Random::new(seed);
        for at in 0..CRATES {
            let (tables, code) = draw_dependencies(random, at + 1, "..");
            let source = format!("pub fn say() -> String {{ let mut text = {own_features}; {code} text + \"{at}\" }}");
            add_crate(
                &sandbox,
                &at.to_string(),
                (&format!("c{}", at / 2), at % 2 + 1),
                &tables,
                &source,
            );
        }
        let (tables, code) = draw_dependencies(random, 0, "deps");
        depend_on(&sandbox, &tables);
        sandbox.problem(
            &[],
            &format!("fn main() {{ let mut text = {own_features}; {code} print!(\"{{text}}\") }}"),
        );
        let expected = sandbox.cargo(&["run"]).out;
        assert_eq!(sandbox.rico("run p").exits(0).out, expected, "seed {seed}");
    }
}

#[test]
fn a_crate_may_be_named_by_a_macro_or_an_extern_crate() {
    let sandbox = Sandbox::empty();
    add_crate(&sandbox, "old", ("v", 1), "", "pub const N: u8 = 1;");
    add_crate(&sandbox, "new", ("v", 2), "", "pub const N: u8 = 2;");
    let source = "extern crate v; pub fn n() -> u8 { v::N }";
    add_crate(&sandbox, "mid", ("mid", 1), "[dependencies]\nv = { path = \"../old\" }", source);
    let entries = "[dependencies]\nv = { path = \"deps/new\" }\nmid = { path = \"deps/mid\" }\n";
    depend_on(&sandbox, entries);
    sandbox.write("src/lib.rs", "#[macro_export] macro_rules! n { () => { v::N } }");
    sandbox.problem(
        &[],
        "macro_rules! bring { ($name:ident) => { extern crate $name as tools; } } bring!(mid);\n\
         fn main() { println!(\"{} {}\", mine::n!(), tools::n()) }",
    );
    sandbox.rico("run p").prints("2 1\n");
    // The judge has the one version, and the other is inlined.
    let provided =
        "[package.metadata.rico.provided]\nboj = [\"v\"]\n[profile.release]\npanic = \"abort\"\n";
    depend_on(&sandbox, &format!("{entries}{provided}"));
    sandbox.write(".cargo/config.toml", "[build]\nrustflags = [\"-Cpanic=abort\"]\n");
    sandbox.rico("run p").prints("2 1\n");
    depend_on(
        &sandbox,
        &format!("[dependencies]\nw = {{ package = \"v\", path = \"deps/new\" }}\n{provided}"),
    );
    sandbox.problem(&[], "fn main() { w::N; }");
    sandbox.rico("bundle p").exits(1).says("the judge knows this crate as `v`");
}

#[test]
fn a_procedural_macro_is_an_obstacle_only_where_it_is_used() {
    let sandbox = Sandbox::empty();
    let attribute = "use proc_macro::TokenStream as T;\n#[proc_macro_attribute] pub fn keep(_: T, item: T) -> T { item }";
    add_crate(&sandbox, "same", ("same", 1), "[lib]\nproc-macro = true", attribute);
    let source = "pub use same::keep; pub fn plain() {} #[keep] pub fn marked() {}";
    add_crate(
        &sandbox,
        "tools",
        ("tools", 1),
        "[dependencies]\nsame = { path = \"../same\" }",
        source,
    );
    depend_on(&sandbox, "[dependencies]\ntools = { path = \"deps/tools\" }\n");
    for (code, status) in
        [("fn main() { plain() }", 0), ("fn main() { marked() }", 1), ("#[keep] fn main() {}", 1)]
    {
        let imports = if code.contains("marked") { "marked" } else { "keep, plain" };
        sandbox.problem(&[], &format!("use tools::{{{imports}}};\n{code}"));
        let run = sandbox.rico("bundle p").exits(status);
        assert_eq!(run.err.contains("`same` is a procedural macro"), status == 1, "{}", run.err);
    }
    depend_on(&sandbox, "[dependencies]\ntools = { path = \"deps/gone\" }\n");
    sandbox.problem(&[], "use std::cmp::*; fn main() { tools::plain() }");
    sandbox.rico("bundle p").exits(1).says("`cargo metadata` fails");
}

#[test]
fn a_dependencys_own_workspace_is_followed() {
    let sandbox = Sandbox::empty();
    add_crate(
        &sandbox,
        "n",
        ("n", 1),
        "[features]\nbig = []",
        "pub const BIG: bool = cfg!(feature = \"big\");",
    );
    add_crate(
        &sandbox,
        "all/top",
        ("top", 1),
        "[dependencies]\nn.workspace = true",
        "pub use n::BIG;",
    );
    depend_on(&sandbox, "[dependencies]\ntop = { path = \"deps/all/top\" }\n");
    sandbox.problem(&[], "fn main() { println!(\"{}\", top::BIG) }");
    for (features, said) in [("", "false\n"), ("\"big\"", "true\n")] {
        let entry = format!("n = {{ path = \"../n\", features = [{features}] }}");
        sandbox.write(
            "deps/all/Cargo.toml",
            format!("[workspace]\n[workspace.dependencies]\n{entry}"),
        );
        run(&mut sandbox.tool("run p"), "").prints(said);
    }
}

#[test]
fn a_macro_in_a_gated_module_is_found_and_why_takes_a_path() {
    let sandbox = Sandbox::started();
    let module = sandbox.read("src/search/mod.rs");
    sandbox
        .write("src/search/mod.rs", module + "#[macro_export] macro_rules! nine { () => { 9 } }");
    sandbox
        .problem(&[], "fn main() { println!(\"{}\", ricochet::algo::gcd(6, ricochet::nine!())) }");
    sandbox.rico("run p").prints("3\n");
    sandbox.rico("bundle p --why algo::gcd").says("fn gcd");
}

#[test]
fn the_features_of_a_paste_can_be_chosen() {
    let sandbox = Sandbox::empty();
    add_crate(
        &sandbox,
        "n",
        ("n", 1),
        "[features]\nbig = []",
        "pub const BIG: bool = cfg!(feature = \"big\");",
    );
    sandbox.problem(&[], "fn main() { println!(\"{} {}\", cfg!(feature = \"default\"), n::BIG) }");
    let tables =
        "[dependencies]\nn = { path = \"deps/n\" }\n[features]\ndefault = []\nfast = [\"n/big\"]\n";
    for (feature, said) in [("default", "true false\n"), ("fast", "false true\n"), ("fats", "")] {
        depend_on(
            &sandbox,
            &format!("{tables}[package.metadata.rico]\nfeatures = [\"{feature}\"]"),
        );
        sandbox.rico("run p").prints(said);
    }
}
