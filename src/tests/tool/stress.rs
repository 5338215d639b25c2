use crate::sandbox::{Run, Sandbox};

/// The input is as many `x` as the size hint, and the right answer is the input.
fn stressed(sandbox: &Sandbox, flags: &str) -> Run {
    sandbox.rico(&format!("stress p --gen ./make --ref cat --runs 200 {flags}"))
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::bare();
    sandbox.problem(&["time: 200 ms"], "");
    sandbox.script("make", "printf \"%$2s\\n\" '' | tr ' ' x");
    sandbox.script("wrong", "cut -c 1-20");
    sandbox
}

#[test]
fn the_smallest_failure_is_found_whatever_the_threads() {
    let sandbox = sandbox();
    let [one, many] =
        [1, 5].map(|jobs| stressed(&sandbox, &format!("--cmd ./wrong -j {jobs}")).exits(1));
    assert_eq!(one.out, many.out);
    let [input, output] = [21, 20].map(|length| format!("output:\n  | {}\n", "x".repeat(length)));
    let found = one.says(&format!("reference's {input}")).says(&format!("solution's {output}"));
    let repeat = found.command_after("to repeat:");
    sandbox.rico(repeat).exits(1).says("after 1 run").says(&format!("reference's {input}"));
}

#[test]
fn a_right_solution_survives() {
    stressed(&sandbox(), "--cmd cat").exits(0).says("no failure in 200 runs");
}

#[test]
fn a_failure_is_saved_as_a_case_but_over_no_other() {
    let sandbox = sandbox();
    stressed(&sandbox, "--cmd ./wrong --save long").exits(1);
    sandbox.rico("test p --cmd ./wrong --json").gives("WA");
    stressed(&sandbox, "--cmd false --save long").exits(2).says("will not be overwritten");
    assert_eq!(sandbox.read("inputs/p/long.in"), "x".repeat(21) + "\n");
}

#[test]
fn the_limits_and_the_comparison_are_the_problems() {
    let sandbox = sandbox();
    sandbox.script("spin", "while :; do :; done");
    stressed(&sandbox, "--cmd ./spin --seed 1").exits(1).says("TLE");
    sandbox.script("indent", "printf ' '; cat");
    stressed(&sandbox, "--cmd ./indent --seed 1").exits(1).says("PE");
    sandbox.problem(&["compare: tokens"], "");
    stressed(&sandbox, "--cmd ./indent --runs 5").exits(0);
}

#[test]
fn a_broken_generator_or_reference_takes_the_blame() {
    let sandbox = sandbox();
    for (flag, role) in [("--gen", "generator"), ("--ref", "reference")] {
        let run = stressed(&sandbox, &format!("--cmd cat {flag} false")).exits(1);
        run.says("not the solution").says(&format!("the {role} ended with exit code 1"));
    }
    sandbox.rico("stress p --cmd cat").exits(2).says("has no generator");
}

#[test]
fn a_source_file_or_an_id_will_do_and_no_reference_still_finds_a_panic() {
    let sandbox = Sandbox::bare();
    let echo = "print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap())";
    sandbox.write("bins/slow.rs", format!("fn main() {{ {echo} }}"));
    sandbox.write("gen.py", "import sys\nprint(sys.argv[2])");
    sandbox.problem(
        &[],
        "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); \
         println!(\"{}\", text.trim().parse::<u8>().unwrap() * 4 / 4) }",
    );
    sandbox.rico("stress p --runs 20 --gen gen.py --ref slow").exits(1).says("p: WA");
    sandbox.rico("stress p --runs 20 --gen gen.py").exits(0).says("only crashes and limits");
    sandbox
        .rico("stress p --runs 20 --gen gen.py --checked")
        .exits(1)
        .says("p: RE")
        .says("overflow");
    sandbox.write("in.txt", "7\n");
    let run = sandbox.rico("run p in.txt").exits(0);
    assert_eq!(run.out, "7\n");
    assert!(run.err.starts_with("p used ") && run.err.ends_with(" MB\n"), "{}", run.err);
}
