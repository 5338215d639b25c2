//! Inputs made from the user's own generator. It needs no shell and no C++, so it runs on Windows too.

use crate::sandbox::Sandbox;

const READ: &str = "let mut input = ricochet::io::Reader::stdin();\nlet n: usize = input.read();\n\
                    let a: Vec<i64> = (0..n).map(|_| input.read()).collect();";
const SUM: &str = "println!(\"{}\", a.iter().sum::<i64>())";

fn program(body: &str) -> String {
    format!("fn main() {{\n{READ}\n{body}\n}}\n")
}

/// The generator is the one that `rico new --stress` starts: up to 200,000 values up to 10^9.
fn with_reference(body: &str) -> Sandbox {
    let sandbox = Sandbox::started();
    sandbox.rico("new p --stress").exits(0);
    sandbox.write("bins/support/p_ref.rs", program(body));
    sandbox
}

#[test]
fn true_bounds_give_small_extreme_and_the_largest_inputs() {
    let sandbox = with_reference(SUM);
    sandbox.problem(&["time: 20 s"], &program(SUM));
    sandbox.rico("stress p --runs 10").exits(0).says("passed up to n = 200000,");

    sandbox.problem(
        &["time: 20 s"],
        &program("println!(\"{}\", a.iter().map(|&it| it as i32).sum::<i32>())"),
    );
    sandbox.rico("stress p --runs 50").exits(1).says("p: WA").says("attempt to add with overflow");
    assert!(sandbox.read("target/rico/stress/p/failing.in").starts_with("3\n"));
}

#[test]
#[cfg(unix)]
fn a_slow_reference_leaves_the_answer_unchecked_but_a_panic_counts() {
    let sandbox = with_reference(&format!("while std::hint::black_box(n > 1000) {{}} {SUM}"));
    sandbox.problem(&["time: 1 s"], &program(SUM));
    sandbox.rico("test p --full").exits(0).says("too large for the reference").says("unchecked");
    sandbox.problem(&["time: 1 s"], &program(&format!("assert!(n < 200_000); {SUM}")));
    sandbox.rico("test p --full").exits(1).says("RE   own/largest-random");
}

#[test]
#[cfg(unix)]
fn a_hint_is_kept_to_and_a_seed_gives_what_it_does_under_cargo() {
    let sandbox = with_reference(SUM);
    sandbox.write(
        "bins/support/p_gen.rs",
        "fn main() { let (mut random, size) = ricochet::random::Random::from_args();\n\
         let n = random.range(1..=size); println!(\"{n}\");\n\
         let mut last = 0;\n\
         for _ in 0..n { let mut next = last; while next == last { next = random.range(1..=9); } last = next; println!(\"{last}\") } }",
    );
    sandbox.problem(
        &[],
        &program(&format!("assert!(n <= 7 && a.windows(2).all(|it| it[0] != it[1])); {SUM}")),
    );
    sandbox.rico("stress p --runs 20 --size 7").exits(0).says("passed up to n = 7,");

    sandbox.problem(&[], &program(""));
    sandbox.rico("stress p --seed 41000005 --runs 1").exits(1);
    let plain = sandbox.compile("bins/support/p_gen.rs", &[]);
    let printed = crate::sandbox::run(sandbox.command(plain).args(["41000005", "42"]), "").out;
    assert_eq!(sandbox.read("target/rico/stress/p/failing.in"), printed);
}
