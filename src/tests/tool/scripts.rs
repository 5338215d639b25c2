//! The two scripts, in a copy of the checkout that has one problem.

use crate::sandbox::{run, Sandbox, CHECKOUT, RICO};

#[test]
fn the_scripts_work_from_anywhere_and_outlive_a_broken_library() {
    let sandbox = Sandbox::empty();
    let copy = "cd \"$0\"; mkdir -p \"$1/target/rico\"; tar cf - Cargo.toml run_tests.sh src bins/boj13459.rs */boj13459 | tar xf - -C \"$1\"; \
                cp \"$2\" \"$1/target/rico/rico\"";
    // The tool stands in as already built, which saves a minute.
    run(sandbox.command("sh").args(["-ec", copy, CHECKOUT]).arg(&sandbox.0).arg(RICO), "").exits(0);
    let script = |name: &str, arguments: &[&str]| {
        run(sandbox.command(sandbox.0.join(name)).args(arguments).current_dir("/"), "")
            .lacks("building rico")
    };
    script("run_tests.sh", &[]).exits(0).says("AC in 1 problem");
    assert_eq!(
        script("src/bundle.sh", &["13459"]).exits(0).out,
        sandbox.read("target/submit/boj13459.rs")
    );

    sandbox.write("expected/boj13459/one-tilt.out", "0\n");
    script("run_tests.sh", &[]).exits(1).says("expected | 0").says("output | 1");

    let rules = sandbox.read("src/puzzles/marbles.rs");
    let line =
        1 + rules.lines().position(|line| line.contains("marbles.red == self.hole")).unwrap();
    sandbox
        .write("src/puzzles/marbles.rs", rules.replace("marbles.red == self.hole", "marbles.red"));
    script("run_tests.sh", &["--json"])
        .gives("CE")
        .says(&format!("src/puzzles/marbles.rs:{line}:9"));
}
