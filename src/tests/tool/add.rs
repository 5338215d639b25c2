//! `rico add` saves what was pasted, or keeps it.

use crate::sandbox::{run, wait_until, Sandbox};
use std::io::Write;
use std::process::Stdio;

#[test]
fn at_a_terminal_it_asks_what_dashes_mean() {
    let sandbox = Sandbox::unsolved();
    if let Some(typed) =
        sandbox.on_terminal("\"$RICO\" add p", "a\n---\nb\n\x04c\n\x04d\n---\ne\n\x04\x04")
    {
        typed.exits(0);
        let files = [
            "inputs/p/sample-1.in",
            "expected/p/sample-1.out",
            "inputs/p/sample-2.in",
            "expected/p/sample-2.out",
        ];
        assert_eq!(files.map(|file| sandbox.read(file)), ["a\n---\nb\n", "c\n", "d\n", "e\n"]);
    }
}

#[test]
fn a_terminal_cuts_no_line_and_is_left_as_it_was() {
    let sandbox = Sandbox::unsolved();
    let Some(mut script) = sandbox.terminal("stty -g >before; \"$RICO\" add p; stty -g >after")
    else {
        return;
    };
    let log = std::fs::File::create(sandbox.0.join("log")).unwrap();
    let mut child = script.stdin(Stdio::piped()).stdout(log).spawn().unwrap();
    wait_until(|| sandbox.read("log").contains("Paste an input"));
    let long = "123 ".repeat(3000);
    write!(child.stdin.as_ref().unwrap(), "{long}\r\x04no\x15한\x7fok\r\n\x04\x04").unwrap();
    wait_until(|| child.try_wait().unwrap().is_some());
    child.wait().unwrap();
    assert!(sandbox.read("inputs/p/sample-1.in") == long + "\n");
    assert_eq!(sandbox.read("expected/p/sample-1.out"), "ok\n");
    assert_eq!(sandbox.read("before"), sandbox.read("after"));
}

#[test]
fn a_paste_that_is_not_saved_whole_is_kept() {
    let sandbox = Sandbox::unsolved();
    let kept = |paste: &str, status| {
        let said = run(&mut sandbox.tool("add p"), paste).exits(status).err;
        assert_eq!(sandbox.read(said.split("kept in ").nth(1).unwrap().trim()), paste);
    };
    kept("a\n---\nb\n---\nc\n", 1);
    kept("InputCopy\n1\nOutputCopy\n2\nNote\nwords\n", 0);
    std::fs::remove_dir_all(sandbox.0.join("inputs/p")).unwrap();
    std::os::unix::fs::symlink("nowhere", sandbox.0.join("inputs/p")).unwrap();
    kept("3\n---\n4\n", 1);
    assert!(!sandbox.has("expected/p/sample-2.out"));
}
