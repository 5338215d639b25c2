//! Nothing of the user's is lost, and a rerun finishes what a killed run began.

use crate::sandbox::{Sandbox, MANIFEST};

#[test]
fn an_add_that_was_killed_is_finished_and_leaves_no_draft() {
    let sandbox = Sandbox::unsolved();
    sandbox.write("in", "1\n");
    sandbox.write("out", "2\n");
    sandbox.write("expected/p/big.out", "3\n");
    sandbox.write("inputs/p/.rico-2147483000-0", "half");
    sandbox.rico("add p big --input in --expected out").exits(2).says("will not be overwritten");
    sandbox.write("expected/p/big.out", "2\n");
    sandbox.rico("add p big --input in --expected out").exits(0);
    assert_eq!(sandbox.read("inputs/p/big.in"), "1\n");
    assert!(!sandbox.has("inputs/p/.rico-2147483000-0"));
    sandbox.write("in", b"\xff\xfe1\0");
    sandbox.rico("add p --input in").exits(1).says("in is UTF-16");
}

#[test]
fn files_longer_than_a_buffer_are_copied_counted_and_compared_whole() {
    let sandbox = Sandbox::unsolved();
    let lines = "12\r\n".repeat(50_000);
    sandbox.write("in", format!("{lines}3"));
    sandbox.write("out", "");
    let add = || sandbox.rico("add p --input in --expected out");
    add().exits(0).says("50001 lines in, 0 lines expected");
    assert_eq!(sandbox.read("inputs/p/sample-1.in"), format!("{lines}3"));
    add().exits(0).says("there already");
    sandbox.write("in", format!("{lines}\n"));
    add().exits(0).says("sample-2.in: 50001 lines in");
    sandbox.rico("add p --input inputs").exits(2);
}

#[test]
fn focus_keeps_an_entry_that_gives_an_id() {
    let sandbox = Sandbox::unsolved();
    let entry =
        "\n[[bin]]\nname = \"round1_a\"\npath = \"bins/round1/a.rs\"\ntest = false\ndoc = false\n";
    sandbox.write("Cargo.toml", format!("{MANIFEST}{entry}"));
    for path in ["bins/round1/a.rs", "src/bin/b.rs"] {
        sandbox.write(path, "fn main() {}");
    }
    sandbox.rico("focus p").exits(0).says("cargo still checks 2 other solutions");
    assert!(sandbox.read("Cargo.toml").contains(entry));
}

#[test]
fn no_source_anywhere_is_written_over() {
    let sandbox = Sandbox::bare();
    sandbox.write("Cargo.toml", format!("{MANIFEST}[[bin]]\nname = \"b\"\npath = \"abc/b.rs\"\n"));
    sandbox.write("abc/b.rs", "mod part; fn main() {}");
    sandbox.write("abc/part.rs", "");
    sandbox.problem(&[], "fn main() {}");
    sandbox.rico("init .").exits(0);
    for path in ["abc/b.rs", "abc/part.rs", "ricochet/src/lib.rs"] {
        sandbox.rico(&format!("bundle p --no-check -o {path}")).exits(2).says("is a source file");
    }
    for _ in 0..2 {
        sandbox.rico("bundle p --no-check -o abc/paste.rs").exits(0);
    }
}

#[test]
fn init_leaves_gits_settings_and_says_what_they_lack() {
    let sandbox = Sandbox::empty();
    sandbox.write(".gitignore", "*.swp\n");
    sandbox.rico("init .").exits(0).says("add the line `/target`");
    assert_eq!(sandbox.read(".gitignore"), "*.swp\n");
    assert_eq!(sandbox.read(".gitattributes"), "*.sh text eol=lf\n");

    sandbox.write("own/Cargo.toml", MANIFEST.replace("mine", "ricochet"));
    sandbox.write("own/src/lib.rs", "");
    sandbox.rico("init own").exits(2).says("own library is called `ricochet`");
}
