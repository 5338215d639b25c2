//! No process outlives its case.

use crate::sandbox::{run, wait_until, Sandbox, UNRULY};

fn is_any_alive(sandbox: &Sandbox) -> bool {
    let is_alive =
        |pid| run(sandbox.command("sh").args(["-c", "kill -0 $0", pid]), "").code == Some(0);
    sandbox.read("pids").split(' ').any(is_alive)
}

/// Only Linux lets the judge find a child that has left the process group and lost its parent.
const CHILDREN: &[&str] =
    if cfg!(target_os = "linux") { &["child", "child=1"] } else { &["child"] };

#[test]
fn children_die_with_the_case() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&["time: 300 ms"], UNRULY);
    for child in CHILDREN {
        for (then, verdict) in [("", "AC"), ("spin", "TLE")] {
            sandbox.case("1", format!("{child} {then}"), "done");
            sandbox.rico("test --json").gives(verdict);
            assert!(!is_any_alive(&sandbox), "{child} {then}");
        }
    }
}

#[test]
fn children_die_with_the_judge() {
    let sandbox = Sandbox::bare();
    sandbox.problem(&["time: 3000 s"], UNRULY);
    // A test run in the background has SIGINT ignored, and so would the judge.
    for (child, kill) in CHILDREN.iter().zip(["kill -INT $0; kill -TERM $0", "kill -KILL $0"]) {
        sandbox.case("1", format!("{child} sleep=600000"), "done");
        let judge = sandbox.start("test");
        wait_until(|| sandbox.has("pids"));
        assert!(is_any_alive(&sandbox));
        run(sandbox.command("sh").args(["-c", kill, &judge.0.id().to_string()]), "").exits(0);
        wait_until(|| !is_any_alive(&sandbox));
        std::fs::remove_file(sandbox.0.join("pids")).unwrap();
    }
}
